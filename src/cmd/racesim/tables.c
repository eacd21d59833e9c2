#include "cmd/racesim/tables.h"

#include "sim/interval.h"

#include <math.h>

enum { SHARE_PLACES = 8, MEAN_PLACES = 6 };

typedef void RowsWriter(Listing *listing, unsigned players, const RaceCounts *counts);

static void write_table(Listing *listing, const Column *columns, size_t count, RowsWriter *write) {
    const RaceRun *run = listing->run;
    listing_open_table(listing, columns, count);
    for (unsigned players = 0; (players = run_next_players(run->sets, players));)
        write(listing, players, &run->counts[players]);
    listing_close_table(listing);
}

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

void tables_wins(Listing *listing) {
    static const Column columns[] = {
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
    write_table(listing, columns, COUNT_OF(columns), write_wins);
}

static const unsigned percents[] = {1, 5, 25, 50, 75, 95, 99};

typedef struct {
    Listing *listing;
    unsigned players;
    uint64_t games, so_far;
    size_t quantiles[COUNT_OF(percents)];
} Lengths;

/* `moves` is 0 for the games that nobody won. */
static void write_length_row(Lengths *lengths, const char *outcome, size_t moves, uint64_t games) {
    if (games == 0)
        return;
    Buffer marks = {0};
    for (size_t at = 0; at < COUNT_OF(percents); at++)
        if (moves && lengths->quantiles[at] == moves)
            buffer_format(&marks, "%sp%u", marks.length ? " " : "", percents[at]);
    lengths->so_far += games;
    Table *table = listing_begin_row(lengths->listing, lengths->players);
    table_string(table, outcome);
    table_decimal(table, moves ? (double)moves : NAN, 0);
    table_count(table, games);
    table_decimal(table, (double)games / (double)lengths->games, SHARE_PLACES);
    table_decimal(table, (double)lengths->so_far / (double)lengths->games, SHARE_PLACES);
    table_text(table, buffer_span(&marks));
    listing_add_seed(lengths->listing);
    write_bounds(table, games, lengths->games);
    write_bounds(table, lengths->so_far, lengths->games);
    buffer_destroy(&marks);
}

static void write_lengths(Listing *listing, unsigned players, const RaceCounts *counts) {
    Histogram won = counts_lengths(counts);
    Lengths lengths = {.listing = listing, .players = players, .games = counts_games(counts)};
    for (size_t at = 0; at < COUNT_OF(percents); at++)
        lengths.quantiles[at] = histogram_quantile(&won, percents[at]);
    for (size_t moves = 0; moves < won.size; moves++)
        write_length_row(&lengths, "won", moves, won.counts[moves]);
    write_length_row(&lengths, "draw", 0, counts->draws);
    write_length_row(&lengths, "unfinished", 0, counts->unfinished);
    histogram_destroy(&won);
}

void tables_lengths(Listing *listing) {
    static const Column columns[] = {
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
    write_table(listing, columns, COUNT_OF(columns), write_lengths);
}

static void write_visits(Listing *listing, unsigned players, const RaceCounts *counts) {
    uint64_t games = counts_games(counts);
    for (const Square *square = listing->run->board.start; square; square = square->next) {
        uint64_t visits = histogram_count(&counts->visits, square->number);
        Table *table = listing_begin_row(listing, players);
        table_count(table, square->number);
        table_count(table, games);
        table_count(table, visits);
        table_decimal(table, (double)visits / (double)games, MEAN_PLACES);
        listing_add_seed(listing);
    }
}

void tables_visits(Listing *listing) {
    static const Column columns[] = {
        LISTING_COLUMNS,
        {"square", COLUMN_NUMBERS, 0},
        {"games", COLUMN_NUMBERS, 0},
        {"visits", COLUMN_NUMBERS, 0},
        {"mean_visits", COLUMN_NUMBERS, 0},
        {"seed", COLUMN_NUMBERS, 0},
    };
    write_table(listing, columns, COUNT_OF(columns), write_visits);
}
