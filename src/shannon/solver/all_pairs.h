/* The result for every pair of terminals, from one solution of the network. */
#ifndef SHANNON_SOLVER_ALL_PAIRS_H
#define SHANNON_SOLVER_ALL_PAIRS_H

#include "shannon/solver/quotient.h"

typedef struct {
    Quotient quotient;
    uint32_t hole;    /* as a vertex of the quotient */
    uint8_t *results; /* with that hole, by vertex of the quotient */
} Pairs;

void pairs_init(Pairs *pairs, Network network);
void pairs_destroy(Pairs *pairs);

/* Near-linear time, for all gardens together. */
void pairs_set_hole(Pairs *pairs, uint32_t hole);

static inline Result pairs_result(const Pairs *pairs, uint32_t garden) {
    return (Result)pairs->results[pairs->quotient.vertex_of[garden]];
}

#endif
