/* Rows of cells, parted by blanks or by a separator: the common ground of edge lists, CSV, matrices
 * and the other formats of numbers in lines. */
#ifndef GRAPH_TABULAR_ROWS_H
#define GRAPH_TABULAR_ROWS_H

#include "graph/tabular/cell.h"
#include "text/fields.h"
#include "text/words.h"

/* Set `reader` and `separator`, and zero the rest. Spans are valid until the next row. */
typedef struct {
    Reader *reader;
    char separator;         /* a space stands for any blanks */
    bool skips_empty_cells; /* empty cells are left out, as where tabs line up the columns */

    Span line;
    Span *cell;
    size_t count;
    size_t filled;       /* the count without empty cells at the end */
    bool lacks_line_end; /* the stream stops without a line end */

    Words words;
    Fields fields;
} Rows;

void rows_destroy(Rows *rows);

/* The next row that is not blank or a comment. False at the end or after a fault. */
bool rows_next(Rows *rows);

/* The same in two steps, for a caller that looks at comments: the next line, and its cells. */
bool rows_next_line(Rows *rows);
bool rows_split(Rows *rows);

/* Empty beyond the row's end. */
static inline Span rows_cell(const Rows *rows, size_t column) {
    return column < rows->count ? rows->cell[column] : span_of("");
}

static inline bool rows_is_quoted(const Rows *rows, Span cell) {
    return !cell_lies_in(cell, rows->line);
}

#endif
