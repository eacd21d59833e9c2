/* A sample split into rows and cells, for the heuristics that compare one row with another. */
#ifndef GRAPH_TABULAR_READINGS_EXCERPT_H
#define GRAPH_TABULAR_READINGS_EXCERPT_H

#include "base/names.h"
#include "graph/detect/sample.h"
#include "graph/tabular/rows.h"

typedef struct {
    size_t start, count;
    size_t width;  /* the count without empty cells at the end */
    size_t margin; /* empty cells at the start */
} ExcerptRow;

typedef struct {
    ExcerptRow row[SAMPLE_LINES];
    size_t row_count;
    bool whole; /* these are all the rows of the stream */
    Names texts;
    uint32_t *cells;
    size_t cell_count, cell_capacity;
} Excerpt;

/* A malformed row just ends the excerpt. It is reported later, when the stream itself is read. */
void excerpt_init(Excerpt *excerpt, Sample sample, Dialect dialect);
void excerpt_destroy(Excerpt *excerpt);

/* Returns an empty cell for a row or column that does not exist. */
Span excerpt_cell(const Excerpt *excerpt, size_t row, size_t column);

/* The functions below look only at the rows from `top` on. */
size_t excerpt_usual_width(const Excerpt *excerpt, size_t top);
size_t excerpt_count_numbers(const Excerpt *excerpt, size_t top, size_t column);
bool excerpt_column_has(const Excerpt *excerpt, size_t top, size_t column, Span text);

/* The count of different values in a column, and of the rows whose value is in the other column
 * too. Empty cells are left out. */
size_t excerpt_count_distinct(const Excerpt *excerpt, size_t top, size_t column);
size_t excerpt_count_shared(const Excerpt *excerpt, size_t top, size_t column, size_t other);

/* Whether the rows have one width, and whether any cell of a column is a number. */
bool excerpt_is_uniform(const Excerpt *excerpt, size_t top);
bool excerpt_has_numbers(const Excerpt *excerpt, size_t top, size_t column);

/* Whether a word in the third column is in one of the first two as well. That happens in lists of
 * neighbours, in rows like "a likes b", and when names of two words lack their quotes. */
bool excerpt_has_vertices_after_ends(const Excerpt *excerpt, size_t top);

/* The count of columns on the left that are empty in every row. */
size_t excerpt_margin(const Excerpt *excerpt, size_t top);

/* Whether the column holds 0, 1, 2... or 1, 2, 3... */
bool excerpt_column_is_serial(const Excerpt *excerpt, size_t top, size_t column);

#endif
