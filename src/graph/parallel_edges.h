/* Walks the bundles of a graph: the sets of two or more edges on one pair of vertices. */
#ifndef GRAPH_PARALLEL_EDGES_H
#define GRAPH_PARALLEL_EDGES_H

#include "graph/graph.h"

typedef struct {
    Edge pair; /* ascending */
    uint32_t edge;
} Listing;

/* The listings are in order of pair, and within a pair in order of edge. */
typedef struct {
    Listing *listings;
    size_t count, next;
} Bundles;

typedef struct {
    const Listing *listings;
    size_t count;
} Bundle;

/* The caller frees the listings. A copy of the result walks them from the start again. */
Bundles bundles_find(const Graph *graph);
bool bundles_next(Bundles *bundles, Bundle *bundle);

#endif
