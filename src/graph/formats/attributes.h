/* What a file says of a graph as a whole. A terminal may be named before its vertex is, so the
 * terminals are looked up at the end. Zeroed, it is ready. */
#ifndef GRAPH_FORMATS_ATTRIBUTES_H
#define GRAPH_FORMATS_ATTRIBUTES_H

#include "graph/graph.h"
#include "text/reader.h"

typedef struct {
    Buffer name;
    uint64_t line; /* 0 if it is not given */
} NamedTerminal;

typedef struct {
    NamedTerminal hole, garden;
} Attributes;

/* Takes note of name, hole, garden or turn, and passes over any other key. */
void attributes_set(Attributes *attributes, Graph *graph, Span key, Span value, uint64_t line);

/* Sets the graph's terminals, or fails the reader if one is unknown, and frees the rest. */
void attributes_finish(Attributes *attributes, Reader *reader, Graph *graph);

typedef struct {
    const char *key; /* NULL after the last */
    Span value;
    NameRoom room;
} Attribute;

enum { MOST_ATTRIBUTES = 4 };

/* For writers: those of the four that the graph has. */
void attributes_list(const Graph *graph, Attribute list[MOST_ATTRIBUTES + 1]);

#endif
