/* An SVG page on a study whose visits were counted: the board, game lengths and win rates. */
#ifndef RACE_VIEW_SVG_H
#define RACE_VIEW_SVG_H

#include "race/engines/run.h"

void plot_study(const Study *study, Buffer *out);

#endif
