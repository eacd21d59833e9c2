/* The board in a picture, each square shaded by how often it is landed on. */
#ifndef RACE_VIEW_HEAT_MAP_H
#define RACE_VIEW_HEAT_MAP_H

#include "draw/svg.h"
#include "race/engines/counts.h"

/* The height of the picture at a given width. */
double heat_map_height(const Board *board, double width);

void heat_map_draw(const Board *board, const RaceCounts *counts, Box box, Buffer *out);

#endif
