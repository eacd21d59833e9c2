/* Chooses where to draw each vertex of a graph. */
#ifndef GRAPH_VIEW_PLACEMENT_H
#define GRAPH_VIEW_PLACEMENT_H

#include "draw/svg.h"
#include "graph/graph.h"

/* Returns a point for each vertex, for the caller to free. An edge is about 1 long. Unless the
 * graph is dense, vertex `left` lies to the left of vertex `right`. Time is cubic in the vertices,
 * and memory is quadratic. */
Point *placement_find(const Graph *graph, uint32_t left, uint32_t right);

#endif
