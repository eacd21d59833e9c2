/* Plays each run of a simulation on several threads, and prints their report or a tally. */
#include "cmd/swampd/sim/report.h"
#include "cmd/swampd/sim/sim_plan.h"
#include "cmd/swampd/state/state_file.h"
#include "cmd/swampd/verbs.h"
#include "sim/runner.h"
#include "sim/shard_option.h"
#include "swamp/engines/vector.h"

enum { DEFAULT_GAMES = 100000, LARGEST_PIECE = 4096 };

static const Option option_engine = {0, "engine", "NAME",
                                     "scalar, vector, avx2 or narrow; the output is the same"};
static const Option option_precision = {
    0, "precision", "E", "instead of -g: play until the mean turns are known to within E"};

typedef struct {
    const Arguments *arguments;
    SimPlan plan;
    Runner runner;
    double precision; /* 0 for a fixed number of games */
    SwampReport report;
    SwampSimulation simulation;
    SwampEngine *engine;
    Tally tally; /* of the present run */
} SimCommand;

static bool take_games(void *thread, Range *games) {
    return runner_take(thread, games);
}

static void play_games(RunnerWorker *thread, void *context) {
    SimCommand *command = context;
    SwampWorker worker = {
        .simulation = &command->simulation, .take = take_games, .context = thread};
    command->engine(&worker);
    runner_deliver(thread, &worker);
    swamp_simulation_destroy_worker(&worker);
}

static bool add_counts(void *result, void *context) {
    const SwampWorker *worker = result;
    SimCommand *command = context;
    totals_add(&command->tally, worker);
    return !worker->endless;
}

/* Without --engine, the scalar engine plays whatever the vector engine cannot. */
static Status choose_engine(SimCommand *command) {
    const Arguments *arguments = command->arguments;
    enum { SCALAR, VECTOR, AVX2, NARROW };
    static const char *const names[] = {"scalar", "vector", "avx2", "narrow", NULL};
    int choice = arguments_choice(arguments, &option_engine, names, VECTOR);
    Buffer reason = {0};
    Status status = STATUS_DONE;
    SimdLevel level = choice == AVX2 ? SIMD_AVX2 : choice == NARROW ? SIMD_NARROW : simd_widest();
    SwampEngine *vector = swamp_vector_engine(&command->plan.start, level, &reason);
    command->engine = vector && choice != SCALAR ? vector : swamp_simulation_play_scalar;
    if (!vector && choice != SCALAR && arguments_has(arguments, &option_engine))
        status = message_error(STATUS_INVALID, NOWHERE,
                               "--engine %s cannot be used: %s; leave out --engine", names[choice],
                               buffer_string(&reason));
    buffer_destroy(&reason);
    return status;
}

static Status select_run(SimCommand *command, size_t point) {
    Status status = sim_plan_select(&command->plan, point);
    return status ? status : choose_engine(command);
}

static double error_of_mean(void *context) {
    SimCommand *command = context;
    return histogram_mean_interval(totals_turns(&command->tally));
}

static Status play_run(SimCommand *command) {
    Buffer *label = &command->plan.label;
    bool ended = command->precision > 0
                     ? runner_run_to_precision(&command->runner, command->precision, error_of_mean)
                     : runner_run(&command->runner);
    if (!ended)
        return message_error(
            STATUS_INVALID, (Place){label->length ? buffer_string(label) : NULL, 0},
            "a game passed the limit of %d turns; try a higher --spawn or a lower --lethal",
            SWAMP_LONGEST_GAME);
    uint64_t games = command->precision > 0 ? histogram_total(totals_turns(&command->tally))
                                            : command->runner.items.end;
    totals_describe_run(&command->tally, &command->simulation, games,
                        buffer_span(&command->plan.saved_name));
    if (!arguments_has(command->arguments, &option_shard))
        return report_add(&command->report, &command->tally, buffer_span(label));
    shard_print_tally(&command->tally);
    return STATUS_DONE;
}

/* Every point is checked before the first is played. A run with an endless game is left out, and
 * the others are still reported. */
static Status play_sweep(SimCommand *command) {
    size_t point_count = command->plan.sweep.point_count;
    Status status = STATUS_DONE;
    for (size_t point = 0; point < point_count; point++)
        if ((status = select_run(command, point)) != STATUS_DONE)
            return status;
    report_init(&command->report, command->arguments, point_count);
    for (size_t point = 0; point < point_count; point++) {
        select_run(command, point);
        tally_init(&command->tally, "swampd", command->runner.shard);
        status = status_highest(status, play_run(command));
        tally_destroy(&command->tally);
    }
    report_finish(&command->report);
    return status;
}

static Status run_sim(const Arguments *arguments) {
    arguments_exclude(arguments, &option_precision, &option_games);
    arguments_exclude(arguments, &option_precision, &option_shard);
    arguments_exclude(arguments, &option_vary, &option_shard);
    SimCommand command = {.arguments = arguments,
                          .precision = arguments_real(arguments, &option_precision, 0.001, 1e6, 0)};
    command.runner = (Runner){.shard = shard_from_arguments(arguments),
                              .items = {0, options_games(arguments, DEFAULT_GAMES)},
                              .jobs = options_jobs(arguments),
                              .largest_piece = LARGEST_PIECE,
                              .unit = "games",
                              .context = &command,
                              .work = play_games,
                              .deliver = add_counts};
    Status status = sim_plan_init(&command.plan, arguments);
    command.simulation =
        (SwampSimulation){&command.plan.start, !command.plan.path, options_seed(arguments)};
    status = status ? status : play_sweep(&command);
    sim_plan_destroy(&command.plan);
    return status;
}

static const Option *const options[] = {
    &option_games,  &option_precision, &option_vary,   &option_state, &option_seed, &option_jobs,
    REPORT_OPTIONS, &option_shard,     &option_engine, RULE_OPTIONS,  NULL};

const Verb verb_sim = {
    .name = "sim",
    .operands = "[FILE]",
    .summary = "Play many games to their ends, from fresh swamps or from a state.",
    .example = "swampd sim --vary 'size 3..8' --precision 0.1 --turns 50",
    .options = options,
    .run = run_sim,
};
