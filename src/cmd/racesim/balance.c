/* racesim balance: the board with the head starts, or the point of --vary, that make it fairest. */
#include "race/analysis/balance.h"
#include "cli/options.h"
#include "cli/output.h"
#include "cli/progress.h"
#include "cmd/racesim/options/run_plan.h"
#include "cmd/racesim/verbs.h"
#include "race/analysis/head_starts.h"
#include "race/engines/vector.h"
#include "race/format/board_writer.h"
#include "text/escape.h"

#include <inttypes.h>
#include <math.h>

/* The games of a first trial, for a board that fits the vector engine and for others. They do not
 * depend on the processor, so that a seed gives one board everywhere. */
enum { VECTOR_GAMES = 1000000, SCALAR_GAMES = 20000, FRESH_GAMES_A_TRIAL_GAME = 30 };

/* A head start of the whole track for every seat would count as so much spread. So of two settings
 * that are about as fair, the one that changes the game less is chosen. */
static const double SPREAD_A_TRACK = 0.01;

/* A game with this many edges is solved in a few hundredths of a second. */
static const double QUICK_EDGES = 3e5;

static const Option option_length = {0, "length", "N", "keep the mean length within 5% of this"};

typedef struct {
    RunPlan plan;
    Sweep sweep;
    unsigned players;
    double length;
    bool has_games;

    const BoardSource *source; /* this and the rest are of the board in hand */
    Simulation simulation;
    bool is_exact;
    HeadStarts head_starts;
} Job;

static void write_setting(const Job *job, Setting setting, Buffer *out) {
    if (job->sweep.line_count)
        load_write_point(&job->sweep, setting.values[0], out);
    for (unsigned seat = 0; !job->sweep.line_count && seat < job->players; seat++)
        head_starts_write(&job->head_starts, seat, setting.values[seat], out);
}

static double penalty_of(void *context, Setting setting) {
    const Job *job = context;
    double size = 0;
    for (unsigned seat = 0; !job->sweep.line_count && seat < job->players; seat++)
        size += head_starts_size(&job->head_starts, seat, setting.values[seat]);
    return SPREAD_A_TRACK * size / job->players;
}

/* The caller destroys the board either way. */
static bool make_board(const Job *job, Setting setting, Board *board, Buffer *fault) {
    Buffer lines = {0};
    write_setting(job, setting, &lines);
    bool made = load_variant(job->source, buffer_span(&lines), NULL, board, fault);
    buffer_destroy(&lines);
    return made && !rules_are_endless(&board->rules);
}

static void measure(const Job *job, const Board *board, Range games, bool in_batches,
                    Figures *figures) {
    Simulation simulation = job->simulation;
    simulation.board = board;
    if (!job->is_exact || !figures_solve(figures, &simulation, 10 * QUICK_EDGES))
        figures_simulate(figures, &simulation,
                         games.end > games.first ? games : (Range){0, job->plan.games}, in_batches);
}

static bool try_setting(void *context, Setting setting, Range games, Sample *sample) {
    Board board;
    Figures figures = {0};
    bool made = make_board(context, setting, &board, NULL);
    if (made)
        measure(context, &board, games, false, &figures);
    *sample = figures.whole;
    board_destroy(&board);
    return made;
}

static void write_figures(const Job *job, const char *when, const Board *board, Range games,
                          Buffer *out) {
    Figures figures;
    measure(job, board, games, true, &figures);
    Estimate spread = figures_spread(&figures, NULL), mean = figures_mean(&figures, NULL);
    buffer_format(out, "# %s spread %.4f", when, spread.value);
    if (!figures.is_exact)
        buffer_format(out, " +- %.4f", spread.interval);
    if (isfinite(mean.value))
        buffer_format(out, ", mean %s %.2f", run_unit_names[job->simulation.unit], mean.value);
    for (unsigned seat = 0; seat < job->players; seat++)
        buffer_format(out, "%s %.4f", seat ? "" : ", win rates", figures.whole.rates[seat]);
    buffer_add_byte(out, '\n');
}

static void write_result(const Job *job, const RaceRun *run, Setting best, uint64_t games_used) {
    Range fresh = {games_used, games_used + FRESH_GAMES_A_TRIAL_GAME * job->plan.games};
    Buffer out = {0}, lines = {0};
    Board board;
    make_board(job, best, &board, NULL);
    if (board.name.length == 0)
        board_set_name(&board, buffer_span(&run->board.name));
    buffer_format(&out, "# Balanced for %u players. ", job->players);
    if (job->is_exact)
        buffer_add_string(&out, "The figures are exact.\n");
    else
        buffer_format(&out, "The figures are from %" PRIu64 " fresh games, seed %" PRIu64 ".\n",
                      fresh.end - fresh.first, job->plan.seed);
    write_figures(job, "Before:", &run->board, fresh, &out);
    write_figures(job, "After: ", &board, fresh, &out);
    write_setting(job, best, &lines);
    for (Span rest = buffer_span(&lines), line; span_cut(&rest, '\n', &line);
         buffer_add_byte(&out, '\n')) {
        buffer_add_string(&out, "# Changed: ");
        escape_terminal(&out, line);
    }
    board_write(&board, &out);
    output_drain(&out);
    board_destroy(&board);
    buffer_destroy(&out);
    buffer_destroy(&lines);
}

static Status refuse(const Job *job, BalanceVerdict verdict, Setting best) {
    Place place = {job->source->file, 0};
    Buffer fault = {0};
    Board board;
    if (verdict == BALANCE_WRONG_LENGTH)
        return message_error(STATUS_NO, place,
                             "no setting that was tried has a mean length within 5%% of %g; give "
                             "--vary a wider grid",
                             job->length);
    make_board(job, best, &board, &fault);
    message_error(STATUS_INVALID, place, "no setting gives a game that anybody wins%s%s",
                  fault.length ? "; in the first, " : "", buffer_string(&fault));
    board_destroy(&board);
    buffer_destroy(&fault);
    return STATUS_INVALID;
}

static uint64_t usual_games(const Job *job, const Board *board) {
    CompiledBoard compiled;
    compiled_board_init(&compiled, board, job->players, COMPILE_TABLE);
    uint64_t games = vector_plays_rounds(&compiled) ? VECTOR_GAMES : SCALAR_GAMES;
    compiled_board_destroy(&compiled);
    return games;
}

static Status balance(RaceRun *run, const BoardSource *source, void *context) {
    Job *job = context;
    Figures figures;
    Setting best;
    uint64_t games_used = 0;
    Status status = run_plan_check_comparable(&job->plan, run, source->file);
    if (status != STATUS_DONE)
        return status;
    job->source = source;
    job->simulation = run_plan_simulation(&job->plan, run, job->players);
    job->is_exact = figures_solve(&figures, &job->simulation, QUICK_EDGES);
    job->plan.games = job->has_games ? job->plan.games : usual_games(job, &run->board);
    job->head_starts = head_starts_of(&run->board);
    bool has_grid = job->sweep.line_count > 0;
    BalanceSearch search = {.players = job->players,
                            .dimensions = has_grid ? 1 : job->players,
                            .value_count = has_grid ? (uint32_t)job->sweep.point_count
                                                    : job->head_starts.count,
                            .length = job->length,
                            .games = job->is_exact ? 0 : job->plan.games,
                            .try_setting = try_setting,
                            .penalty_of = penalty_of,
                            .context = job};
    progress_begin("games", 0);
    BalanceVerdict verdict = balance_search(&search, &best, &games_used);
    if (verdict == BALANCE_FOUND)
        write_result(job, run, best, job->is_exact ? job->plan.games : games_used);
    progress_end();
    return verdict == BALANCE_FOUND ? STATUS_DONE : refuse(job, verdict, best);
}

static Status run_verb(const Arguments *arguments) {
    Job job = {.plan = run_plan_from_arguments(arguments, SCALAR_GAMES)};
    job.players = load_one_set(arguments, "a board is balanced for one game");
    job.length = arguments_real(arguments, &option_length, 1, SIMULATION_MOST_MOVES, 0);
    job.has_games = arguments_has(arguments, &option_games);
    load_require_one_board(arguments, "the result is one board");
    if (job.players == 1 && !job.length)
        message_exit(STATUS_INVALID, "a lone player has no spread; give -p 2 or more, or --length");
    sweep_init(&job.sweep, arguments);
    Status status = load_runs(arguments, (LoadRequest){.sets = 1U << job.players,
                                                       .handle = balance,
                                                       .context = &job,
                                                       .keeps_grid = true});
    sweep_destroy(&job.sweep);
    return status;
}

static const Option *const options[] = {
    &option_players, &option_vary,  &option_length,   &option_games,     &option_seed, &option_set,
    &option_unset,   &option_count, &option_strategy, &option_max_moves, &option_jobs, NULL};

const Verb verb_balance = {
    .name = "balance",
    .operands = "[BOARD]",
    .summary = "Write the board with the head starts, or the values of --vary, that make the seats "
               "most even (for 2 players).",
    .example = "racesim balance -p 4 data/boards/classic.board > fair.board",
    .options = options,
    .run = run_verb,
};
