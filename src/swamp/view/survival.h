/* The survival curves of one or several simulations, as an SVG chart. */
#ifndef SWAMP_VIEW_SURVIVAL_H
#define SWAMP_VIEW_SURVIVAL_H

#include "base/buffer.h"
#include "sim/histogram.h"

/* Eight colours in three styles of line. */
enum { SURVIVAL_MOST_CURVES = 24 };

typedef struct {
    Histogram turns; /* the lengths of the games; not empty */
    Buffer label;    /* empty for a single curve that needs no legend */
} SurvivalCurve;

/* Draws the share of games in which Hek is alive after each turn, with its 95% interval as a band.
 * The axis reaches `last_turn`, or if that is 0, the end of nearly all games. */
void survival_view_svg(const SurvivalCurve *curves, size_t count, size_t last_turn, Span caption,
                       Buffer *out);

#endif
