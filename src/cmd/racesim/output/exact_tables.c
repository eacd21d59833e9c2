#include "cmd/racesim/output/exact_tables.h"

#include "cmd/racesim/output/table_parts.h"

#include <math.h>

enum { PLACES = 10 };
static const double LAST_PLACE = 1e-10;

/* The bound is rounded up, and covers the rounding of the figures beside it. */
static void write_odds(Listing *listing, unsigned players, Span seat, Odds odds) {
    Table *table = listing_begin_row(listing, players);
    table_text(table, seat);
    table_decimal(table, odds.rate, PLACES);
    table_decimal(table, odds.mean_length, PLACES);
    table_decimal(table, ceil(odds.error / LAST_PLACE + 0.5) * LAST_PLACE, PLACES);
}

static void write_wins(Listing *listing, unsigned players, const Solution *solution) {
    for (unsigned seat = 0; seat < players; seat++)
        write_odds(listing, players, (Span){&(char){board_seat_letter(seat)}, 1},
                   solution->seats[seat]);
    write_odds(listing, players, span_of("all"), solution->all);
    if (solution->draw.rate > 0)
        write_odds(listing, players, span_of("draw"), solution->draw);
    if (solution->endless.rate > 0)
        write_odds(listing, players, span_of("unfinished"), solution->endless);
}

static void write_length(Listing *listing, unsigned players, const char *outcome, size_t length,
                         double share, double so_far, const Quantiles *quantiles) {
    if (share <= 0)
        return;
    Table *table = listing_begin_row(listing, players);
    table_string(table, outcome);
    table_decimal(table, length ? (double)length : NAN, 0);
    table_decimal(table, share, PLACES);
    table_decimal(table, so_far, PLACES);
    table_parts_quantiles(table, quantiles, length);
}

/* The rows end where all longer games together would not show in the last place. */
static void write_lengths(Listing *listing, unsigned players, const Solution *solution) {
    const Distribution *lengths = &solution->lengths;
    Quantiles quantiles = table_parts_find_quantiles(lengths);
    double so_far = 0, won = solution->all.rate, drawn = solution->draw.rate;
    for (size_t length = 0; length < lengths->count && won - so_far > LAST_PLACE / 2; length++) {
        so_far += lengths->shares[length];
        write_length(listing, players, "won", length, lengths->shares[length], so_far, &quantiles);
    }
    write_length(listing, players, "draw", 0, drawn, won + drawn, &quantiles);
    write_length(listing, players, "unfinished", 0, solution->endless.rate,
                 won + drawn + solution->endless.rate, &quantiles);
}

static void write_visits(Listing *listing, unsigned players, const Solution *solution) {
    const Board *board = &listing->run->board;
    double total = 0;
    for (uint32_t square = 0; square <= board_last_square(board); square++)
        total += solution->visits[square];
    for (uint32_t square = 0; square <= board_last_square(board); square++) {
        Table *table = listing_begin_row(listing, players);
        table_count(table, square);
        table_text(table, board_label(board, board_square(board, square)));
        table_decimal(table, solution->visits[square] / total, PLACES);
        table_decimal(table, rules_are_endless(&board->rules) ? NAN : solution->visits[square],
                      PLACES);
    }
}

static void write_summary(Listing *listing, unsigned players, const Solution *solution) {
    double rates[BOARD_MOST_PLAYERS] = {0};
    for (unsigned seat = 0; seat < players; seat++)
        rates[seat] = solution->seats[seat].rate;
    table_parts_summary(listing, players, &solution->lengths, rates, solution->draw.rate, PLACES);
}

static void write_rules(Listing *listing, unsigned players, const Solution *solution) {
    Table *table = NULL;
    for (size_t act = 0; (table = table_parts_next_act(listing, players, &act)); act++)
        table_decimal(table, solution->acts[act], PLACES);
}

static const Column wins_columns[] = {
    LISTING_COLUMNS,
    {"seat", COLUMN_WORDS, 0},
    {"win_rate", COLUMN_NUMBERS, 0},
    {"mean_moves", COLUMN_NUMBERS, 0},
    {"error_bound", COLUMN_NUMBERS, 0},
};

static const Column lengths_columns[] = {
    LISTING_COLUMNS,
    {"outcome", COLUMN_WORDS, 0},
    {"moves", COLUMN_NUMBERS, 0},
    {"share", COLUMN_NUMBERS, 0},
    {"cumulative", COLUMN_NUMBERS, 0},
    {"quantiles", COLUMN_WORDS, 0},
};

static const Column visits_columns[] = {
    LISTING_COLUMNS,
    {"square", COLUMN_NUMBERS, 0},
    {"label", COLUMN_WORDS, 0},
    {"share", COLUMN_NUMBERS, 0},
    {"mean_visits", COLUMN_NUMBERS, 0},
};

static const Column summary_columns[] = {LISTING_COLUMNS, SUMMARY_COLUMNS};

static const Column rules_columns[] = {
    LISTING_COLUMNS, {"rule", COLUMN_WORDS, 0}, {"mean_acts", COLUMN_NUMBERS, 0}};

void exact_tables_write(Listing *listing, const Solution *solutions) {
    static const struct {
        const Column *columns;
        size_t count;
        void (*write)(Listing *listing, unsigned players, const Solution *solution);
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
        tables[run->table].write(listing, players, &solutions[players]);
    listing_close_table(listing);
}
