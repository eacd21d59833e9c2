/* Adds edges by the names of their ends, quickly. As long as every name is a number, the numbers
 * are stored in the edges directly and no name table is built. Other names are queued and looked up
 * a batch at a time, and only then are the ends of their edges filled in. */
#ifndef GRAPH_EDGE_BUILDER_H
#define GRAPH_EDGE_BUILDER_H

#include "graph/graph.h"

typedef struct {
    Graph *graph;
    Buffer text;
    Span queued[NAMES_BATCH]; /* `text` is set only at the flush, as the buffer may move */
    size_t count;
} EdgeBuilder;

/* If the graph's naming is still not NAMING_TEXT after the last edge, the edges hold raw numbers,
 * and the caller must turn them into vertices with numbering.h. */
void edge_builder_add(EdgeBuilder *builder, Span from, Span to);

/* Call this before looking at the graph's vertices or at the ends of its edges. */
void edge_builder_flush(EdgeBuilder *builder);

/* Flushes and frees. */
void edge_builder_finish(EdgeBuilder *builder);

#endif
