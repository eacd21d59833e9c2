#include "cmd/mayhem-ref/stats/tables.h"

#include "base/memory.h"
#include "cli/message.h"
#include "mayhem/format/notation.h"
#include "sim/interval.h"

#include <math.h>

void stats_write_totals(const LogStats *stats) {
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

PlayerRow *stats_rank_players(const LogStats *stats) {
    const Standings *standings = &stats->standings;
    Rating *ratings = standings_rate(standings, stats->anchor);
    PlayerRow *rows = memory_allocate(standings->names.count, sizeof *rows);
    for (uint32_t at = 0; at < standings->names.count; at++)
        rows[at] =
            (PlayerRow){at, names_get(&standings->names, at), standings->of_name[at], ratings[at]};
    qsort(rows, standings->names.count, sizeof *rows, by_rating_then_name);
    free(ratings);
    return rows;
}

void stats_write_players(const LogStats *stats) {
    static const Column columns[] = {{"name", COLUMN_WORDS, 0},
                                     SCORE_COLUMNS,
                                     {"elo", COLUMN_NUMBERS, 0},
                                     {"elo_ci", COLUMN_NUMBERS, 0},
                                     {"win_share_low", COLUMN_NUMBERS, 0},
                                     {"win_share_high", COLUMN_NUMBERS, 0}};
    PlayerRow *rows = stats_rank_players(stats);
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

void stats_write_seats(const LogStats *stats) {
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
