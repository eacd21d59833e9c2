/* Turns a graph into the solver's network. The two ends of each reinforced tunnel are merged into
 * one vertex. A tunnel that is not open becomes a loop, so that link i is always tunnel i. */
#ifndef SHANNON_SOLVER_CONTRACTION_H
#define SHANNON_SOLVER_CONTRACTION_H

#include "base/union_find.h"
#include "shannon/solver/solver.h"

/* Start it zeroed. It can be used for many graphs, and reuses its memory. */
typedef struct {
    bool all_open;
    UnionFind sets;
    Link *links;
    size_t capacity;
} Contraction;

void contraction_destroy(Contraction *contraction);

/* The network is valid until the graph changes or this is called again. If all tunnels are open, it
 * takes constant time. */
Network contraction_network(Contraction *contraction, const Graph *graph);

/* The vertex of the network into which a vertex of the graph was merged. */
static inline uint32_t contraction_vertex(Contraction *contraction, uint32_t vertex) {
    return contraction->all_open ? vertex : union_find_root(&contraction->sets, vertex);
}

#endif
