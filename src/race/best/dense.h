/* Solves a game of pieces for two, a layer at a time. Only the layer in hand has a graph. A solved
 * state costs eight bytes. */
#ifndef RACE_BEST_DENSE_H
#define RACE_BEST_DENSE_H

#include "race/best/best.h"

/* A packed value has its lower bound above its gap, both in units of 2^-40. The widest gap stands
 * for an upper bound of 1. */
enum { DENSE_GAP_BITS = 23, DENSE_WIDEST_GAP = (1 << DENSE_GAP_BITS) - 1 };
#define DENSE_UNIT 0x1p-40

static inline Bounds dense_unpack(uint64_t packed) {
    uint64_t low = packed >> DENSE_GAP_BITS, gap = packed & DENSE_WIDEST_GAP;
    return (Bounds){(double)low * DENSE_UNIT,
                    gap == DENSE_WIDEST_GAP ? 1 : (double)(low + gap) * DENSE_UNIT};
}

Effort dense_effort(const Numbering *numbering);
void dense_solve(BestPlay *best, const BestRequest *request);

#endif
