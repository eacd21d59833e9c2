#ifndef SWAMP_VIEW_SURVIVAL_H
#define SWAMP_VIEW_SURVIVAL_H

#include "base/buffer.h"
#include "sim/histogram.h"

/* Plots in SVG the share of games still going after each turn, from the lengths of one or more. */
void survival_view_svg(const Histogram *turns, Span caption, Buffer *out);

#endif
