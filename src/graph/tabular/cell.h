/* Interprets the text of one cell of a row. */
#ifndef GRAPH_TABULAR_CELL_H
#define GRAPH_TABULAR_CELL_H

#include "base/span.h"

#include <stdint.h>

/* False for a cell that was in quotes, since that is an unquoted copy stored outside the line. */
static inline bool cell_lies_in(Span cell, Span line) {
    return (uintptr_t)cell.text - (uintptr_t)line.text < line.length;
}

/* Whether a cell is a number in any common spelling, a decimal comma included. */
bool cell_is_number(Span cell);
bool cell_read_number(Span cell, double *value);

/* The same for an entry of a matrix, which may also be empty or a word such as NA or true. */
bool cell_read_entry(Span cell, double *value);

/* Whether the cell, which must not be empty, starts with a bracket and does not close it. */
bool cell_has_open_bracket(Span cell);

#endif
