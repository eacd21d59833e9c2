/* Decodes McKay's graph6 and sparse6 a line at a time. It keeps no state, so threads may use it. */
#ifndef GRAPH_FORMATS_GRAPH6_H
#define GRAPH_FORMATS_GRAPH6_H

#include "graph/formats/format.h"
#include "graph/graph.h"

/* The line without blanks around it or a leading >>graph6<< or >>sparse6<<. The result is empty for
 * a blank line or a comment. */
Span graph6_content(Span line);

/* Decodes a result of graph6_content, in either format, into `graph`. It allocates only if the
 * graph is the largest so far. Returns NULL, or what is wrong. */
const char *graph6_decode(Span content, Graph *graph);

static inline GraphFormat graph6_format_of(Span content) {
    return content.length && content.text[0] == ':' ? FORMAT_SPARSE6 : FORMAT_GRAPH6;
}

/* What the two formats' rows share. One stream may mix them, so they have one reader. A whole graph
 * is on one line, which may therefore be long. */
enum { GRAPH6_LINE_LIMIT = 1 << 30 };
bool graph6_read(GraphLoader *loader, Graph *graph);

/* The format of the two that a stream with this first line is in, or FORMAT_UNKNOWN. */
GraphFormat graph6_detect(FirstLine line);

#endif
