#include "draw/chart.h"

#include "base/compiler.h"

#include <math.h>
#include <stdio.h>

enum { LEFT = 60, RIGHT = 16, TOP = 34, BOTTOM = 44, MOST_TICKS = 6, MOST_POINTS = 2000 };
enum { LEGEND_WIDTH = 110, LEGEND_LINE = 16 };

/* 1, 2 or 5 times a power of ten. */
static double tick_step(Axis axis) {
    static const double factors[] = {2, 2.5, 2};
    double step = axis.least_step > 0 ? axis.least_step : 1e-9;
    for (size_t at = 0; step * MOST_TICKS * (1 + 1e-9) < axis.most; at++)
        step *= factors[at % COUNT_OF(factors)];
    return step;
}

/* Rounds the axis up and returns how many steps it has. */
static int round_up(Axis *axis) {
    double step = tick_step(*axis), steps = fmax(1, ceil(axis->most / step - 1e-6));
    axis->most = steps * step;
    return (int)steps;
}

Point chart_point(const Chart *chart, double across, double up) {
    Box box = chart->box;
    double share = chart->across.most > 0 ? across / chart->across.most : across;
    return (Point){box.x + LEFT + share * (box.width - LEFT - RIGHT),
                   box.y + box.height - BOTTOM - up / chart->up.most * (box.height - TOP - BOTTOM)};
}

static void draw_tick_label(Buffer *out, Point at, Anchor anchor, double value) {
    char label[32];
    snprintf(label, sizeof label, "%.9g", value);
    svg_text(out, at, anchor, "fill='#555' font-size='11'", span_of(label));
}

static void draw_ticks(Chart *chart, Buffer *out) {
    int rows = round_up(&chart->up),
        columns = chart->across.most > 0 ? round_up(&chart->across) : 0;
    for (int row = 0; row <= rows; row++) {
        double value = chart->up.most * row / rows;
        Point left = chart_point(chart, 0, value),
              right = {chart->box.x + chart->box.width - RIGHT, left.y};
        svg_line(out, left, right, row ? "stroke='#e3e3e3'" : "stroke='#555'");
        draw_tick_label(out, (Point){left.x - 6, left.y + 4}, ANCHOR_END, value);
    }
    for (int column = 0; columns && column <= columns; column++) {
        double value = chart->across.most * column / columns;
        Point foot = chart_point(chart, value, 0);
        svg_line(out, foot, (Point){foot.x, foot.y + 4}, "stroke='#555'");
        draw_tick_label(out, (Point){foot.x, foot.y + 17}, ANCHOR_MIDDLE, value);
    }
}

void chart_begin(Chart *chart, Buffer *out) {
    Box box = chart->box;
    Point below = {box.x + (box.width + LEFT - RIGHT) / 2, box.y + box.height - 6};
    Point beside = {box.x + 14, box.y + (box.height + TOP - BOTTOM) / 2};
    char turned[80];
    snprintf(turned, sizeof turned, "transform='rotate(-90 %.1f %.1f)'", beside.x, beside.y);
    svg_text(out, (Point){box.x + LEFT, box.y + 18}, ANCHOR_START,
             "font-size='14' font-weight='bold'", span_of(chart->title));
    svg_text(out, below, ANCHOR_MIDDLE, "", span_of(chart->across.label));
    svg_text(out, beside, ANCHOR_MIDDLE, turned, span_of(chart->up.label));
    draw_ticks(chart, out);
}

/* Writes at most MOST_POINTS of the values' points, and returns how many. */
static size_t sample_points(const Chart *chart, const double *values, size_t count, Point *points) {
    size_t shown = (size_t)fmin((double)count, chart->across.most + 1);
    size_t stride = shown / MOST_POINTS + 1, length = 0;
    for (size_t at = 0; at < shown; at += stride)
        points[length++] = chart_point(chart, (double)at, values[at]);
    return length;
}

void chart_curve(const Chart *chart, Buffer *out, const double *values, size_t count,
                 const char *colour) {
    Point points[MOST_POINTS];
    char style[80];
    snprintf(style, sizeof style, "stroke='%s' stroke-width='2' stroke-linejoin='round'", colour);
    svg_polyline(out, points, sample_points(chart, values, count, points), style);
}

void chart_band(const Chart *chart, Buffer *out, const double *lows, const double *highs,
                size_t count, const char *colour) {
    Point outline[2 * MOST_POINTS], lower[MOST_POINTS];
    size_t length = sample_points(chart, highs, count, outline);
    for (size_t left = sample_points(chart, lows, count, lower); left > 0; left--)
        outline[length++] = lower[left - 1];
    char style[80];
    snprintf(style, sizeof style, "fill='%s' fill-opacity='0.2'", colour);
    svg_polygon(out, outline, length, style);
}

void chart_legend(Chart *chart, Buffer *out, const char *colour, Span label) {
    Point at = {chart->box.x + chart->box.width - RIGHT - LEGEND_WIDTH,
                chart->box.y + TOP + LEGEND_LINE * (double)++chart->legend_count};
    char style[40];
    snprintf(style, sizeof style, "fill='%s'", colour);
    svg_box(out, (Box){at.x, at.y - 10, 12, 12}, style);
    svg_text(out, (Point){at.x + 18, at.y}, ANCHOR_START, "", label);
}
