/* The attributes of a graph as a whole: its name, hole, garden and turn. A file may name a terminal
 * before it declares that vertex, so the terminals are looked up at the end of the graph. A zeroed
 * Attributes is ready for use. */
#ifndef GRAPH_FORMATS_COMMON_ATTRIBUTES_H
#define GRAPH_FORMATS_COMMON_ATTRIBUTES_H

#include "graph/loader.h"

typedef struct {
    Buffer name;
    uint64_t line; /* 0 if it is not given */
} GivenWord;

typedef struct {
    GivenWord hole, garden, turn;
} Attributes;

/* Records the value if the key is name, hole, garden or turn, and ignores any other key. */
void attributes_set(Attributes *attributes, Graph *graph, Span key, Span value, uint64_t line);

/* Sets the graph's terminals, or fails the reader if one is not a vertex. A turn that names no side
 * gets a notice. Frees the attributes. */
void attributes_finish(Attributes *attributes, GraphLoader *loader, Graph *graph);

typedef struct {
    const char *key; /* NULL after the last */
    Span value;
    NameRoom room;
} Attribute;

enum { MOST_ATTRIBUTES = 4 };

/* For writers: lists the attributes that the graph has. */
void attributes_list(const Graph *graph, Attribute list[MOST_ATTRIBUTES + 1]);

#endif
