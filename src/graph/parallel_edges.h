/* Walks the bundles of a graph: the sets of two or more edges on one pair of vertices. */
#ifndef GRAPH_PARALLEL_EDGES_H
#define GRAPH_PARALLEL_EDGES_H

#include "graph/graph.h"

typedef struct {
    Edge pair; /* ascending */
    uint32_t edge;
} EdgeRef;

/* The listings are in order of pair, and within a pair in order of edge. */
typedef struct {
    EdgeRef *refs;
    size_t count, next;
} ParallelEdges;

typedef struct {
    const EdgeRef *refs;
    size_t count;
} EdgeGroup;

/* The caller frees the listings. A copy of the result walks them from the start again. */
ParallelEdges parallel_edges_find(const Graph *graph);
bool parallel_edges_next(ParallelEdges *parallel, EdgeGroup *group);

#endif
