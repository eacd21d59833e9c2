/* Splits lines into rows of cells, at blanks or at a separator. Edge lists, CSV, matrices and
 * Matrix Market are all read through it. */
#ifndef GRAPH_TABULAR_ROWS_H
#define GRAPH_TABULAR_ROWS_H

#include "graph/tabular/cell.h"
#include "text/fields.h"
#include "text/words.h"

/* Ways of writing a row that are rewritten as ordinary cells before it is split. */
typedef enum {
    NOTATION_CELLS,
    NOTATION_DASH,  /* a-b */
    NOTATION_PAIR,  /* (a, b) */
    NOTATION_COLON, /* a: b c */
    NOTATION_ARROW, /* a -> b c */
} Notation;

/* How a file's lines divide into cells. */
typedef struct {
    char separator;         /* a space stands for any blanks */
    bool skips_empty_cells; /* for files that use several tabs to line up their columns */
    Notation notation;
} Dialect;

/* Set `reader` and `dialect`, and zero the rest. Spans are valid until the next row. */
typedef struct {
    Reader *reader;
    Dialect dialect;

    Span line;
    Span *cell;
    size_t count;
    size_t filled;       /* the count without empty cells at the end */
    bool lacks_line_end; /* this is the last line, and no line end follows it */

    Span attributes; /* the braces that NetworkX puts after an edge, or empty */

    Buffer rewritten;
    Words words;
    Fields fields;
} Rows;

void rows_destroy(Rows *rows);

/* The next row that is not blank or a comment. False at the end or after a fault. */
bool rows_next(Rows *rows);

/* The same in two steps, for a caller that looks at comments: the next line, and its cells. */
bool rows_next_line(Rows *rows);
bool rows_split(Rows *rows);

/* The value of a key in the row's `attributes`, without quotes. Empty if there is none. */
Span rows_attribute(const Rows *rows, const char *key);

/* Returns an empty cell for a column past the end of the row. */
static inline Span rows_cell(const Rows *rows, size_t column) {
    return column < rows->count ? rows->cell[column] : span_of("");
}

static inline bool rows_is_quoted(const Rows *rows, Span cell) {
    return !cell_lies_in(cell, rows->line);
}

#endif
