/* Works out how a tabular file (an edge list, CSV or a matrix) holds its graph. The layout is
 * decided from a sample, and the readers then check every row against it. graph-formats(5) gives
 * the rules. */
#ifndef GRAPH_TABULAR_LAYOUT_H
#define GRAPH_TABULAR_LAYOUT_H

#include "graph/loader.h"
#include "graph/tabular/excerpt.h"
#include "graph/tabular/rows.h"

/* A comment with this text declares that the file is a list whose first row is an edge. */
#define LAYOUT_NO_HEADER "no header"

typedef enum { HEADER_NONE, HEADER_KNOWN, HEADER_GUESSED } HeaderKind;

typedef enum {
    FIRST_ROW_EDGE,
    FIRST_ROW_COUNTS,    /* one or two rows of counts, which cannot be edges */
    FIRST_ROW_AMBIGUOUS, /* counts or an edge; decided when the whole list has been read */
} FirstRowKind;

typedef struct {
    GraphFormat format;
    char separator;
    bool skips_empty_cells;
    size_t title_count;
    const char *ambiguity; /* a notice that the file could be read another way, or NULL */

    /* For a list. */
    bool marked_no_header; /* it has the comment LAYOUT_NO_HEADER */
    HeaderKind header;
    FirstRowKind first_row;
    size_t ends[2], width; /* the columns of the two ends, and the usual count of cells */
    size_t state_column;   /* counted from 1, or 0 if there is none */
    bool has_labels;       /* words follow the ends, and do not seem to be parts of names */

    /* For a matrix. The corner is the cell above the row labels, and the margin is the number of
     * empty columns on the left. */
    bool has_count, has_column_labels, has_row_labels, has_corner;
    size_t margin;
} Layout;

/* `wanted` is edges, csv, matrix or FORMAT_UNKNOWN. */
Layout layout_find(Sample sample, GraphFormat wanted);

/* Finds the layout of the loader's stream, sets up `rows`, and skips the titles. */
Layout layout_open(GraphLoader *loader, Rows *rows);

/* The steps of layout_find, each in the file of its prefix. One that returns false changes nothing
 * in the layout but its `ambiguity`. */
char separator_find(Span text, const char **ambiguity);
bool header_find_named(const Excerpt *excerpt, size_t row, Layout *layout);
bool header_find_likely(const Excerpt *excerpt, size_t row, Layout *layout);
bool shape_find_labelled_matrix(const Excerpt *excerpt, size_t top, Layout *layout);
bool shape_find_matrix(const Excerpt *excerpt, size_t top, bool wanted, Layout *layout);

#endif
