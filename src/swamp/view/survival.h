/* The survival curve of a simulation, as an SVG chart. */
#ifndef SWAMP_VIEW_SURVIVAL_H
#define SWAMP_VIEW_SURVIVAL_H

#include "base/buffer.h"
#include "sim/histogram.h"

/* Draws the share of games in which Hek is alive after each turn, with its 95% interval as a band.
 * `turns` is the histogram of game lengths, and must not be empty. */
void survival_view_svg(const Histogram *turns, Span caption, Buffer *out);

#endif
