/* Breadth-first search, in linear time. Each edge e has two arcs: arc 2e runs from its `from` to
 * its `to`, and arc 2e + 1 runs back. */
#ifndef SHANNON_RULES_BREADTH_FIRST_H
#define SHANNON_RULES_BREADTH_FIRST_H

#include "graph/graph.h"

#define UNREACHED UINT32_MAX

/* Start it zeroed. It can be prepared for many graphs, and reuses its memory. */
typedef struct {
    const Edge *edges;
    uint32_t vertex_count;
    uint32_t *first, *arcs; /* the arcs out of v are arcs[first[v]] up to arcs[first[v + 1]] */
    uint32_t *distance, *via, *queue; /* `via` is the arc by which a vertex was reached */
    size_t capacity;
} BreadthFirst;

/* The edges are not copied, so they must outlive the search. */
void breadth_first_prepare(BreadthFirst *search, const Edge *edges, uint32_t edge_count,
                           uint32_t vertex_count);
void breadth_first_destroy(BreadthFirst *search);

/* Returns whether `goal` was reached, and stops there. NO_VERTEX as the goal searches everything.
 * `closed` marks the arcs that may not be used, or is NULL. */
bool breadth_first_run(BreadthFirst *search, uint32_t start, uint32_t goal, const bool *closed);

/* The vertex that an arc points to. */
static inline uint32_t breadth_first_head(const BreadthFirst *search, uint32_t arc) {
    return arc % 2 ? search->edges[arc / 2].from : search->edges[arc / 2].to;
}

/* The previous vertex on the shortest path from the start. */
static inline uint32_t breadth_first_previous(const BreadthFirst *search, uint32_t vertex) {
    return breadth_first_head(search, search->via[vertex] ^ 1);
}

#endif
