/* Breadth-first search, in linear time. Edge e is arc 2e from its `from`, and arc 2e + 1 back. */
#ifndef SHANNON_RULES_BREADTH_FIRST_H
#define SHANNON_RULES_BREADTH_FIRST_H

#include "graph/graph.h"

#define UNREACHED UINT32_MAX

/* Zeroed, it is ready for breadth_first_prepare. */
typedef struct {
    const Edge *edges;
    uint32_t vertex_count;
    uint32_t *first, *arcs; /* the arcs out of v are arcs[first[v]] up to arcs[first[v + 1]] */
    uint32_t *distance, *via, *queue; /* `via` is the arc by which a vertex was reached */
    size_t capacity;
} BreadthFirst;

/* The edges stay the caller's to keep. */
void breadth_first_prepare(BreadthFirst *search, const Edge *edges, uint32_t edge_count,
                           uint32_t vertex_count);
void breadth_first_destroy(BreadthFirst *search);

/* Stops on reaching `goal`, which may be NO_VERTEX. `closed`, by arc, may be NULL. */
bool breadth_first_run(BreadthFirst *search, uint32_t start, uint32_t goal, const bool *closed);

static inline uint32_t breadth_first_head(const BreadthFirst *search, uint32_t arc) {
    return arc % 2 ? search->edges[arc / 2].from : search->edges[arc / 2].to;
}

/* The vertex before, on the shortest way from the start. */
static inline uint32_t breadth_first_previous(const BreadthFirst *search, uint32_t vertex) {
    return breadth_first_head(search, search->via[vertex] ^ 1);
}

#endif
