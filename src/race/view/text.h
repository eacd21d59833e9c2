/* Draws a game's list of squares as text, in rows that snake within 80 columns. */
#ifndef RACE_VIEW_TEXT_H
#define RACE_VIEW_TEXT_H

#include "race/rules/game.h"

/* The squares with the players where they stand, and then the players' totals. */
void game_draw(const Game *game, Buffer *out);

/* Such as "B wins in 9 moves". */
void game_describe_ending(const Game *game, Buffer *out);

#endif
