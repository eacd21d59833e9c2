/* Decides whether an edge that a file lists more than once is one edge or several (--repeats). */
#ifndef GRAPH_REPEATS_H
#define GRAPH_REPEATS_H

#include "graph/loader.h"

/* How many edges join a pair that an earlier edge joins. Linear time. */
uint32_t repeats_count_parallel(const Graph *graph);

/* The edges other than loops, as pairs of u-v and v-u, and the rest. */
typedef struct {
    uint32_t both_ways, one_way;
} Symmetry;

Symmetry repeats_measure_symmetry(const Graph *graph);

/* Treats the edges from `first` on as the entries of a matrix or of adjacency lists, and makes one
 * edge of each pair u-v and v-u. Under --repeats keep it does so only if all are in pairs. */
Symmetry repeats_merge_symmetric(GraphLoader *loader, Graph *graph, uint32_t first);

/* The same for a matrix, with a notice if it is not symmetric. */
void repeats_merge_matrix(GraphLoader *loader, Graph *graph, uint32_t first);

/* Applies --repeats to the graph that has just been read. */
void repeats_apply(GraphLoader *loader, Graph *graph);

#endif
