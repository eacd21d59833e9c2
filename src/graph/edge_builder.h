/* Adds edges by the names of their ends, quickly. While every name is a number, the numbers go into
 * the edges as they stand. Other names wait in a batch, and their edges are filled in together. */
#ifndef GRAPH_EDGE_BUILDER_H
#define GRAPH_EDGE_BUILDER_H

#include "graph/graph.h"

typedef struct {
    Graph *graph;
    Buffer text;
    Span queued[NAMES_BATCH]; /* their text is set at the flush, since the buffer moves */
    size_t count;
} EdgeBuilder;

/* Unless the graph's naming is NAMING_TEXT already, numbering.h must follow if it stays so. */
void edge_builder_add(EdgeBuilder *builder, Span from, Span to);

/* Needed before the graph's vertices or the ends of its edges are looked at. */
void edge_builder_flush(EdgeBuilder *builder);

/* Flushes and frees. */
void edge_builder_finish(EdgeBuilder *builder);

#endif
