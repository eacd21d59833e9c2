/* A chart inside an SVG picture: axes from zero with round ticks, curves and a legend. */
#ifndef DRAW_CHART_H
#define DRAW_CHART_H

#include "draw/svg.h"

typedef struct {
    const char *label;
    double most; /* chart_begin rounds it up to a tick; 0 across leaves that axis without ticks */
    double least_step; /* 1 for an axis of whole numbers */
} Axis;

typedef struct {
    Box box; /* the whole chart, with its title and labels */
    const char *title;
    Axis across, up;
    size_t legend_count;
} Chart;

void chart_begin(Chart *chart, Buffer *out);

/* Where a pair of values lies on the page. An axis without ticks runs from 0 to 1. */
Point chart_point(const Chart *chart, double across, double up);

/* Joins values[0], values[1]... at 0, 1... across, as far as the axis goes. */
void chart_curve(const Chart *chart, Buffer *out, const double *values, size_t count,
                 const char *colour);

/* Shades the area between two such curves. */
void chart_band(const Chart *chart, Buffer *out, const double *lows, const double *highs,
                size_t count, const char *colour);

void chart_legend(Chart *chart, Buffer *out, const char *colour, Span label);

#endif
