/* Prints the answers of `solve`, and keeps their totals. Only one thread at a time may use it. */
#ifndef CMD_SHANNON_JUDGE_SOLVE_REPORT_H
#define CMD_SHANNON_JUDGE_SOLVE_REPORT_H

#include "cmd/shannon-judge/expectation.h"
#include "cmd/shannon-judge/solve/answer_buffer.h"

typedef struct {
    SolveRequest request;
    Table table;
    Buffer number; /* scratch space for the number that is shown if a graph has no name */
    Expectation expectation;
    uint64_t totals[RESULT_COUNT], solved;
    GraphFormat passed_format; /* of the graphs that --select wrote, or FORMAT_UNKNOWN */
    bool goal_was_lost;        /* and a notice has said so */
} SolveReport;

void report_init(SolveReport *report, SolveRequest request, const Arguments *arguments);

/* Prints the buffer's answers, adding `numbered` to the number of each graph. */
Status report_add(SolveReport *report, const AnswerBuffer *buffer, const char *file,
                  uint64_t numbered);

/* Prints the totals for --count, unless an error caused input to be skipped. Takes the run's status
 * so far, and returns its final status. */
Status report_finish(SolveReport *report, Status status);

#endif
