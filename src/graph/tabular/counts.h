/* What a list of edges says of its own size, in its first rows or in comments, held against what it
 * turns out to have. */
#ifndef GRAPH_TABULAR_COUNTS_H
#define GRAPH_TABULAR_COUNTS_H

#include "graph/tabular/layout.h"

#define COUNT_ABSENT UINT64_MAX

typedef struct {
    uint64_t vertices, edges;
    uint64_t line; /* 0 if nothing was said */
} DeclaredCounts;

/* From a row V, V E or V V E, or from a row E after a row V. False if this is no such row. */
bool counts_read_row(DeclaredCounts *counts, const Rows *rows);

/* From a comment of SNAP's, or from KONECT's second line. */
void counts_read_comment(DeclaredCounts *counts, Span comment, bool is_konect, uint64_t line);

/* Gives a list that has been read its vertices. If the opening was in doubt, the row of the counts
 * is its first edge, and is taken out if the rest bear it out. False after a fault. */
bool counts_apply(DeclaredCounts counts, FirstRowKind first_row, GraphLoader *loader, Graph *graph);

/* Tells the user if a comment was wrong. */
void counts_compare(DeclaredCounts counts, const GraphLoader *loader, const Graph *graph);

/* Whether a simple graph without isolated vertices can have these counts. */
bool counts_are_plausible(uint64_t vertices, uint64_t edges);

/* Whether a first edge between these numbers could be taken for counts, or suspected of it. */
bool counts_resemble_edge(Edge first, uint32_t other_edge_count, bool to_occurs_once);

#endif
