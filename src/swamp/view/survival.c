#include "swamp/view/survival.h"

#include "base/memory.h"
#include "draw/chart.h"
#include "sim/interval.h"

#include <stdio.h>

enum { WIDTH = 720, CHART_HEIGHT = 400, HEIGHT = 430 };

static void mark_median(const Chart *chart, Buffer *out, size_t median, double percent) {
    char label[40];
    Point point = chart_point(chart, (double)median, percent);
    snprintf(label, sizeof label, "median: turn %zu", median);
    svg_line(out, point, chart_point(chart, (double)median, 0),
             "stroke='#555' stroke-dasharray='3 3'");
    svg_circle(out, point, 3.5, "fill='#555'");
    svg_text(out, (Point){point.x + 8, point.y - 6}, ANCHOR_START, "", span_of(label));
}

void survival_view_svg(const Histogram *turns, Span caption, Buffer *out) {
    double *percents = memory_allocate(3 * turns->size, sizeof(double));
    double *lows = percents + turns->size, *highs = lows + turns->size;
    uint64_t games = histogram_total(turns), alive = games;
    for (size_t turn = 0; turn < turns->size; turn++) {
        alive -= turns->counts[turn];
        percents[turn] = 100 * (double)alive / (double)games;
        Interval interval = interval_of_share(alive, games);
        lows[turn] = 100 * interval.low;
        highs[turn] = 100 * interval.high;
    }
    /* The axis ends at the 99th percentile, since the longest games would only add a flat tail. */
    Chart chart = {.box = {0, 0, WIDTH, CHART_HEIGHT},
                   .title = "How long Hek lives",
                   .across = {"turns", (double)histogram_quantile(turns, 99), 1},
                   .up = {"still alive (%), with its 95% interval", 100, 1}};
    size_t median = histogram_quantile(turns, 50);
    svg_begin(out, WIDTH, HEIGHT, span_of(chart.title));
    chart_begin(&chart, out);
    chart_band(&chart, out, lows, highs, turns->size, svg_colour(0));
    chart_curve(&chart, out, percents, turns->size, svg_colour(0));
    mark_median(&chart, out, median, percents[median]);
    svg_text(out, (Point){WIDTH / 2.0, HEIGHT - 10}, ANCHOR_MIDDLE, "fill='#555' font-size='11'",
             caption);
    svg_end(out);
    free(percents);
}
