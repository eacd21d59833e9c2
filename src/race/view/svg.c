#include "race/view/svg.h"

#include "base/memory.h"
#include "draw/chart.h"
#include "race/format/board_writer.h"
#include "race/view/board_picture.h"
#include "race/view/layout.h"
#include "sim/interval.h"

#include <inttypes.h>
#include <math.h>

enum { WIDTH = 960, MARGIN = 24, MAP_TOP = 124, CHART_HEIGHT = 320, LONGEST_LINE = 135 };
enum { LINE_HEIGHT = 18, TITLE_HEIGHT = 58 };
enum { SHOWN_PERCENT = 99, MOST_BINS = 2000 };

/* Writes the text and empties it. */
static void write_text(Buffer *out, Point at, Anchor anchor, const char *style, Buffer *text) {
    svg_text(out, at, anchor, style, buffer_span(text));
    text->length = 0;
}

static void add_players(Buffer *text, unsigned players) {
    buffer_format(text, "%u player%s", players, players == 1 ? "" : "s");
}

/* Returns the baseline of the line after the last. */
static double draw_wrapped(Span text, Point at, double foot, Buffer *out) {
    while (text.length && at.y < foot) {
        svg_text(out, at, ANCHOR_START, "fill='#555'", layout_take_line(&text, LONGEST_LINE));
        at.y += LINE_HEIGHT;
    }
    return at.y;
}

static void draw_title(const Board *board, Buffer *out) {
    svg_text(out, (Point){MARGIN, 36}, ANCHOR_START, "font-size='22' font-weight='bold'",
             buffer_span(&board->name));
}

static void draw_heading(const RaceRun *run, Buffer *out) {
    Buffer text = {0};
    draw_title(&run->board, out);
    buffer_format(&text, "seed %" PRIu64 "; ", run->seed);
    if (run->set.length)
        buffer_format(&text, "set %.*s; ", SPAN_SHOWN(buffer_span(&run->set)));
    board_describe(&run->board, &text);
    draw_wrapped(buffer_span(&text), (Point){MARGIN, TITLE_HEIGHT}, MAP_TOP - 24, out);
    text.length = 0;
    unsigned players = run_most_players(run->sets);
    buffer_format(&text, "%s, over %" PRIu64 " games of ",
                  rules_are_endless(&run->board.rules)
                      ? "Percentage of moves that end on each square"
                      : "Landings in a game",
                  counts_games(&run->counts[players]));
    add_players(&text, players);
    write_text(out, (Point){MARGIN, MAP_TOP - 12}, ANCHOR_START,
               "font-size='14' font-weight='bold'", &text);
    buffer_destroy(&text);
}

/* The percentage of games at each length, averaged over bins where there are more lengths than
 * pixels. No bin begins before the shortest game. */
static double *length_shares(const RaceCounts *counts, size_t count) {
    Histogram lengths = counts_lengths(counts);
    double *shares = memory_allocate(count, sizeof *shares), games = (double)counts_games(counts);
    for (size_t first = histogram_quantile(&lengths, 0), bin = count / MOST_BINS + 1; first < count;
         first += bin) {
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
                   "Game length",
                   {run->unit == LENGTH_TURNS ? "the winner's turns" : "the winner's moves",
                    (double)longest, 1},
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
    map.height = board_picture_height(&run->board, map.width);
    double charts_top = map.y + map.height + MARGIN, half = WIDTH / 2.0;
    bool has_charts = !rules_are_endless(&run->board.rules);
    svg_begin(out, WIDTH, charts_top + (has_charts ? CHART_HEIGHT + MARGIN : 0),
              buffer_span(&run->board.name));
    draw_heading(run, out);
    board_picture_draw(&run->board, &run->counts[run_most_players(run->sets)], map, out);
    if (has_charts) {
        draw_lengths(run, (Box){0, charts_top, half, CHART_HEIGHT}, out);
        draw_win_rates(run, (Box){half, charts_top, half, CHART_HEIGHT}, out);
    }
    svg_end(out);
}

void race_view_board_svg(const Board *board, Buffer *out) {
    Box map = {MARGIN, TITLE_HEIGHT, WIDTH - 2 * MARGIN,
               board_picture_height(board, WIDTH - 2 * MARGIN)};
    Buffer rules = {0}, caption = {0};
    buffer_add_string(&rules, "Rules: ");
    board_describe(board, &rules);
    buffer_add_byte(&rules, '\n');
    board_describe_decks(board, &rules);
    double foot = draw_wrapped(buffer_span(&rules), (Point){MARGIN, map.y + map.height + MARGIN},
                               INFINITY, &caption);
    svg_begin(out, WIDTH, foot, buffer_span(&board->name));
    draw_title(board, out);
    board_picture_draw(board, NULL, map, out);
    buffer_add(out, buffer_span(&caption));
    svg_end(out);
    buffer_destroy(&rules);
    buffer_destroy(&caption);
}
