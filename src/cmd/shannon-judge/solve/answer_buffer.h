/* One thread's answers, kept until it is their turn to be reported. */
#ifndef CMD_SHANNON_JUDGE_SOLVE_ANSWER_BUFFER_H
#define CMD_SHANNON_JUDGE_SOLVE_ANSWER_BUFFER_H

#include "cmd/shannon-judge/source.h"
#include "shannon/solver/contraction.h"

typedef enum { PRODUCT_ROWS, PRODUCT_TOTALS, PRODUCT_GRAPHS, PRODUCT_PROOFS } Product;

typedef struct {
    Product product;
    bool all_pairs, expecting;
    int selected; /* the Result of the graphs or proofs to pass on, or -1 for all */
} Question;

/* The text of a row is its graph's name, hole and garden. That of a graph or a proof is one piece.
 */
enum { ANSWER_PIECES = 3 };

typedef struct {
    uint64_t number, line;
    uint32_t vertex_count, edge_count;
    Result result;
    Side turn;
    GraphFormat format; /* in which the graph is passed on */
    size_t lengths[ANSWER_PIECES];
} Answer;

typedef struct {
    Question question;
    uint64_t totals[RESULT_COUNT];
    Answer *answers; /* none where the totals are all that is asked */
    size_t count, capacity;
    Buffer text;              /* of each answer in turn */
    Contraction *contraction; /* the thread's, so that its memory serves many graphs */

    /* Called to empty the sheet, when the pairs of one graph have filled it. */
    void (*spill)(void *context);
    void *context;
} Sheet;

void sheet_destroy(Sheet *sheet);
void sheet_clear(Sheet *sheet);

/* Solves the entry. Returns NULL, or why its graph cannot be passed on. */
const char *sheet_add(Sheet *sheet, Entry *entry);

#endif
