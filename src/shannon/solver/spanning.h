/* Solves the spanning game, in which the woodchuck must connect every vertex.
 *
 * Take a largest set of links that splits into two forests (solver.h). The "shortfall" is how many
 * links these lack of being two spanning trees. Each side can change it by one in its own favour
 * with a move, and by no more. So the woodchuck wins if it is 0, whoever starts wins if it is 1,
 * and otherwise the gardener wins. */
#ifndef SHANNON_SOLVER_SPANNING_H
#define SHANNON_SOLVER_SPANNING_H

#include "shannon/solver/solver.h"

static inline SolverResult spanning_result_of_shortfall(uint32_t shortfall) {
    return shortfall < RESULT_GARDENER ? (SolverResult)shortfall : RESULT_GARDENER;
}

/* `live_count` is the number of vertices to be connected, at least one. The network's other
 * vertices have been merged away, and have only loops. */
SolverResult spanning_result(Network network, uint32_t live_count);

#endif
