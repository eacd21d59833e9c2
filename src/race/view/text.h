/* Draws a board's list of squares as text, in rows that wind within 80 columns. */
#ifndef RACE_VIEW_TEXT_H
#define RACE_VIEW_TEXT_H

#include "race/engines/game.h"

/* The squares alone. */
void race_view_board(const Board *board, Buffer *out);

/* The squares with the players where they stand, and then the players' totals. */
void race_view_text(const RaceGame *game, Buffer *out);

/* Such as "B wins in 9 moves". */
void race_view_ending(const RaceGame *game, Buffer *out);

#endif
