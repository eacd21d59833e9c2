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

/* The same for the next word, which it takes off the line. Large files are mostly plain digits
 * between single spaces, so those are parsed here in one pass. */
static inline bool entries_take_vertex(Reader *reader, Span *rest, uint32_t count,
                                       uint32_t *vertex) {
    enum { MOST_DIGITS = 9 };
    uint32_t value = 0;
    size_t start = rest->length && rest->text[0] == ' ', end = start;
    for (; end < rest->length && ascii_is_digit(rest->text[end]); end++)
        value = value * 10 + (uint32_t)(rest->text[end] - '0');
    if (end - start > MOST_DIGITS || value - 1 >= count ||
        (end < rest->length && rest->text[end] != ' '))
        return entries_read_vertex(reader, span_take_word(rest), count, vertex);
    *rest = span_after(*rest, end);
    *vertex = value - 1;
    return true;
}

/* Adds the edges that an entry stands for: none, one, or under --weights count, its value. */
bool entries_add(GraphLoader *loader, Graph *graph, Span entry, Edge edge);

#endif
