/* racesim impact: what each line of a board does to its length and its fairness. */
#include "base/memory.h"
#include "cli/options.h"
#include "cli/progress.h"
#include "cmd/racesim/options/run_plan.h"
#include "cmd/racesim/output/listing.h"
#include "cmd/racesim/verbs.h"
#include "race/analysis/figures.h"
#include "race/format/keywords.h"

#include <math.h>

enum { DEFAULT_GAMES = 100000, PLACES = 6, TEXT_PLACES = 4 };

/* A game with this many edges is solved in a few tenths of a second. */
static const double QUICK_EDGES = 2e7;

typedef struct {
    Listing listing;
    RunPlan plan;
} Job;

typedef struct {
    const Line *line;
    Estimate length, spread; /* the changes without it */
    const char *method;
} Impact;

/* The whole board, by each method. It is simulated only once that is needed. */
typedef struct {
    Simulation simulation;
    Figures solved, simulated;
    bool is_solved;
    Range games;
} Baseline;

static void compare(Baseline *base, const Board *board, Impact *impact) {
    Simulation simulation = base->simulation;
    Figures figures;
    simulation.board = board;
    if (!base->is_solved || !figures_solve(&figures, &simulation, QUICK_EDGES)) {
        if (!base->simulated.players)
            figures_simulate(&base->simulated, &base->simulation, base->games, true);
        figures_simulate(&figures, &simulation, base->games, true);
    }
    impact->length = figures_mean(&figures, figures.is_exact ? &base->solved : &base->simulated);
    impact->spread = figures_spread(&figures, figures.is_exact ? &base->solved : &base->simulated);
    impact->method = figures.is_exact ? "exact" : "simulated";
}

static Impact measure(Baseline *base, const BoardSource *source, const Line *line) {
    Impact impact = {line, {NAN, NAN}, {NAN, NAN}, "needed"};
    Board board;
    if (load_variant(source, span_of(""), line, &board, NULL) && !rules_are_endless(&board.rules))
        compare(base, &board, &impact);
    board_destroy(&board);
    return impact;
}

/* Changes that are equal as printed keep the order of their lines. */
static double size_of(const Impact *impact) {
    return isnan(impact->length.value) ? -1 : round(fabs(impact->length.value) * 1e6);
}

static int compare_largest_first(const void *first, const void *second) {
    const Impact *one = first, *other = second;
    if (size_of(one) != size_of(other))
        return size_of(one) > size_of(other) ? -1 : 1;
    return (one->line > other->line) - (one->line < other->line);
}

static void write_impact(Listing *listing, unsigned players, const Impact *impact) {
    int places = listing_is_text(listing) ? TEXT_PLACES : PLACES;
    Table *table = listing_begin_row(listing, players);
    table_string(table, impact->line->text);
    table_decimal(table, impact->length.value, places);
    table_decimal(table, impact->length.interval, places);
    table_decimal(table, impact->spread.value, places);
    table_decimal(table, impact->spread.interval, places);
    table_string(table, impact->method);
    listing_add_seed(listing);
}

static void write_impacts(Job *job, const RaceRun *run, const BoardSource *source,
                          unsigned players) {
    const Lines *lines = source->lines;
    Baseline base = {.simulation = run_plan_simulation(&job->plan, run, players),
                     .games = {0, job->plan.games}};
    Impact *impacts = memory_allocate(lines->count, sizeof *impacts);
    size_t count = 0;
    progress_begin("games", 0);
    base.is_solved = figures_solve(&base.solved, &base.simulation, QUICK_EDGES);
    for (const Line *line = lines->items; line < lines->items + lines->count; line++)
        if (!(rule_row(line->rule)->flags & ROW_BASIC))
            impacts[count++] = measure(&base, source, line);
    progress_end();
    qsort(impacts, count, sizeof *impacts, compare_largest_first);
    for (size_t at = 0; at < count; at++)
        write_impact(&job->listing, players, &impacts[at]);
    free(impacts);
}

static Status report(RaceRun *run, const BoardSource *source, void *context) {
    static const Column columns[] = {
        LISTING_COLUMNS,
        {"rule", COLUMN_WORDS, 0},
        {"mean_change", COLUMN_NUMBERS, 0},
        {"mean_change_ci", COLUMN_NUMBERS, 0},
        {"spread_change", COLUMN_NUMBERS, 0},
        {"spread_change_ci", COLUMN_NUMBERS, 0},
        {"method", COLUMN_WORDS, 0},
        {"seed", COLUMN_NUMBERS, 0},
    };
    Job *job = context;
    Status status = run_plan_check_comparable(&job->plan, run, source->file);
    if (status != STATUS_DONE)
        return status;
    run->seed = job->plan.seed;
    listing_begin(&job->listing, run, true);
    listing_open_table(&job->listing, columns, COUNT_OF(columns));
    for (unsigned players = 0; (players = run_next_players(run->sets, players));)
        write_impacts(job, run, source, players);
    listing_close_table(&job->listing);
    return STATUS_DONE;
}

static Status run_verb(const Arguments *arguments) {
    Job job = {listing_from_arguments(arguments),
               run_plan_from_arguments(arguments, DEFAULT_GAMES)};
    return load_runs(
        arguments,
        (LoadRequest){.sets = load_sets(arguments, "2"), .handle = report, .context = &job});
}

static const Option *const options[] = {&option_players,  &option_games,     &option_seed,
                                        &option_set,      &option_unset,     &option_count,
                                        &option_strategy, &option_max_moves, &option_jobs,
                                        &option_output,   &option_no_header, NULL};

const Verb verb_impact = {
    .name = "impact",
    .operands = "[BOARD...]",
    .summary = "For each rule line, tell how the mean length and the spread between the seats "
               "change without it (for 2 players).",
    .example = "racesim impact data/boards/chutes.board",
    .options = options,
    .run = run_verb,
};
