/* What `solve` prints. One thread at a time may use it. */
#ifndef CMD_SHANNON_JUDGE_SOLVE_REPORT_H
#define CMD_SHANNON_JUDGE_SOLVE_REPORT_H

#include "cmd/shannon-judge/expectation.h"
#include "cmd/shannon-judge/solve/answer_buffer.h"

typedef struct {
    SolveRequest request;
    Table table;
    Buffer number; /* in place of a name */
    Expectation expectation;
    uint64_t totals[RESULT_COUNT], solved;
    GraphFormat passed_format; /* FORMAT_UNKNOWN until a graph is passed on */
} SolveReport;

void report_init(SolveReport *report, SolveRequest request, const Arguments *arguments);

/* Prints the sheet's answers, whose numbers are each too low by `numbered`. */
Status report_add(SolveReport *report, const AnswerBuffer *buffer, const char *file,
                  uint64_t numbered);

/* Prints the totals, unless input was lost. Returns the run's status, given what it was so far. */
Status report_finish(SolveReport *report, Status status);

#endif
