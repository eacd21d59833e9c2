/* Solves graphs on one thread, and stores the answers until it is their turn to be printed. */
#ifndef CMD_SHANNON_JUDGE_SOLVE_ANSWER_BUFFER_H
#define CMD_SHANNON_JUDGE_SOLVE_ANSWER_BUFFER_H

#include "cmd/shannon-judge/input/source.h"
#include "cmd/shannon-judge/solve/selection.h"

typedef enum { SOLVE_ROWS, SOLVE_TOTALS, SOLVE_GRAPHS, SOLVE_PROOFS } SolveOutput;

typedef struct {
    SolveOutput output;
    bool all_pairs, expecting;
    Selection selection;
} SolveRequest;

/* An answer has up to three pieces of text. For a row they are the names of the graph, the hole and
 * the garden. A selected graph or a proof is one piece. */
enum { ANSWER_PIECES = 3 };

typedef struct {
    uint64_t number, line;
    uint32_t vertex_count, edge_count;
    SolverResult result;
    Side turn;
    GraphFormat format; /* the format in which --select writes the graph */
    bool spanning;
    bool loses_goal; /* that format cannot hold the terminals, or that the game is spanning */
    size_t lengths[ANSWER_PIECES];
} Answer;

typedef struct {
    SolveRequest request;
    uint64_t totals[RESULT_COUNT];
    Answer *answers; /* not stored if only the totals are needed */
    size_t count, capacity;
    Buffer text;              /* the pieces of text of all the answers, in order */
    Contraction *contraction; /* belongs to the thread, and is reused for each graph */

    /* Called to print and empty the buffer when --all-pairs fills it in the middle of a graph. */
    void (*flush)(void *context);
    void *context;
} AnswerBuffer;

void answer_buffer_destroy(AnswerBuffer *buffer);
void answer_buffer_clear(AnswerBuffer *buffer);

/* Solves the entry and stores its answers. Returns NULL, or why --select cannot write its graph. */
const char *answer_buffer_add(AnswerBuffer *buffer, Entry *entry);

#endif
