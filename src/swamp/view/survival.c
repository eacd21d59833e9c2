#include "swamp/view/survival.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "draw/chart.h"
#include "sim/interval.h"

#include <math.h>
#include <stdio.h>

enum { WIDTH = 720, CHART_HEIGHT = 400, HEIGHT = 430 };
enum { COLOURS = 8, LEGEND_TOP = 38, LEGEND_LINE = 15, SAMPLE_WIDTH = 26, LETTER_WIDTH = 7 };

static void mark_median(const Chart *chart, Buffer *out, size_t median, double percent) {
    char label[40];
    Point point = chart_point(chart, (double)median, percent);
    snprintf(label, sizeof label, "median: turn %zu", median);
    svg_line(out, point, chart_point(chart, (double)median, 0),
             "stroke='#555' stroke-dasharray='3 3'");
    svg_circle(out, point, 3.5, "fill='#555'");
    svg_text(out, (Point){point.x + 8, point.y - 6}, ANCHOR_START, "", span_of(label));
}

static void draw_curve(const Chart *chart, Buffer *out, const SurvivalCurve *curve,
                       const char *colour) {
    const Histogram *turns = &curve->turns;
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
    size_t median = histogram_quantile(turns, 50);
    chart_band(chart, out, lows, highs, turns->size, colour);
    chart_curve(chart, out, percents, turns->size, colour);
    if (curve->label.length == 0 && (double)median <= chart->across.most)
        mark_median(chart, out, median, percents[median]);
    free(percents);
}

/* The legend stands to the right of the chart, where it cannot cover a curve. */
static void draw_labelled_curve(const Chart *chart, Buffer *out, const SurvivalCurve *curve,
                                size_t index) {
    static const char *const dashes[SURVIVAL_MOST_CURVES / COLOURS] = {"none", "8 4", "2 3"};
    char style[48];
    double y = LEGEND_TOP + LEGEND_LINE * (double)index;
    snprintf(style, sizeof style, "stroke='%s' stroke-width='2'", svg_colour(index));
    buffer_format(out, "<g stroke-dasharray='%s'>\n", dashes[index / COLOURS]);
    draw_curve(chart, out, curve, svg_colour(index));
    svg_line(out, (Point){WIDTH, y}, (Point){WIDTH + SAMPLE_WIDTH, y}, style);
    svg_text(out, (Point){WIDTH + SAMPLE_WIDTH + 6, y + 4}, ANCHOR_START, "",
             buffer_span(&curve->label));
    buffer_add_string(out, "</g>\n");
}

static double width_of(Span text) {
    return LETTER_WIDTH * (double)utf8_width(text);
}

void survival_view_svg(const SurvivalCurve *curves, size_t count, size_t last_turn, Span caption,
                       Buffer *out) {
    Chart chart = {.box = {0, 0, WIDTH, CHART_HEIGHT},
                   .title = "How long Hek lives",
                   .across = {"turns", (double)last_turn, 1},
                   .up = {"still alive (%), with its 95% interval", 100, 1}};
    double width = fmax(WIDTH, width_of(caption));
    for (const SurvivalCurve *curve = curves; curve < curves + count; curve++) {
        /* Beyond the 99th percentile, the longest games would only add a flat tail. */
        if (last_turn == 0)
            chart.across.most =
                fmax(chart.across.most, (double)histogram_quantile(&curve->turns, 99));
        if (curve->label.length)
            width = fmax(width, WIDTH + 2 * SAMPLE_WIDTH + width_of(buffer_span(&curve->label)));
    }
    svg_begin(out, width, HEIGHT, span_of(chart.title));
    chart_begin(&chart, out);
    for (size_t at = 0; at < count; at++)
        if (curves[at].label.length)
            draw_labelled_curve(&chart, out, &curves[at], at);
        else
            draw_curve(&chart, out, &curves[at], svg_colour(at));
    svg_text(out, (Point){width / 2, HEIGHT - 10}, ANCHOR_MIDDLE, "fill='#555' font-size='11'",
             caption);
    svg_end(out);
}
