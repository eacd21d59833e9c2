/* One thread's answers, kept until it is their turn to be reported. */
#ifndef CMD_SHANNON_JUDGE_SOLVE_ANSWER_BUFFER_H
#define CMD_SHANNON_JUDGE_SOLVE_ANSWER_BUFFER_H

#include "cmd/shannon-judge/source.h"
#include "shannon/solver/contraction.h"

typedef enum { SOLVE_ROWS, SOLVE_TOTALS, SOLVE_GRAPHS, SOLVE_PROOFS } SolveOutput;

typedef struct {
    SolveOutput output;
    bool all_pairs, expecting;
    int selected; /* the Result of the graphs or proofs to pass on, or -1 for all */
} SolveRequest;

/* The text of a row is its graph's name, hole and garden. That of a graph or a proof is one piece.
 */
enum { ANSWER_PIECES = 3 };

typedef struct {
    uint64_t number, line;
    uint32_t vertex_count, edge_count;
    SolverResult result;
    Side turn;
    GraphFormat format; /* in which the graph is passed on */
    size_t lengths[ANSWER_PIECES];
} Answer;

typedef struct {
    SolveRequest request;
    uint64_t totals[RESULT_COUNT];
    Answer *answers; /* none where the totals are all that is asked */
    size_t count, capacity;
    Buffer text;              /* of each answer in turn */
    Contraction *contraction; /* the thread's, so that its memory serves many graphs */

    /* Called to empty the sheet, when the pairs of one graph have filled it. */
    void (*flush)(void *context);
    void *context;
} AnswerBuffer;

void answer_buffer_destroy(AnswerBuffer *buffer);
void answer_buffer_clear(AnswerBuffer *buffer);

/* Solves the entry. Returns NULL, or why its graph cannot be passed on. */
const char *answer_buffer_add(AnswerBuffer *buffer, Entry *entry);

#endif
