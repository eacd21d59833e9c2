/* Keeps the result of perfect play up to date as moves are made, and finds good moves. */
#ifndef SHANNON_SOLVER_INCREMENTAL_ANALYSIS_H
#define SHANNON_SOLVER_INCREMENTAL_ANALYSIS_H

#include "shannon/rules/position.h"
#include "shannon/solver/incremental/rigid_set.h"

typedef struct {
    ForestPair pair; /* link t is tunnel t, and the two extra links are the test links */
    RigidSet rigid;
    uint32_t live_count; /* as in problem.h; the spanning game has no use for the test links */
} Analysis;

/* Solves the position. Each later call then takes at most near-linear time. */
void analysis_init(Analysis *analysis, const ShannonPosition *position);
void analysis_destroy(Analysis *analysis);

void analysis_play(Analysis *analysis, Side side, uint32_t tunnel);
SolverResult analysis_result(Analysis *analysis);

/* Returns an improving move for `side`, or NO_TUNNEL if there is none. The three results lie in the
 * order woodchuck, first, gardener, and an improving move shifts the result one step towards the
 * side that makes it. If the result is "first", these are the winning moves. In a lost game they
 * are the threats, which win unless they are answered.
 *
 * It prefers tunnels that come early in `tunnels`, which must include every open tunnel that is not
 * a loop. */
uint32_t analysis_improving_move(Analysis *analysis, Side side, const uint32_t *tunnels,
                                 uint32_t count);

/* Sets `winning` for each tunnel with which `side` wins if it moves now, in near-linear time.
 * Returns who wins. The game must not be over. */
Side analysis_find_winning_moves(const ShannonPosition *position, Side side, bool *winning);

/* Who wins a position with this result, if it is the move of `turn`. */
static inline Side analysis_winner(SolverResult result, Side turn) {
    if (result == RESULT_FIRST)
        return turn;
    return result == RESULT_GARDENER ? SIDE_GARDENER : SIDE_WOODCHUCK;
}

#endif
