/* stats: totals, scores and ratings, from logs alone. */
#include "base/memory.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cmd/mayhem-ref/logs.h"
#include "cmd/mayhem-ref/verbs.h"
#include "mayhem/format/notation.h"
#include "mayhem/rules/standings.h"
#include "sim/interval.h"

#include <math.h>

enum { TOTALS_TABLE, PLAYERS_TABLE, SEATS_TABLE, ALL_TABLES };

static const char *const table_names[] = {"totals", "players", "seats", NULL};
static const Option option_table = {
    0, "table", "NAME", "totals, players or seats (default: all in text, otherwise players)"};
static const Option option_anchor = {0, "anchor", "NAME",
                                     "rate against this player, not against the mean of all"};

typedef struct {
    Standings standings;
    uint64_t illegal;
    uint32_t anchor;
    TableStyle style;
} LogStats;

typedef struct {
    Span name;
    Score score;
    Rating rating;
} PlayerRow;

static Span name_of(const LogReader *log, Seat seat) {
    return log->names[seat].length ? buffer_span(&log->names[seat])
                                   : span_of(mayhem_seat_names[seat]);
}

static Status count_game(const LogReader *log, void *context) {
    LogStats *stats = context;
    Span names[SEATS];
    for (Seat seat = 0; seat < SEATS; seat++)
        names[seat] = name_of(log, seat);
    if (log->refusal)
        stats->illegal++;
    else
        standings_add(&stats->standings, &log->game, names);
    return logs_explain(logs_refused_place(log), log->refusal);
}

static void write_totals(const LogStats *stats) {
    static const Column columns[] = {{"games_played", COLUMN_NUMBERS, 0},
                                     {"won", COLUMN_NUMBERS, 0},
                                     {"drawn", COLUMN_NUMBERS, 0},
                                     {"open", COLUMN_NUMBERS, 0},
                                     {"illegal", COLUMN_NUMBERS, 0}};
    const Standings *standings = &stats->standings;
    Table table;
    table_init(&table, stats->style, TABLE_FITTED, columns, COUNT_OF(columns));
    table_count(&table, standings->wins + standings->draws);
    table_count(&table, standings->wins);
    table_count(&table, standings->draws);
    table_count(&table, standings->open);
    table_count(&table, stats->illegal);
    table_finish(&table);
}

#define SCORE_COLUMNS                                                                      \
    {"games", COLUMN_NUMBERS, 0}, {"won", COLUMN_NUMBERS, 0}, {"lost", COLUMN_NUMBERS, 0}, \
        {"drawn", COLUMN_NUMBERS, 0}, {"resigned", COLUMN_NUMBERS, 0},                     \
        {"win_share", COLUMN_NUMBERS, 0}, {                                                \
        "win_share_ci", COLUMN_NUMBERS, 0                                                  \
    }

static void add_score(Table *table, Score score) {
    table_count(table, score.games);
    table_count(table, score.won);
    table_count(table, score.lost);
    table_count(table, score.drawn);
    table_count(table, score.resigned);
    table_decimal(table, (double)score.won / (double)score.games, 4);
    table_decimal(table, interval_of_share(score.won, score.games).half_width, 4);
}

static void add_share_bounds(Table *table, Score score) {
    Interval interval = interval_of_share(score.won, score.games);
    table_bounds(table, interval.low, interval.high, 4);
}

/* The rating as it is shown: rounded to a whole number, and never -0. A missing one sorts last. */
static double shown_elo(const PlayerRow *row) {
    return isnan(row->rating.elo) ? -INFINITY : round(row->rating.elo) + 0.0;
}

static int by_rating_then_name(const void *first_row, const void *second_row) {
    const PlayerRow *first = first_row, *second = second_row;
    if (shown_elo(first) != shown_elo(second))
        return shown_elo(first) < shown_elo(second) ? 1 : -1;
    bool shorter = first->name.length < second->name.length;
    int order =
        memcmp(first->name.text, second->name.text, (shorter ? first : second)->name.length);
    return order ? order : shorter ? -1 : 1;
}

static PlayerRow *rank_players(const Standings *standings, uint32_t anchor) {
    Rating *ratings = standings_rate(standings, anchor);
    PlayerRow *rows = memory_allocate(standings->names.count, sizeof *rows);
    for (uint32_t at = 0; at < standings->names.count; at++)
        rows[at] =
            (PlayerRow){names_get(&standings->names, at), standings->of_name[at], ratings[at]};
    qsort(rows, standings->names.count, sizeof *rows, by_rating_then_name);
    free(ratings);
    return rows;
}

static void write_players(const LogStats *stats) {
    static const Column columns[] = {{"name", COLUMN_WORDS, 0},
                                     SCORE_COLUMNS,
                                     {"elo", COLUMN_NUMBERS, 0},
                                     {"elo_ci", COLUMN_NUMBERS, 0},
                                     {"win_share_low", COLUMN_NUMBERS, 0},
                                     {"win_share_high", COLUMN_NUMBERS, 0}};
    PlayerRow *rows = rank_players(&stats->standings, stats->anchor);
    Table table;
    if (stats->standings.names.count > RATING_MOST_INTERVALS)
        message_notice(NOWHERE, "over %d names, so elo_ci is left out", RATING_MOST_INTERVALS);
    table_init(&table, stats->style, TABLE_FITTED, columns, COUNT_OF(columns));
    for (const PlayerRow *row = rows; row < rows + stats->standings.names.count; row++) {
        table_text(&table, row->name);
        add_score(&table, row->score);
        table_decimal(&table, shown_elo(row), 0);
        table_decimal(&table, row->rating.interval, 0);
        add_share_bounds(&table, row->score);
    }
    table_finish(&table);
    free(rows);
}

static void write_seats(const LogStats *stats) {
    static const Column columns[] = {{"players", COLUMN_NUMBERS, 0},
                                     {"seat", COLUMN_WORDS, 0},
                                     SCORE_COLUMNS,
                                     {"win_share_low", COLUMN_NUMBERS, 0},
                                     {"win_share_high", COLUMN_NUMBERS, 0}};
    Table table;
    table_init(&table, stats->style, TABLE_FITTED, columns, COUNT_OF(columns));
    for (int players = LEAST_PLAYERS; players <= SEATS; players++)
        for (Seat seat = 0; seat < players && stats->standings.of_seat[players][0].games; seat++) {
            table_count(&table, (uint64_t)players);
            table_string(&table, mayhem_seat_names[seat]);
            add_score(&table, stats->standings.of_seat[players][seat]);
            add_share_bounds(&table, stats->standings.of_seat[players][seat]);
        }
    table_finish(&table);
}

static void write_tables(const LogStats *stats, int chosen) {
    static void (*const writers[])(const LogStats *) = {write_totals, write_players, write_seats};
    const Standings *standings = &stats->standings;
    if (chosen != ALL_TABLES) {
        writers[chosen](stats);
    } else if (standings->names.count) {
        for (int table = 0; table < ALL_TABLES; table++) {
            output_format("%s", table ? "\n" : "");
            writers[table](stats);
        }
    } else if (standings->open || stats->illegal) {
        write_totals(stats);
    }
}

static Status find_anchor(LogStats *stats, const char *name) {
    const Names *names = &stats->standings.names;
    stats->anchor = name ? names_find(names, span_of(name)) : RATING_NO_ANCHOR;
    if (!name || stats->anchor != NAMES_ABSENT)
        return STATUS_DONE;
    return message_error(STATUS_INVALID, NOWHERE,
                         "--anchor is '%s'; expected the name of a player in a finished game",
                         name);
}

static Status run(const Arguments *arguments) {
    LogStats stats = {.style = options_table_style(arguments, TABLE_TEXT)};
    int chosen = arguments_choice(arguments, &option_table, table_names,
                                  stats.style.format == TABLE_TEXT ? ALL_TABLES : PLAYERS_TABLE);
    Status status = logs_visit(arguments, (LogVisitor){NULL, count_game, &stats});
    if (status < STATUS_INVALID)
        status = status_highest(
            status, find_anchor(&stats, arguments_text(arguments, &option_anchor, NULL)));
    if (status < STATUS_INVALID)
        write_tables(&stats, chosen);
    standings_destroy(&stats.standings);
    return status;
}

const Verb verb_stats = {
    .name = "stats",
    .operands = "[FILE...]",
    .summary = "Count the games, wins, losses and draws in logs, and rate the players.",
    .example = "mayhem-ref match greedy random | mayhem-ref stats",
    .options = (const Option *const[]){&option_table, &option_anchor, &option_output,
                                       &option_no_header, NULL},
    .run = run,
};
