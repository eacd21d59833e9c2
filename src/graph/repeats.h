/* Edges that join one pair of vertices: finding them, and deciding which are meant. */
#ifndef GRAPH_REPEATS_H
#define GRAPH_REPEATS_H

#include "graph/loader.h"

/* How many edges join a pair that an earlier edge joins. Linear time. */
uint32_t repeats_count_parallel(const Graph *graph);

/* For the entries of a matrix, from edge `first` on: a symmetric pair counts once, except under
 * --repeats keep in a matrix that is not symmetric as a whole. True if it is so. */
bool repeats_merge_symmetric(const GraphLoader *loader, Graph *graph, uint32_t first);

/* Applies --repeats to the graph that has just been read. */
void repeats_apply(GraphLoader *loader, Graph *graph);

#endif
