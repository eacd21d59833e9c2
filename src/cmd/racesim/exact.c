/* racesim exact: the answers from the Markov chain, without playing. */
#include "cli/options.h"
#include "cli/progress.h"
#include "cmd/racesim/options/load.h"
#include "cmd/racesim/options/solver.h"
#include "cmd/racesim/output/exact_tables.h"
#include "cmd/racesim/verbs.h"

#include <math.h>

/* With this, the printed bound is one unit in the last place. */
static const double FULL_PRECISION = 2e-11, LAST_PLACE = 1e-10;

static const Option option_bound = {0, "precision", "E",
                                    "settle for this error bound, to finish sooner"};

typedef struct {
    Listing listing;
    SolverOptions solver;
    double precision; /* 0 for the best that can be had */
} Job;

static ExactRequest request_of(const Job *job, const RaceRun *run, unsigned players) {
    static const ExactQuestion questions[] = {[RUN_WINS] = EXACT_ODDS,
                                              [RUN_LENGTHS] = EXACT_LENGTHS,
                                              [RUN_VISITS] = EXACT_VISITS,
                                              [RUN_SUMMARY] = EXACT_LENGTHS,
                                              [RUN_RULES] = EXACT_VISITS};
    return (ExactRequest){.board = &run->board,
                          .players = players,
                          .strategies = run->strategies,
                          .question = questions[run->table],
                          .unit = run->unit,
                          .precision = fmax(0, job->precision - 2 * LAST_PLACE),
                          .memory = job->solver.memory};
}

static Status check_effort(const Job *job, const RaceRun *run, unsigned players, const char *file) {
    ExactRequest request = request_of(job, run, players);
    Status status = STATUS_DONE;
    if (solver_is_needed(run, players)) {
        BestPlay best;
        best_init(&best, &run->board, players);
        status = solver_check_best(&job->solver, &best, file);
        best_destroy(&best);
    }
    return status ? status
                  : solver_check_effort(&job->solver, exact_effort(&request), players, file, "");
}

static const char *reason_for(ExactVerdict verdict, const RaceRun *run, const Solution *solution) {
    bool is_endless = rules_are_endless(&run->board.rules);
    if (verdict == EXACT_TOO_LONG)
        return "play can circle for too long to be solved";
    if (verdict == EXACT_TOO_MANY_CARDS)
        return "one move can draw too many cards to be solved";
    if (verdict == EXACT_TOO_HIGH)
        return "totals climb too high for the memory";
    if (solution->visits && (is_endless ? solution->draw.rate : solution->endless.rate) > 0)
        return is_endless ? "play can come to a stop, so there is no long run"
                          : "some games never end, so they have no mean number of visits";
    return NULL;
}

static Status solve(const Job *job, const RaceRun *run, unsigned players, Solution *solution,
                    const char *file) {
    ExactRequest request = request_of(job, run, players);
    BestPlay best = {0};
    const char *reason = NULL;
    uint64_t counted;
    Status status =
        solver_get_strategies(&job->solver, run, players, file, &best, &request.strategies);
    if (status == STATUS_DONE) {
        request.watcher = solver_begin_progress(&counted);
        reason = reason_for(exact_solve(&request, solution), run, solution);
        progress_end();
    }
    best_destroy(&best);
    return reason ? message_error(STATUS_INVALID, (Place){file, 0},
                                  "with %u player%s, %s; simulate with 'racesim -p %u'", players,
                                  players == 1 ? "" : "s", reason, players)
                  : status;
}

static Status check_decks(const Board *board, const char *file) {
    uint32_t deck = board_dealt_deck(board);
    if (deck == NAMES_ABSENT)
        return STATUS_DONE;
    Span name = names_get(&board->deck_names, deck);
    return message_error(
        STATUS_INVALID, (Place){file, 0},
        "the deck '%.*s' is dealt, which gives too many states; simulate it, or solve the "
        "nearest game with --set 'shuffle %.*s always'",
        SPAN_SHOWN(name), SPAN_SHOWN(name));
}

/* A number of players that is refused is taken out of the run, and the others are answered. */
static void drop_if_refused(RaceRun *run, unsigned players, Status own, Status *highest) {
    if (own != STATUS_DONE)
        run->sets &= ~(1U << players);
    *highest = status_highest(*highest, own);
}

static Status solve_run(RaceRun *run, const BoardSource *source, void *context) {
    Job *job = context;
    Solution solutions[BOARD_MOST_PLAYERS + 1] = {0};
    Status status = check_decks(&run->board, source->file);
    if (status != STATUS_DONE)
        return status;
    for (unsigned players = 0; (players = run_next_players(run->sets, players));)
        drop_if_refused(run, players, check_effort(job, run, players, source->file), &status);
    for (unsigned players = 0; (players = run_next_players(run->sets, players));)
        drop_if_refused(run, players, solve(job, run, players, &solutions[players], source->file),
                        &status);
    if (run->sets) {
        listing_begin(&job->listing, run, false);
        exact_tables_write(&job->listing, solutions);
    }
    for (unsigned players = 1; players <= BOARD_MOST_PLAYERS; players++)
        solution_destroy(&solutions[players]);
    return status;
}

static Status run_verb(const Arguments *arguments) {
    Job job = {.listing = listing_from_arguments(arguments)};
    job.precision = arguments_real(arguments, &option_bound, LAST_PLACE, 0.5, 0);
    job.solver =
        solver_options(arguments, fmax(FULL_PRECISION, (job.precision - 2 * LAST_PLACE) / 2));
    bool has_file = job.solver.load || job.solver.save;
    arguments_exclude(arguments, &option_save, &option_vary);
    if (job.solver.save)
        load_require_one_board(arguments, "a solution is of one board");
    unsigned sets = has_file ? 1U << load_one_set(arguments, "a solution is of one game")
                             : load_sets(arguments, "1-2");
    Status status = load_runs(arguments, (LoadRequest){.sets = sets,
                                                       .handle = solve_run,
                                                       .context = &job,
                                                       .strategy = STRATEGY_BEST});
    listing_finish(&job.listing);
    return status;
}

static const Option *const options[] = {
    &option_players, &option_set,      &option_unset,  &option_vary,      &option_table,
    &option_count,   &option_strategy, &option_bound,  &option_memory,    &option_jobs,
    &option_save,    &option_load,     &option_output, &option_no_header, NULL};

const Verb verb_exact = {
    .name = "exact",
    .operands = "[BOARD...]",
    .summary = "Work out the exact odds (for 1 and 2 players), with a bound on their error.",
    .example = "racesim exact -p 2-3 data/boards/goose.board",
    .options = options,
    .run = run_verb,
    .lists = (const HelpList[]){{"strategies", strategy_names}, {0}},
};
