/* Plays a study on every thread, and reports it or writes its tally. */
#include "cli/input.h"
#include "cmd/swampd/report.h"
#include "cmd/swampd/setup.h"
#include "cmd/swampd/verbs.h"
#include "sim/runner.h"
#include "sim/shard_option.h"
#include "swamp/engines/vector.h"
#include "swamp/format/state.h"

enum { USUAL_GAMES = 100000, LARGEST_PIECE = 4096 };

static const Option option_engine = {0, "engine", "NAME",
                                     "scalar, vector or avx2; the output is the same"};

typedef struct {
    Setup setup;
    Swamp start;
    Study study;
    StudyEngine *engine;
    Tally tally;
} Simulation;

static bool take_games(void *worker, Range *games) {
    return runner_take(worker, games);
}

static void play_games(RunnerWorker *worker, void *context) {
    Simulation *simulation = context;
    Student student = {.study = &simulation->study, .take = take_games, .context = worker};
    simulation->engine(&student);
    runner_deliver(worker, &student);
    student_destroy(&student);
}

static bool add_counts(void *result, void *context) {
    const Student *student = result;
    Simulation *simulation = context;
    report_add(&simulation->tally, student);
    return !student->endless;
}

static Status choose_engine(Simulation *simulation, const Arguments *arguments) {
    static const char *const names[] = {"scalar", "vector", "avx2", NULL};
    StudyEngine *narrow = swamp_vector_engine(&simulation->study, SIMD_AVX2);
    StudyEngine *engines[] = {study_observed, swamp_vector_engine(&simulation->study, SIMD_AVX512),
                              narrow};
    int choice = arguments_choice(arguments, &option_engine, names, narrow != NULL);
    simulation->engine = engines[choice];
    return simulation->engine
               ? STATUS_DONE
               : message_error(STATUS_INVALID, NOWHERE,
                               "--engine %s cannot play this swamp on this machine; leave it out",
                               names[choice]);
}

static Status read_start(Reader *reader, void *context) {
    Simulation *simulation = context;
    if (swamp_read_only(&simulation->start, reader) &&
        setup_check_rules(&simulation->setup, &simulation->start, reader) && simulation->start.dead)
        reader_fail_at(reader, 0, "Hek is dead, so this swamp has no future to play");
    return STATUS_DONE;
}

static Status prepare_study(Simulation *simulation, const Arguments *arguments) {
    if (arguments->operand_count > 1)
        return message_error(STATUS_INVALID, NOWHERE, "unexpected '%s'; sim studies one state",
                             arguments->operands[1]);
    Status status = setup_init(&simulation->setup, arguments);
    simulation->start.rules = simulation->setup.rules;
    simulation->study =
        (Study){&simulation->start, arguments->operand_count == 0, options_seed(arguments)};
    if (status == STATUS_DONE && !simulation->study.fresh)
        status = input_read_file(arguments->operands[0], read_start, simulation);
    return status ? status : choose_engine(simulation, arguments);
}

static Status run_sim(const Arguments *arguments) {
    Report report = report_from_arguments(arguments);
    Shard shard = shard_from_arguments(arguments);
    uint64_t games = options_games(arguments, USUAL_GAMES);
    Simulation simulation = {0};
    Runner runner = {.items = {0, games},
                     .shard = shard,
                     .jobs = options_jobs(arguments),
                     .largest_piece = LARGEST_PIECE,
                     .unit = "games",
                     .context = &simulation,
                     .work = play_games,
                     .deliver = add_counts};
    tally_init(&simulation.tally, "swampd", shard);
    Status status = prepare_study(&simulation, arguments);
    if (status == STATUS_DONE) {
        report_describe(&simulation.tally, &simulation.study, games);
        if (!runner_run(&runner))
            status = message_error(
                STATUS_INVALID, NOWHERE,
                "a game passed the limit of %d turns; try a higher --spawn or a lower "
                "--lethal",
                SWAMP_LONGEST_GAME);
    }
    if (status == STATUS_DONE && arguments_has(arguments, &option_shard))
        shard_print_tally(&simulation.tally);
    else if (status == STATUS_DONE)
        status = report_write(&report, &simulation.tally);
    tally_destroy(&simulation.tally);
    swamp_destroy(&simulation.start);
    return status;
}

static const Option *const options[] = {&option_games, &option_seed,   &option_jobs, REPORT_OPTIONS,
                                        &option_shard, &option_engine, RULE_OPTIONS, NULL};

const Verb verb_sim = {
    .name = "sim",
    .operands = "[FILE]",
    .summary = "Play many fresh games, or many futures of a state, to their ends.",
    .example = "swampd sim -g 10M --size 8",
    .options = options,
    .run = run_sim,
};
