/* The result of perfect play, kept up as moves are made. */
#ifndef SHANNON_SOLVER_ANALYSIS_H
#define SHANNON_SOLVER_ANALYSIS_H

#include "shannon/rules/position.h"
#include "shannon/solver/rigid_set.h"

typedef struct {
    ForestPair pair; /* link t is tunnel t, and the extra links join the terminals */
    RigidSet rigid;
} Analysis;

/* Solves the position. Each later call takes near-linear time at most. */
void analysis_init(Analysis *analysis, const ShannonPosition *position);
void analysis_destroy(Analysis *analysis);

void analysis_play(Analysis *analysis, Side side, uint32_t tunnel);
SolverResult analysis_result(Analysis *analysis);

/* A telling move brings the result one step nearer to the mover's own name. Where whoever starts
 * wins, those are the winning moves. In a lost game they are the threats, which win unless they are
 * answered. This is one of them, as early in `tunnels` as is cheap to find, or NO_TUNNEL if there
 * is none. The list must hold every open tunnel that is no loop. */
uint32_t analysis_improving_move(Analysis *analysis, Side side, const uint32_t *tunnels,
                                 uint32_t count);

static inline Side analysis_winner(SolverResult result, Side turn) {
    if (result == RESULT_FIRST)
        return turn;
    return result == RESULT_GARDENER ? SIDE_GARDENER : SIDE_WOODCHUCK;
}

#endif
