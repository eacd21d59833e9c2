/* Works out how a file of rows and cells holds its graph: as a list of edges, a matrix, adjacency
 * lists and so on. The layout is decided from a sample, and the readers then check every row
 * against it. graph-formats(5) gives the rules. */
#ifndef GRAPH_TABULAR_LAYOUT_H
#define GRAPH_TABULAR_LAYOUT_H

#include "graph/loader.h"
#include "graph/tabular/rows.h"

/* Comments that declare a layout: a list whose first row is an edge, and adjacency lists. */
#define LAYOUT_NO_HEADER "no header"
#define LAYOUT_ADJACENCY "a vertex and its neighbours on each line"

typedef enum { HEADER_NONE, HEADER_KNOWN, HEADER_GUESSED } HeaderKind;

typedef enum {
    FIRST_ROW_EDGE,
    FIRST_ROW_COUNTS,    /* one or two rows of counts, which cannot be edges */
    FIRST_ROW_AMBIGUOUS, /* counts or an edge; decided when the whole list has been read */
} FirstRowKind;

typedef struct Reading Reading;

typedef struct {
    GraphFormat format;
    Dialect dialect;
    size_t title_count;
    const Reading *reading, *rival; /* `rival` is another that stays plausible, or NULL */
    const char *doubt;              /* a notice about some other guess, or NULL */

    /* For a list. */
    bool trusts_first_row; /* the user has said where the list starts */
    HeaderKind header;
    FirstRowKind first_row;
    size_t ends[2], width; /* the columns of the two ends, and the usual count of cells */
    size_t state_column, weight_column; /* counted from 1, or 0 if there is none */
    bool has_known_ends;                /* they were not simply taken to be the first two columns */
    bool has_labels;        /* words follow the ends, and do not seem to be parts of names */
    bool has_numbered_ends; /* every end in the sample is a number, in some spelling */
    bool has_arrows;        /* the edges are directed */

    /* For a matrix. The corner is the cell above the row labels, and the margin is the number of
     * empty columns on the left. */
    bool has_count, has_column_labels, has_row_labels, has_corner;
    size_t margin;
} Layout;

/* Looks ahead without consuming. Only readings that the options allow are considered. */
Layout layout_find(Reader *reader, const LoadOptions *options);

/* How the user can say that the first row is an edge. --skip 0 would bring skipped lines back. */
static inline const char *layout_edge_advice(const GraphLoader *loader) {
    return loader->options.skip ? "put the line '# " LAYOUT_NO_HEADER "' above it"
                                : "give --skip 0 or put the line '# " LAYOUT_NO_HEADER "' above it";
}

/* Finds the layout of the loader's stream, reports its guesses, sets up `rows`, and skips the
 * titles. */
Layout layout_open(GraphLoader *loader, Rows *rows);

#endif
