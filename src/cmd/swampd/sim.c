/* Plays a simulation on several threads, and prints its report or its tally. */
#include "cli/input.h"
#include "cmd/swampd/report.h"
#include "cmd/swampd/swamp_options.h"
#include "cmd/swampd/verbs.h"
#include "sim/runner.h"
#include "sim/shard_option.h"
#include "swamp/engines/vector.h"
#include "swamp/format/state.h"

enum { DEFAULT_GAMES = 100000, LARGEST_PIECE = 4096 };

static const Option option_engine = {0, "engine", "NAME",
                                     "scalar, vector or avx2; the output is the same"};

typedef struct {
    SwampOptions swamp_options;
    Swamp start;
    SwampSimulation simulation;
    SwampEngine *engine;
    Tally tally;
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
    report_add(&command->tally, worker);
    return !worker->endless;
}

/* Without --engine, the scalar engine plays whatever the vector engine cannot. */
static Status choose_engine(SimCommand *command, const Arguments *arguments) {
    enum { SCALAR, VECTOR, AVX2 };
    static const char *const names[] = {"scalar", "vector", "avx2", NULL};
    int choice = arguments_choice(arguments, &option_engine, names, VECTOR);
    Buffer reason = {0};
    Status status = STATUS_DONE;
    SwampEngine *vector =
        swamp_vector_engine(&command->start, choice == AVX2 ? SIMD_AVX2 : SIMD_AVX512, &reason);
    command->engine = vector && choice != SCALAR ? vector : swamp_simulation_play_scalar;
    if (!vector && choice != SCALAR && arguments_has(arguments, &option_engine))
        status = message_error(STATUS_INVALID, NOWHERE,
                               "--engine %s cannot be used: %s; leave out --engine", names[choice],
                               buffer_string(&reason));
    buffer_destroy(&reason);
    return status;
}

static Status read_start(Reader *reader, void *context) {
    SimCommand *command = context;
    if (swamp_state_read_single(&command->start, reader) &&
        swamp_options_check_rules(&command->swamp_options, &command->start, reader) &&
        command->start.dead)
        reader_fail_at(reader, 0, "Hek is dead in this state, so there are no games to simulate");
    return STATUS_DONE;
}

static Status prepare_simulation(SimCommand *command, const Arguments *arguments) {
    if (arguments->operand_count > 1)
        return message_error(STATUS_INVALID, NOWHERE, "unexpected '%s'; sim takes at most one file",
                             arguments->operands[1]);
    Status status = swamp_options_init(&command->swamp_options, arguments);
    command->start.rules = command->swamp_options.rules;
    command->simulation =
        (SwampSimulation){&command->start, arguments->operand_count == 0, options_seed(arguments)};
    if (status == STATUS_DONE && !command->simulation.fresh)
        status = input_read_file(arguments->operands[0], read_start, command);
    return status ? status : choose_engine(command, arguments);
}

static Status run_sim(const Arguments *arguments) {
    SwampReportStyle report = report_from_arguments(arguments);
    Shard shard = shard_from_arguments(arguments);
    uint64_t games = options_games(arguments, DEFAULT_GAMES);
    SimCommand command = {0};
    Runner runner = {.items = {0, games},
                     .shard = shard,
                     .jobs = options_jobs(arguments),
                     .largest_piece = LARGEST_PIECE,
                     .unit = "games",
                     .context = &command,
                     .work = play_games,
                     .deliver = add_counts};
    tally_init(&command.tally, "swampd", shard);
    Status status = prepare_simulation(&command, arguments);
    if (status == STATUS_DONE) {
        report_describe(&command.tally, &command.simulation, games);
        if (!runner_run(&runner))
            status = message_error(
                STATUS_INVALID, NOWHERE,
                "a game passed the limit of %d turns; try a higher --spawn or a lower "
                "--lethal",
                SWAMP_LONGEST_GAME);
    }
    if (status == STATUS_DONE && arguments_has(arguments, &option_shard))
        shard_print_tally(&command.tally);
    else if (status == STATUS_DONE)
        status = report_write(&report, &command.tally);
    tally_destroy(&command.tally);
    swamp_destroy(&command.start);
    return status;
}

static const Option *const options[] = {&option_games, &option_seed,   &option_jobs, REPORT_OPTIONS,
                                        &option_shard, &option_engine, RULE_OPTIONS, NULL};

const Verb verb_sim = {
    .name = "sim",
    .operands = "[FILE]",
    .summary = "Play many games to their ends, from fresh swamps or from a state.",
    .example = "swampd sim -g 10M --size 8",
    .options = options,
    .run = run_sim,
};
