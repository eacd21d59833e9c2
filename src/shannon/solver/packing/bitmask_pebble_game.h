/* A faster solver for networks so small that a set of vertices fits in one machine word. */
#ifndef SHANNON_SOLVER_PACKING_BITMASK_PEBBLE_GAME_H
#define SHANNON_SOLVER_PACKING_BITMASK_PEBBLE_GAME_H

#include "shannon/solver/solver.h"

enum { BITMASK_MOST_VERTICES = 64 };

/* Gives the same answer as solver_result, and allocates nothing. The terminals must differ. */
SolverResult bitmask_result(Network network, uint32_t hole, uint32_t garden);

/* Gives the result of the spanning game (spanning.h), for a network with at least one vertex. */
SolverResult bitmask_spanning_result(Network network);

#endif
