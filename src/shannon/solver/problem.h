/* A position as the solver takes it, for either game: the network, and what the woodchuck must
 * connect in it. */
#ifndef SHANNON_SOLVER_PROBLEM_H
#define SHANNON_SOLVER_PROBLEM_H

#include "shannon/rules/position.h"
#include "shannon/solver/contraction.h"
#include "shannon/solver/spanning.h"

typedef struct {
    Network network;
    uint32_t hole, garden; /* in the network, or NO_VERTEX if the position has none */
    uint32_t live_count;   /* as for spanning_result in the spanning game, and otherwise 0 */
} Problem;

/* It is valid for as long as contraction_network's result would be. */
static inline Problem problem_of_position(Contraction *contraction,
                                          const ShannonPosition *position) {
    Problem problem = {contraction_network(contraction, &position->graph), NO_VERTEX, NO_VERTEX, 0};
    if (position->hole != NO_VERTEX) {
        problem.hole = contraction_vertex(contraction, position->hole);
        problem.garden = contraction_vertex(contraction, position->garden);
    }
    for (uint32_t vertex = 0; position->graph.spanning && vertex < position->graph.vertex_count;
         vertex++)
        problem.live_count += contraction_vertex(contraction, vertex) == vertex;
    return problem;
}

static inline bool problem_is_spanning(Problem problem) {
    return problem.live_count > 0;
}

static inline SolverResult problem_result(Problem problem) {
    return problem_is_spanning(problem)
               ? spanning_result(problem.network, problem.live_count)
               : solver_result(problem.network, problem.hole, problem.garden);
}

#endif
