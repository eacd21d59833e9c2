#ifndef GRAPH_VIEW_PLACEMENT_H
#define GRAPH_VIEW_PLACEMENT_H

#include "draw/svg.h"
#include "graph/graph.h"

/* A point for each vertex, for the caller to free. An edge is about 1 long, and unless the graph is
 * dense, `left` lies to the left of `right`. Time and memory are quadratic in the vertices. */
Point *placement_find(const Graph *graph, uint32_t left, uint32_t right);

#endif
