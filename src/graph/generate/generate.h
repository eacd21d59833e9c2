/* Generators of standard graphs. Each fills an empty graph, names it (as in "grid 4 3") and sets
 * its terminals. The caller must keep the sizes within the limits in graph.h. */
#ifndef GRAPH_GENERATE_GENERATE_H
#define GRAPH_GENERATE_GENERATE_H

#include "graph/graph.h"

/* Appends the name that a spreadsheet gives a cell, from column and row 0: a1, b1, ... aa1. */
void generate_cell_name(Buffer *out, uint32_t column, uint32_t row);

/* Makes the first vertex the hole and the last the garden, if there are two. */
void generate_terminals(Graph *graph);

/* Cells joined to their neighbours. The hole is a1, and the garden is the opposite corner. */
void generate_grid(Graph *graph, uint32_t width, uint32_t height);

/* A grid of size - 1 columns and `size` rows. The hole, "west", is joined to all of the first
 * column, and the garden, "east", to all of the last. */
void generate_bridgit(Graph *graph, uint32_t size);

/* A garden of named places, in which whoever starts can win. */
void generate_garden(Graph *graph);

/* These have no loops or parallel edges. Vertices are numbered from 1; the hole is the first and
 * the garden the last. */
void generate_complete(Graph *graph, uint32_t vertex_count);
void generate_random(Graph *graph, uint32_t vertex_count, uint32_t edge_count, uint64_t seed);
void generate_regular(Graph *graph, uint32_t vertex_count, uint32_t degree, uint64_t seed);

#endif
