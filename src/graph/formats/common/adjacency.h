/* What the formats that list the neighbours of each vertex have in common. */
#ifndef GRAPH_FORMATS_COMMON_ADJACENCY_H
#define GRAPH_FORMATS_COMMON_ADJACENCY_H

#include "graph/formats/common/node_table.h"

/* The neighbours of vertex v are neighbours[starts[v]] up to neighbours[starts[v + 1]]. */
typedef struct {
    uint32_t *starts, *neighbours;
} Adjacency;

/* Lists each edge from its lower end, or from both. A loop is listed once. */
Adjacency adjacency_of(const Graph *graph, bool from_both_ends);
void adjacency_destroy(Adjacency *adjacency);

/* A table for reading the lists. Vertices come in the order of their lists, and then any others. */
NodeTable adjacency_table(GraphLoader *loader, Graph *graph);

/* Adds the vertex that a list belongs to. False if it has had a list already. */
bool adjacency_add_vertex(NodeTable *table, Span name, uint64_t line);

/* Makes one edge of each that was listed from both its ends. */
void adjacency_merge(GraphLoader *loader, Graph *graph);

/* Finishes the table, and merges the edges. */
void adjacency_finish(NodeTable *table);

#endif
