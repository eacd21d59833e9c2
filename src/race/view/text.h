/* Draws a game's list of squares as text, in rows that snake within 80 columns. */
#ifndef RACE_VIEW_TEXT_H
#define RACE_VIEW_TEXT_H

#include "race/rules/game.h"

/* The squares with the players where they state, and then the players' totals. */
void race_view_text(const RaceGame *game, Buffer *out);

/* Such as "B wins in 9 moves". */
void race_view_ending(const RaceGame *game, Buffer *out);

#endif
