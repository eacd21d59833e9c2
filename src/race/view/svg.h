/* An SVG page on a run whose visits were counted: the board, game lengths and win rates. */
#ifndef RACE_VIEW_SVG_H
#define RACE_VIEW_SVG_H

#include "race/engines/run.h"

void race_view_svg(const RaceRun *run, Buffer *out);

#endif
