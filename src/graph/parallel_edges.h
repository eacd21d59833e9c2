/* Finds the groups of parallel edges in a graph: two or more edges that join the same vertices. */
#ifndef GRAPH_PARALLEL_EDGES_H
#define GRAPH_PARALLEL_EDGES_H

#include "graph/graph.h"

typedef struct {
    Edge pair; /* the ends, lower first */
    uint32_t edge;
} EdgeRef;

/* An iterator over the groups. `refs` is sorted by pair, and within a pair by edge index. */
typedef struct {
    EdgeRef *refs;
    size_t count, next;
} ParallelEdges;

typedef struct {
    const EdgeRef *refs;
    size_t count;
} EdgeGroup;

/* The caller frees `refs`. To go through the groups twice, copy the result before the first
 * time. */
ParallelEdges parallel_edges_find(const Graph *graph);
bool parallel_edges_next(ParallelEdges *parallel, EdgeGroup *group);

#endif
