/* Where each square lies in a picture. Rows wind upwards from the bottom left, as on a printed
 * board, and a short loop runs round the edge of a rectangle. */
#ifndef RACE_VIEW_LAYOUT_H
#define RACE_VIEW_LAYOUT_H

#include "race/rules/board.h"

typedef struct {
    uint32_t cells, columns, rows;
    bool start_is_apart; /* the other cells fill whole rows, so Start has a row of its own */
    bool is_ring;
} Layout;

/* Rows count from the bottom. */
typedef struct {
    uint32_t column, row;
} CellPlace;

/* The board's `width`, or else a number that suits its length. */
uint32_t layout_usual_columns(const Board *board);

Layout layout_in_rows(uint32_t cells, uint32_t columns);
Layout layout_in_ring(uint32_t cells);

CellPlace layout_place(Layout layout, uint32_t cell);

/* Appends a line for each thing that is printed on the square, but for its number, its label and
 * its jump. */
void layout_describe_square(const Board *board, const Square *square, Buffer *text);

/* Takes a line off the text or, if it is wider than so many columns, as many words as fit. */
Span layout_take_line(Span *text, size_t width);

#endif
