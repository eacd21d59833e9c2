/* racesim exact: the odds from the Markov chain, without playing. */
#include "race/exact/exact.h"
#include "cli/options.h"
#include "cli/progress.h"
#include "cmd/racesim/listing.h"
#include "cmd/racesim/load.h"
#include "cmd/racesim/verbs.h"

#include <math.h>

enum { PLACES = 10 };
static const double LAST_PLACE = 1e-10, GIGABYTE = 1e9;
static const uint64_t DEFAULT_MEMORY = 2000000000;

static const Option option_memory = {0, "memory", "BYTES",
                                     "the most that solving may need, such as 8G (default: 2G)"};

typedef struct {
    Listing listing;
    double memory;
} Job;

static Status check_effort(const RaceRun *run, unsigned players, double memory, const char *file) {
    CompiledBoard compiled;
    compiled_board_init(&compiled, &run->board, players);
    Effort effort = exact_effort(&compiled);
    compiled_board_destroy(&compiled);
    if (effort.bytes <= memory)
        return STATUS_DONE;
    Buffer need = {0};
    if (isfinite(effort.bytes))
        buffer_format(
            &need, "which may need %.*f GB where --memory is %.3g GB; raise that, lower -p, or",
            effort.bytes < 100 * GIGABYTE ? 3 : 0, effort.bytes / GIGABYTE, memory / GIGABYTE);
    else
        buffer_add_string(&need, "too many to solve in any memory; lower -p, or");
    message_error(STATUS_INVALID, (Place){file, 0},
                  "with %u player%s there are up to %.2g states, %s simulate with 'racesim -p %u "
                  "--precision 0.0001'",
                  players, players == 1 ? "" : "s", effort.states, buffer_string(&need), players);
    buffer_destroy(&need);
    return STATUS_INVALID;
}

static void show_progress(void *context, uint64_t done, uint64_t total) {
    uint64_t *counted = context;
    progress_add(done - *counted);
    *counted = done;
    if (total)
        progress_set_remaining(total - done);
}

static Status solve(const RaceRun *run, unsigned players, Solution *solution, const char *file) {
    CompiledBoard compiled;
    uint64_t counted = 0;
    compiled_board_init(&compiled, &run->board, players);
    progress_begin("states", 0);
    bool solved = exact_solve(&compiled, solution, show_progress, &counted);
    progress_end();
    compiled_board_destroy(&compiled);
    return solved ? STATUS_DONE
                  : message_error(STATUS_INVALID, (Place){file, 0},
                                  "with %u player%s, play can circle for too long to be solved; "
                                  "simulate with 'racesim -p %u'",
                                  players, players == 1 ? "" : "s", players);
}

/* The bound is rounded up, and covers the rounding of the figures beside it. */
static void write_row(Listing *listing, unsigned players, Span seat, Odds odds) {
    Table *table = listing_begin_row(listing, players);
    table_text(table, seat);
    table_decimal(table, odds.rate, PLACES);
    table_decimal(table, odds.mean_moves, PLACES);
    table_decimal(table, ceil(odds.error / LAST_PLACE + 0.5) * LAST_PLACE, PLACES);
}

static void write_rows(Listing *listing, unsigned players, const Solution *solution) {
    for (unsigned seat = 0; seat < players; seat++)
        write_row(listing, players, (Span){&(char){board_seat_letter(seat)}, 1},
                  solution->seats[seat]);
    write_row(listing, players, span_of("all"), solution->all);
    if (solution->draw.rate > 0)
        write_row(listing, players, span_of("draw"), solution->draw);
    if (solution->endless.rate > 0)
        write_row(listing, players, span_of("unfinished"), solution->endless);
}

static void write_solutions(Listing *listing, const RaceRun *run, const Solution *solutions) {
    static const Column columns[] = {
        LISTING_COLUMNS,
        {"seat", COLUMN_WORDS, 0},
        {"win_rate", COLUMN_NUMBERS, 0},
        {"mean_moves", COLUMN_NUMBERS, 0},
        {"error_bound", COLUMN_NUMBERS, 0},
    };
    listing_begin(listing, run, false);
    listing_open_table(listing, columns, COUNT_OF(columns));
    for (unsigned players = 0; (players = run_next_players(run->sets, players));)
        write_rows(listing, players, &solutions[players]);
    listing_close_table(listing);
}

static Status solve_run(RaceRun *run, const char *file, void *context) {
    Job *job = context;
    Solution solutions[BOARD_MOST_PLAYERS + 1] = {0};
    for (unsigned players = 0; (players = run_next_players(run->sets, players));)
        if (check_effort(run, players, job->memory, file))
            return STATUS_INVALID;
    for (unsigned players = 0; (players = run_next_players(run->sets, players));)
        if (solve(run, players, &solutions[players], file))
            return STATUS_INVALID;
    write_solutions(&job->listing, run, solutions);
    return STATUS_DONE;
}

static Status run_verb(const Arguments *arguments) {
    Job job = {.listing = {.style = options_table_style(arguments, TABLE_TEXT)}};
    job.memory = (double)arguments_count(arguments, &option_memory, 1, OPTIONS_LARGEST_COUNT,
                                         DEFAULT_MEMORY);
    return load_runs(arguments, load_sets(arguments, "1-2"), solve_run, &job);
}

static const Option *const options[] = {
    &option_players, &option_set,       &option_unset, &option_memory,
    &option_output,  &option_no_header, NULL};

const Verb verb_exact = {
    .name = "exact",
    .operands = "[BOARD...]",
    .summary = "Work out the exact odds (for 1 and 2 players), with a bound on their error.",
    .example = "racesim exact -p 2-3 data/boards/goose.board",
    .options = options,
    .run = run_verb,
};
