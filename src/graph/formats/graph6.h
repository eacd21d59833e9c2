/* McKay's graph6 and sparse6, a line at a time. Nothing here is shared, so threads may call it. */
#ifndef GRAPH_FORMATS_GRAPH6_H
#define GRAPH_FORMATS_GRAPH6_H

#include "graph/formats/format.h"
#include "graph/graph.h"

/* The line without blanks around it or a leading >>graph6<< or >>sparse6<<. It is empty if the line
 * is to be passed over, as a blank one or a comment is. */
Span graph6_content(Span line);

/* Replaces `graph` with that of such content, in either format, and allocates only if it is the
 * largest yet. Returns NULL, or what is wrong. */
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
