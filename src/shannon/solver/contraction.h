/* A graph as the solver wants it. Link i is edge i, with the ends of reinforced tunnels made one
 * vertex; a tunnel that is not open becomes a loop. */
#ifndef SHANNON_SOLVER_CONTRACTION_H
#define SHANNON_SOLVER_CONTRACTION_H

#include "base/union_find.h"
#include "shannon/solver/solver.h"

/* Zeroed, it is ready. It keeps its memory from one graph to the next. */
typedef struct {
    bool all_open;
    UnionFind sets;
    Link *links;
    size_t capacity;
} Contraction;

void contraction_destroy(Contraction *contraction);

/* Valid until the graph or the contraction next changes. Constant time if all tunnels are open. */
Network contraction_network(Contraction *contraction, const Graph *graph);

static inline uint32_t contraction_vertex(Contraction *contraction, uint32_t vertex) {
    return contraction->all_open ? vertex : union_find_root(&contraction->sets, vertex);
}

#endif
