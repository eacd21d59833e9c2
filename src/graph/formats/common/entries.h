/* Reads the numbers that several formats have in common: counts, vertex numbers and the entries of
 * a matrix. Each function returns false after failing the reader. */
#ifndef GRAPH_FORMATS_COMMON_ENTRIES_H
#define GRAPH_FORMATS_COMMON_ENTRIES_H

#include "graph/loader.h"

/* A count in a header, refused at once if it is over the limit. */
bool entries_read_count(Reader *reader, Span word, const char *of_what, uint32_t most,
                        uint32_t *count);

/* A vertex numbered from 1 to `count`, as an index from 0. */
bool entries_read_vertex(Reader *reader, Span word, uint32_t count, uint32_t *vertex);

/* Adds the edges that an entry stands for: none, one, or under --weights count, its value. */
bool entries_add(GraphLoader *loader, Graph *graph, Span entry, Edge edge);

#endif
