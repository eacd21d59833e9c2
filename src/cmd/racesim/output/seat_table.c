#include "cmd/racesim/output/seat_table.h"

#include "cli/output.h"
#include "sim/interval.h"

#include <math.h>

enum { MOST_PLACES = 6 };

typedef struct {
    Table table;
    Column columns[TABLE_MOST_COLUMNS];
    size_t column_count;
    unsigned seats;
    bool has_draws, has_unfinished;
    double precision; /* of the shares, in percent */
    int places;       /* that show the first digit of that, and one at least */
    Buffer cell;
} SeatTable;

static void add_column(SeatTable *summary, const char *name) {
    summary->columns[summary->column_count++] = (Column){name, COLUMN_NUMBERS, 0};
}

/* How far the true rate may be from the share that is shown, on the farther side. */
static double error_of(uint64_t count, uint64_t games) {
    Interval interval = interval_of_share(count, games);
    double share = (double)count / (double)games;
    return fmax(share - interval.low, interval.high - share);
}

static double largest_error(const RaceCounts *counts) {
    uint64_t games = counts_games(counts);
    double error = fmax(error_of(counts->draws, games), error_of(counts->unfinished, games));
    for (unsigned seat = 0; seat < BOARD_MOST_PLAYERS; seat++)
        error = fmax(error, error_of(histogram_total(&counts->wins[seat]), games));
    return error;
}

static void lay_out(SeatTable *summary, const RaceRun *run) {
    static const char *const seats[] = {"A", "B", "C", "D", "E", "F", "G", "H"};
    for (unsigned players = 0; (players = run_next_players(run->sets, players));) {
        const RaceCounts *counts = &run->counts[players];
        double precision = 100 * largest_error(counts);
        summary->precision = precision > summary->precision ? precision : summary->precision;
        summary->has_draws |= counts->draws > 0;
        summary->has_unfinished |= counts->unfinished > 0;
    }
    summary->places = 1;
    for (double shifted = 10 * summary->precision; shifted < 1 && summary->places < MOST_PLACES;
         summary->places++)
        shifted *= 10;
    add_column(summary, "players");
    add_column(summary, "games");
    for (unsigned seat = 0; seat < summary->seats; seat++)
        add_column(summary, seats[seat]);
    if (summary->has_draws)
        add_column(summary, "draw");
    if (summary->has_unfinished)
        add_column(summary, "unfinished");
    add_column(summary, "winner");
}

/* `moves` is NULL for the games that nobody won. */
static void write_share(SeatTable *summary, const Histogram *moves, uint64_t count,
                        uint64_t games) {
    Buffer *cell = &summary->cell;
    cell->length = 0;
    if (moves && count)
        buffer_format(cell, "%.*f ", summary->places + 1, histogram_mean(moves));
    buffer_format(cell, "%s%.*f%%%s", moves ? "(" : "", summary->places,
                  100 * (double)count / (double)games, moves ? ")" : "");
    table_text(&summary->table, buffer_span(cell));
}

static void write_row(SeatTable *summary, unsigned players, const RaceCounts *counts) {
    uint64_t games = counts_games(counts);
    table_count(&summary->table, players);
    table_count(&summary->table, games);
    for (unsigned seat = 0; seat < summary->seats; seat++)
        if (seat < players)
            write_share(summary, &counts->wins[seat], histogram_total(&counts->wins[seat]), games);
        else
            table_string(&summary->table, "");
    if (summary->has_draws)
        write_share(summary, NULL, counts->draws, games);
    if (summary->has_unfinished)
        write_share(summary, NULL, counts->unfinished, games);
    Histogram lengths = counts_lengths(counts);
    table_decimal(&summary->table, histogram_mean(&lengths), summary->places + 1);
    histogram_destroy(&lengths);
}

void seat_table_write(Listing *listing) {
    const RaceRun *run = listing->run;
    SeatTable summary = {.seats = run_most_players(run->sets)};
    lay_out(&summary, run);
    if (!listing->style.no_header)
        output_format("Mean %s to win (and share of wins, to within %.*f%%) for each seat:\n",
                      run_unit_names[run->unit], summary.places, summary.precision);
    table_init(&summary.table, listing->style, TABLE_FITTED, summary.columns, summary.column_count);
    for (unsigned players = 0; (players = run_next_players(run->sets, players));)
        write_row(&summary, players, &run->counts[players]);
    table_finish(&summary.table);
    buffer_destroy(&summary.cell);
    listing->begun = true;
}
