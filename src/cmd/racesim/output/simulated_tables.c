#include "cmd/racesim/output/simulated_tables.h"

#include "cmd/racesim/output/table_parts.h"
#include "sim/interval.h"

#include <math.h>
#include <stdlib.h>

enum { SHARE_PLACES = 8, MEAN_PLACES = 6 };

static void write_bounds(Table *table, uint64_t count, uint64_t games) {
    Interval interval = interval_of_share(count, games);
    table_bounds(table, interval.low, interval.high, SHARE_PLACES);
}

/* `moves` is empty for the games that nobody won. */
static void write_wins_row(Listing *listing, unsigned players, Span seat, uint64_t wins,
                           const Histogram *moves) {
    uint64_t games = counts_games(&listing->run->counts[players]);
    Table *table = listing_begin_row(listing, players);
    table_text(table, seat);
    table_count(table, games);
    table_count(table, wins);
    table_decimal(table, (double)wins / (double)games, SHARE_PLACES);
    table_decimal(table, interval_of_share(wins, games).half_width, SHARE_PLACES);
    table_decimal(table, histogram_mean(moves), MEAN_PLACES);
    table_decimal(table, histogram_mean_interval(moves), MEAN_PLACES);
    listing_add_seed(listing);
    write_bounds(table, wins, games);
}

static void write_wins(Listing *listing, unsigned players, const RaceCounts *counts) {
    Histogram lengths = counts_lengths(counts), none = {0};
    for (unsigned seat = 0; seat < players; seat++)
        write_wins_row(listing, players, (Span){&(char){board_seat_letter(seat)}, 1},
                       histogram_total(&counts->wins[seat]), &counts->wins[seat]);
    write_wins_row(listing, players, span_of("all"), histogram_total(&lengths), &lengths);
    if (counts->draws)
        write_wins_row(listing, players, span_of("draw"), counts->draws, &none);
    if (counts->unfinished)
        write_wins_row(listing, players, span_of("unfinished"), counts->unfinished, &none);
    histogram_destroy(&lengths);
}

typedef struct {
    Listing *listing;
    unsigned players;
    uint64_t games, so_far;
    Quantiles quantiles;
} Lengths;

/* `moves` is 0 for the games that nobody won. */
static void write_length_row(Lengths *lengths, const char *outcome, size_t moves, uint64_t games) {
    if (games == 0)
        return;
    lengths->so_far += games;
    Table *table = listing_begin_row(lengths->listing, lengths->players);
    table_string(table, outcome);
    table_decimal(table, moves ? (double)moves : NAN, 0);
    table_count(table, games);
    table_decimal(table, (double)games / (double)lengths->games, SHARE_PLACES);
    table_decimal(table, (double)lengths->so_far / (double)lengths->games, SHARE_PLACES);
    table_parts_quantiles(table, &lengths->quantiles, moves);
    listing_add_seed(lengths->listing);
    write_bounds(table, games, lengths->games);
    write_bounds(table, lengths->so_far, lengths->games);
}

static void write_lengths(Listing *listing, unsigned players, const RaceCounts *counts) {
    Histogram won = counts_lengths(counts);
    Lengths lengths = {.listing = listing, .players = players, .games = counts_games(counts)};
    Distribution weights = summary_weights(&won);
    lengths.quantiles = table_parts_find_quantiles(&weights);
    free(weights.shares);
    for (size_t moves = 0; moves < won.size; moves++)
        write_length_row(&lengths, "won", moves, won.counts[moves]);
    write_length_row(&lengths, "draw", 0, counts->draws);
    write_length_row(&lengths, "unfinished", 0, counts->unfinished);
    histogram_destroy(&won);
}

static void write_visits(Listing *listing, unsigned players, const RaceCounts *counts) {
    const Board *board = &listing->run->board;
    uint64_t games = counts_games(counts), total = histogram_total(&counts->visits);
    for (uint32_t square = 0; square <= board_last_square(board); square++) {
        uint64_t visits = histogram_count(&counts->visits, square);
        Table *table = listing_begin_row(listing, players);
        table_count(table, square);
        table_count(table, games);
        table_count(table, visits);
        table_decimal(table, (double)visits / (double)games, MEAN_PLACES);
        listing_add_seed(listing);
        table_text(table, board_label(board, board_square(board, square)));
        table_decimal(table, total ? (double)visits / (double)total : NAN, SHARE_PLACES);
    }
}

static void write_summary(Listing *listing, unsigned players, const RaceCounts *counts) {
    uint64_t games = counts_games(counts);
    Histogram won = counts_lengths(counts);
    Distribution lengths = summary_weights(&won);
    double rates[BOARD_MOST_PLAYERS] = {0};
    for (unsigned seat = 0; seat < players; seat++)
        rates[seat] = (double)histogram_total(&counts->wins[seat]) / (double)games;
    table_count(table_parts_summary(listing, players, &lengths, rates,
                                    (double)counts->draws / (double)games, MEAN_PLACES),
                games);
    listing_add_seed(listing);
    histogram_destroy(&won);
    free(lengths.shares);
}

/* On an endless loop the mean is for one move, and every move is a visit. */
static void write_rules(Listing *listing, unsigned players, const RaceCounts *counts) {
    uint64_t games = counts_games(counts);
    uint64_t trials =
        rules_are_endless(&listing->run->board.rules) ? histogram_total(&counts->visits) : games;
    Table *table = NULL;
    for (size_t act = 0; (table = table_parts_next_act(listing, players, &act)); act++) {
        uint64_t acts = histogram_count(&counts->acts, act);
        table_count(table, games);
        table_count(table, acts);
        table_decimal(table, (double)acts / (double)trials, MEAN_PLACES);
        listing_add_seed(listing);
    }
}

static const Column wins_columns[] = {
    LISTING_COLUMNS,
    {"seat", COLUMN_WORDS, 0},
    {"games", COLUMN_NUMBERS, 0},
    {"wins", COLUMN_NUMBERS, 0},
    {"win_rate", COLUMN_NUMBERS, 0},
    {"win_rate_ci", COLUMN_NUMBERS, 0},
    {"mean_moves", COLUMN_NUMBERS, 0},
    {"mean_moves_ci", COLUMN_NUMBERS, 0},
    {"seed", COLUMN_NUMBERS, 0},
    {"win_rate_low", COLUMN_NUMBERS, 0},
    {"win_rate_high", COLUMN_NUMBERS, 0},
};

static const Column lengths_columns[] = {
    LISTING_COLUMNS,
    {"outcome", COLUMN_WORDS, 0},
    {"moves", COLUMN_NUMBERS, 0},
    {"games", COLUMN_NUMBERS, 0},
    {"share", COLUMN_NUMBERS, 0},
    {"cumulative", COLUMN_NUMBERS, 0},
    {"quantiles", COLUMN_WORDS, 0},
    {"seed", COLUMN_NUMBERS, 0},
    {"share_low", COLUMN_NUMBERS, 0},
    {"share_high", COLUMN_NUMBERS, 0},
    {"cumulative_low", COLUMN_NUMBERS, 0},
    {"cumulative_high", COLUMN_NUMBERS, 0},
};

static const Column visits_columns[] = {
    LISTING_COLUMNS,
    {"square", COLUMN_NUMBERS, 0},
    {"games", COLUMN_NUMBERS, 0},
    {"visits", COLUMN_NUMBERS, 0},
    {"mean_visits", COLUMN_NUMBERS, 0},
    {"seed", COLUMN_NUMBERS, 0},
    {"label", COLUMN_WORDS, 0},
    {"share", COLUMN_NUMBERS, 0},
};

static const Column summary_columns[] = {
    LISTING_COLUMNS, SUMMARY_COLUMNS, {"games", COLUMN_NUMBERS, 0}, {"seed", COLUMN_NUMBERS, 0}};

static const Column rules_columns[] = {
    LISTING_COLUMNS,
    {"rule", COLUMN_WORDS, 0},
    {"games", COLUMN_NUMBERS, 0},
    {"acts", COLUMN_NUMBERS, 0},
    {"mean_acts", COLUMN_NUMBERS, 0},
    {"seed", COLUMN_NUMBERS, 0},
};

void simulated_tables_write(Listing *listing) {
    static const struct {
        const Column *columns;
        size_t count;
        void (*write)(Listing *listing, unsigned players, const RaceCounts *counts);
    } tables[] = {
        [RUN_WINS] = {wins_columns, COUNT_OF(wins_columns), write_wins},
        [RUN_LENGTHS] = {lengths_columns, COUNT_OF(lengths_columns), write_lengths},
        [RUN_VISITS] = {visits_columns, COUNT_OF(visits_columns), write_visits},
        [RUN_SUMMARY] = {summary_columns, COUNT_OF(summary_columns), write_summary},
        [RUN_RULES] = {rules_columns, COUNT_OF(rules_columns), write_rules},
    };
    const RaceRun *run = listing->run;
    listing_open_table(listing, tables[run->table].columns, tables[run->table].count);
    for (unsigned players = 0; (players = run_next_players(run->sets, players));)
        tables[run->table].write(listing, players, &run->counts[players]);
    listing_close_table(listing);
}
