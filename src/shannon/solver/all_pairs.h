/* Finds the result for every pair of terminals, while solving the network only once. */
#ifndef SHANNON_SOLVER_ALL_PAIRS_H
#define SHANNON_SOLVER_ALL_PAIRS_H

#include "shannon/solver/packing/quotient.h"

typedef struct {
    Quotient quotient;
    uint32_t hole;    /* as a vertex of the quotient */
    uint8_t *results; /* for that hole, with each vertex of the quotient as the garden */
} AllPairs;

void all_pairs_init(AllPairs *pairs, Network network);
void all_pairs_destroy(AllPairs *pairs);

/* Finds the results for this hole and every garden, in O(n log n) time. */
void all_pairs_set_hole(AllPairs *pairs, uint32_t hole);

static inline SolverResult all_pairs_result(const AllPairs *pairs, uint32_t garden) {
    return (SolverResult)pairs->results[pairs->quotient.vertex_of[garden]];
}

#endif
