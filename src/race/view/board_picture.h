/* The board in an SVG picture: its squares with what is printed on them, its snakes and its
 * ladders. */
#ifndef RACE_VIEW_BOARD_PICTURE_H
#define RACE_VIEW_BOARD_PICTURE_H

#include "draw/svg.h"
#include "race/engines/counts.h"

/* The height of the picture at a given width. */
double board_picture_height(const Board *board, double width);

/* Unless `counts` is NULL, it is a heat map: each square is shaded by how often it is visited. */
void board_picture_draw(const Board *board, const RaceCounts *counts, Box box, Buffer *out);

#endif
