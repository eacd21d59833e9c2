/* Solves a game of pieces for two, a layer at a time. Only the layer in hand has a graph, and a
 * solved state costs eight bytes.
 *
 *     numbering.c      gives each state a number, and cuts the numbers into layers
 *     side_moves.c     takes the step in advance, for one player's pieces at a time
 *     layer_graph.c    orders a layer's states into stages and waves
 *     stage_edges.c    gives a stage its edges
 *     stage_sweep.c    narrows a stage's bounds */
#ifndef RACE_BEST_DENSE_H
#define RACE_BEST_DENSE_H

#include "race/best/best.h"

/* A packed value has its lower bound above its gap, both in units of 2^-40. The widest gap stands
 * for an upper bound of 1. */
enum { DENSE_GAP_BITS = 23, DENSE_WIDEST_GAP = (1 << DENSE_GAP_BITS) - 1 };
#define DENSE_UNIT 0x1p-40

/* Packing widens a gap by less than this. */
#define DENSE_PACKING_LOSS (2 * DENSE_UNIT)

/* From the two lower bounds of backup.h, which are both rounded down. */
static inline uint64_t dense_pack(const double *values) {
    uint64_t own = (uint64_t)(values[0] / DENSE_UNIT), other = (uint64_t)(values[1] / DENSE_UNIT);
    uint64_t gap = (uint64_t)(1 / DENSE_UNIT) - own - other;
    return own << DENSE_GAP_BITS | (gap < DENSE_WIDEST_GAP ? gap : DENSE_WIDEST_GAP);
}

static inline Bounds dense_unpack(uint64_t packed) {
    uint64_t low = packed >> DENSE_GAP_BITS, gap = packed & DENSE_WIDEST_GAP;
    return (Bounds){(double)low * DENSE_UNIT,
                    gap == DENSE_WIDEST_GAP ? 1 : (double)(low + gap) * DENSE_UNIT};
}

Effort dense_effort(const Numbering *numbering);
void dense_solve(BestPlay *best, const BestRequest *request);

#endif
