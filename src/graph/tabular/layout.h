/* How a sheet of rows holds its graph. It is judged from a sample, and the readers then hold every
 * row to it. graph-formats(5) gives the rules. */
#ifndef GRAPH_TABULAR_LAYOUT_H
#define GRAPH_TABULAR_LAYOUT_H

#include "graph/loader.h"
#include "graph/tabular/excerpt.h"
#include "graph/tabular/rows.h"

/* A comment that says: this is a list, and its first row is an edge. */
#define LAYOUT_NO_HEADER "no header"

typedef enum { HEADER_NONE, HEADER_KNOWN, HEADER_GUESSED } HeaderKind;

typedef enum {
    FIRST_ROW_EDGE,
    FIRST_ROW_COUNTS,    /* one or two rows of counts, which cannot be edges */
    FIRST_ROW_AMBIGUOUS, /* counts or an edge: the whole list will tell */
} FirstRowKind;

typedef struct {
    GraphFormat format;
    char separator;
    bool skips_empty_cells;
    size_t title_count;
    const char *ambiguity; /* another way to read it, to be told to the user */

    /* Of a list. */
    bool marked_no_header; /* it has the comment LAYOUT_NO_HEADER */
    HeaderKind header;
    FirstRowKind first_row;
    size_t ends[2], width;
    size_t state_column; /* plus one, or 0 if there is none */
    bool has_labels;     /* words follow the ends, and do not seem to be parts of names */

    /* Of a matrix. */
    bool has_count, has_column_labels, has_row_labels, has_corner;
    size_t margin;
} Layout;

/* `wanted` is edges, csv, matrix or FORMAT_UNKNOWN. */
Layout layout_find(Sample sample, GraphFormat wanted);

/* Finds the layout of the loader's stream, readies `rows`, and passes over the titles. */
Layout layout_open(GraphLoader *loader, Rows *rows);

/* The parts of layout_find. Those that are false leave the layout as it was. */
char separator_find(Span text, const char **ambiguity);
bool header_find_named(const Excerpt *excerpt, size_t row, Layout *layout);
bool header_find_likely(const Excerpt *excerpt, size_t row, Layout *layout);
bool shape_find_labelled_matrix(const Excerpt *excerpt, size_t top, Layout *layout);
bool shape_find_matrix(const Excerpt *excerpt, size_t top, bool wanted, Layout *layout);

#endif
