#ifndef SHANNON_SOLVER_SMALL_H
#define SHANNON_SOLVER_SMALL_H

#include "shannon/solver/solver.h"

enum { SMALL_MOST_VERTICES = 64 };

/* As solver_result, for different terminals. Allocates nothing. */
SolverResult small_result(Network network, uint32_t hole, uint32_t garden);

#endif
