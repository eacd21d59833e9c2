/* An edge list may declare its counts of vertices and edges, in its first rows or in a comment.
 * This reads those counts, and checks them against the edges that follow. */
#ifndef GRAPH_TABULAR_LIST_COUNTS_H
#define GRAPH_TABULAR_LIST_COUNTS_H

#include "graph/tabular/layout.h"

#define COUNT_ABSENT UINT64_MAX

typedef struct {
    uint64_t vertices, edges;
    uint64_t line;   /* 0 if the list declares no counts */
    uint64_t middle; /* of three numbers, the second; it may be the count of edges instead */
} DeclaredCounts;

/* Reads a row "V", "V E", "V V E" or "V E K", or a row "E" after a row "V". False for any other
 * row. */
bool counts_read_row(DeclaredCounts *counts, const Rows *rows);

/* Reads the counts in a comment, as the SNAP and KONECT collections write them. */
void counts_read_comment(DeclaredCounts *counts, Span comment, bool is_konect, uint64_t line);

/* Creates the vertices, once all edges have been read. An ambiguous first row was read as an edge,
 * and is removed now if it turns out to be the right counts for the rest. False after a fault. */
bool counts_apply(DeclaredCounts counts, FirstRowKind first_row, GraphLoader *loader, Graph *graph);

/* Gives a notice if the counts from a comment are wrong. */
void counts_compare(DeclaredCounts counts, const GraphLoader *loader, const Graph *graph);

/* Whether a simple graph without isolated vertices can have these counts. */
bool counts_are_plausible(uint64_t vertices, uint64_t edges);

/* Whether a first edge between these two numbers might be read as counts, or get a notice for
 * looking like them. */
bool counts_resemble_edge(Edge first, uint32_t other_edge_count, bool to_occurs_once);

#endif
