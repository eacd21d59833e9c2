/* Whole SVG pages. */
#ifndef RACE_VIEW_SVG_H
#define RACE_VIEW_SVG_H

#include "race/engines/run.h"

/* On a run whose visits were counted: the board, game lengths and win rates. */
void race_view_svg(const RaceRun *run, Buffer *out);

/* The board alone, with its rules and cards under it. */
void race_view_board_svg(const Board *board, Buffer *out);

#endif
