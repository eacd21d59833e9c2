/* The reader of edge lists and CSV. list.c reads the rows, list_check.c checks that each really
 * is an edge, and doubts.c checks the graph that they make. */
#ifndef GRAPH_TABULAR_LIST_LIST_H
#define GRAPH_TABULAR_LIST_LIST_H

#include "graph/edge_builder.h"
#include "graph/tabular/list/counts.h"

typedef struct {
    GraphLoader *loader;
    Layout layout;
    Rows rows;
    EdgeBuilder builder;
    DeclaredCounts counts, commented;
    Buffer header;
    uint64_t first_edge_line;
    bool is_konect, is_bipartite;
    bool reported_width, reported_words, reported_mark, reported_exponent,
        reported_line_end; /* each notice is given once */
} ListParser;

/* The reader of both formats. */
bool list_read(GraphLoader *loader, Graph *graph);

/* Fails the reader if the row is not clearly one edge. */
bool list_check_row(ListParser *list);

/* Whether a line that starts with # or % is an edge after all. */
bool list_check_comment(ListParser *list, Span line);

/* Whether a name must be quoted to pass these checks. */
bool list_name_needs_quotes(Span name);

/* Appends a vertex's name as one cell of a row that blanks separate. */
void list_write_name(const Graph *graph, uint32_t vertex, Buffer *out);

/* Whether the name is a whole number as R writes a round one, such as 1e+05. */
static inline bool list_has_exponent(Span name) {
    return name.length >= 5 && name.text[name.length - 3] == '+' &&
           name.text[name.length - 4] == 'e' && cell_is_number(name);
}

#endif
