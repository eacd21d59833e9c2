/* Decides whether an edge that a file lists more than once is one edge or several (--repeats). */
#ifndef GRAPH_REPEATS_H
#define GRAPH_REPEATS_H

#include "graph/loader.h"

/* How many edges join a pair that an earlier edge joins. Linear time. */
uint32_t repeats_count_parallel(const Graph *graph);

/* Treats the edges from `first` on as the entries of a matrix, and makes one edge of each pair u-v
 * and v-u. Under --repeats keep it does so only if the whole matrix is symmetric. Returns whether
 * the matrix is symmetric. */
bool repeats_merge_symmetric(const GraphLoader *loader, Graph *graph, uint32_t first);

/* Applies --repeats to the graph that has just been read. */
void repeats_apply(GraphLoader *loader, Graph *graph);

#endif
