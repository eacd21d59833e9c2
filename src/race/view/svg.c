#include "race/view/svg.h"

#include "base/memory.h"
#include "draw/chart.h"
#include "race/format/board_writer.h"
#include "race/view/heat_map.h"
#include "sim/interval.h"

#include <inttypes.h>
#include <math.h>

enum { WIDTH = 960, MARGIN = 24, MAP_TOP = 124, CHART_HEIGHT = 320, LONGEST_LINE = 140 };
enum { SHOWN_PERCENT = 99, MOST_BINS = 200 };

/* Writes the text and empties it. */
static void write_text(Buffer *out, Point at, Anchor anchor, const char *style, Buffer *text) {
    svg_text(out, at, anchor, style, buffer_span(text));
    text->length = 0;
}

static void add_players(Buffer *text, unsigned players) {
    buffer_format(text, "%u player%s", players, players == 1 ? "" : "s");
}

/* On one or two lines. */
static void draw_wrapped(Span text, Point at, Buffer *out) {
    size_t length = text.length > LONGEST_LINE ? LONGEST_LINE : text.length;
    while (length > 0 && length < text.length && text.text[length - 1] != ',')
        length--;
    svg_text(out, at, ANCHOR_START, "fill='#555'", (Span){text.text, length});
    if (length < text.length)
        svg_text(out, (Point){at.x, at.y + 18}, ANCHOR_START, "fill='#555'",
                 span_trim(span_after(text, length)));
}

static void draw_heading(const RaceRun *run, Buffer *out) {
    Buffer text = {0};
    svg_text(out, (Point){MARGIN, 36}, ANCHOR_START, "font-size='22' font-weight='bold'",
             buffer_span(&run->board.name));
    buffer_format(&text, "seed %" PRIu64 "; ", run->seed);
    if (run->set.length)
        buffer_format(&text, "set %.*s; ", SPAN_SHOWN(buffer_span(&run->set)));
    board_describe(&run->board, &text);
    draw_wrapped(buffer_span(&text), (Point){MARGIN, 58}, out);
    text.length = 0;
    unsigned players = run_most_players(run->sets);
    buffer_format(&text, "Landings in a game, over %" PRIu64 " games of ",
                  counts_games(&run->counts[players]));
    add_players(&text, players);
    write_text(out, (Point){MARGIN, MAP_TOP - 12}, ANCHOR_START,
               "font-size='14' font-weight='bold'", &text);
    buffer_destroy(&text);
}

/* The percentage of games at each length, averaged over bins where lengths are many. */
static double *length_shares(const RaceCounts *counts, size_t count) {
    Histogram lengths = counts_lengths(counts);
    double *shares = memory_allocate(count, sizeof *shares), games = (double)counts_games(counts);
    for (size_t first = 0, bin = count / MOST_BINS + 1; first < count; first += bin) {
        double sum = 0;
        for (size_t moves = first; moves < first + bin; moves++)
            sum += (double)histogram_count(&lengths, moves);
        for (size_t moves = first; moves < first + bin && moves < count; moves++)
            shares[moves] = 100 * sum / (double)bin / games;
    }
    histogram_destroy(&lengths);
    return shares;
}

static size_t longest_shown(const RaceRun *run) {
    size_t longest = 1;
    for (unsigned players = 0; (players = run_next_players(run->sets, players));) {
        Histogram lengths = counts_lengths(&run->counts[players]);
        size_t moves = histogram_quantile(&lengths, SHOWN_PERCENT) + 1;
        /* The peak must stay clear of the legend. */
        size_t clear = histogram_quantile(&lengths, 50) * 7 / 4;
        moves = clear > moves ? clear : moves;
        longest = moves > longest ? moves : longest;
        histogram_destroy(&lengths);
    }
    return longest;
}

static void draw_lengths(const RaceRun *run, Box box, Buffer *out) {
    size_t longest = longest_shown(run), count = 2 * longest;
    double *shares[BOARD_MOST_PLAYERS + 1] = {0};
    Chart chart = {box,
                   "RaceGame length",
                   {"the winner's moves", (double)longest, 1},
                   {"% of games", 1e-3, 0},
                   0};
    Buffer label = {0};
    for (unsigned players = 0; (players = run_next_players(run->sets, players));) {
        shares[players] = length_shares(&run->counts[players], count);
        for (size_t moves = 0; moves < count; moves++)
            chart.up.most = fmax(chart.up.most, shares[players][moves]);
    }
    chart_begin(&chart, out);
    for (unsigned players = 0; (players = run_next_players(run->sets, players));) {
        chart_curve(&chart, out, shares[players], count, svg_colour(players - 1));
        label.length = 0;
        add_players(&label, players);
        chart_legend(&chart, out, svg_colour(players - 1), buffer_span(&label));
        free(shares[players]);
    }
    buffer_destroy(&label);
}

typedef struct {
    Chart chart;
    double left, width; /* of the next bar, as shares of the axis */
    Buffer text;
} Bars;

static void draw_bar(Bars *bars, uint64_t count, uint64_t games, const char *colour, char letter,
                     Buffer *out) {
    double rate = 100 * (double)count / (double)games, middle = bars->left + bars->width / 2;
    Interval interval = interval_of_share(count, games);
    Point top = chart_point(&bars->chart, bars->left, rate);
    Point foot = chart_point(&bars->chart, bars->left + bars->width, 0);
    Point high = chart_point(&bars->chart, middle, 100 * interval.high);
    buffer_format(&bars->text, "fill='%s' stroke='#fff'", colour);
    svg_box(out, (Box){top.x, top.y, foot.x - top.x, foot.y - top.y}, buffer_string(&bars->text));
    svg_line(out, chart_point(&bars->chart, middle, 100 * interval.low), high, "stroke='#000'");
    bars->text.length = 0;
    buffer_format(&bars->text, "%.*f", foot.x - top.x < 22 ? 0 : 1, rate);
    write_text(out, (Point){high.x, high.y - 3}, ANCHOR_MIDDLE, "font-size='9'", &bars->text);
    svg_text(out, (Point){high.x, foot.y + 14}, ANCHOR_MIDDLE, "font-size='11'",
             (Span){&letter, 1});
    bars->left += bars->width;
}

static uint64_t games_without_winner(const RaceCounts *counts) {
    return counts->draws + counts->unfinished;
}

/* A lone player's one bar says little, and would dwarf the others. */
static void draw_win_rates(const RaceRun *run, Box box, Buffer *out) {
    unsigned sets = run->sets == 1U << 1 ? run->sets : run->sets & ~(1U << 1), slots = 0;
    Bars bars = {.chart = {box, "Wins by seat", {"seat", 0, 0}, {"% of games", 1, 1}, 0}};
    for (unsigned players = 0; (players = run_next_players(sets, players));) {
        const RaceCounts *counts = &run->counts[players];
        double most = (double)games_without_winner(counts);
        if (most > 0)
            bars.chart.across.label = "seat (? is nobody: a draw, or unfinished)";
        slots += players + (most > 0) + 1;
        for (unsigned seat = 0; seat < players; seat++)
            most = fmax(most, (double)histogram_total(&counts->wins[seat]));
        most = 108 * (most / (double)counts_games(counts) + counts_precision(counts));
        bars.chart.up.most = fmax(bars.chart.up.most, fmin(most, 100));
    }
    chart_begin(&bars.chart, out);
    bars.width = 1.0 / slots;
    bars.left = bars.width / 2;
    for (unsigned players = 0; (players = run_next_players(sets, players));) {
        const RaceCounts *counts = &run->counts[players];
        uint64_t games = counts_games(counts);
        for (unsigned seat = 0; seat < players; seat++)
            draw_bar(&bars, histogram_total(&counts->wins[seat]), games, svg_colour(players - 1),
                     board_seat_letter(seat), out);
        if (games_without_winner(counts))
            draw_bar(&bars, games_without_winner(counts), games, "#aaa", '?', out);
        bars.left += bars.width;
    }
    buffer_destroy(&bars.text);
}

void race_view_svg(const RaceRun *run, Buffer *out) {
    Box map = {MARGIN, MAP_TOP, WIDTH - 2 * MARGIN, 0};
    map.height = heat_map_height(&run->board, map.width);
    double charts_top = map.y + map.height + MARGIN, half = WIDTH / 2.0;
    svg_begin(out, WIDTH, charts_top + CHART_HEIGHT + MARGIN, buffer_span(&run->board.name));
    draw_heading(run, out);
    heat_map_draw(&run->board, &run->counts[run_most_players(run->sets)], map, out);
    draw_lengths(run, (Box){0, charts_top, half, CHART_HEIGHT}, out);
    draw_win_rates(run, (Box){half, charts_top, half, CHART_HEIGHT}, out);
    svg_end(out);
}
