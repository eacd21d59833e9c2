/* Plays a study on every thread, and reports it or writes its tally. */
#include "base/memory.h"
#include "cli/input.h"
#include "cli/progress.h"
#include "cmd/swampd/report.h"
#include "cmd/swampd/setup.h"
#include "cmd/swampd/verbs.h"
#include "sim/shard_option.h"
#include "swamp/format/state.h"

#include <pthread.h>

enum { USUAL_GAMES = 100000, LARGEST_PIECE = 4096, PIECES_EACH = 64 };

static const Option option_engine = {0, "engine", "NAME",
                                     "scalar, vector or avx2; the output is the same"};

typedef struct {
    Setup setup;
    Swamp start;
    Study study;
    StudyEngine *engine;
    Range games;
    WorkQueue queue;
    atomic_bool endless;
    Progress progress;
    pthread_mutex_t adding;
    Tally tally;
} Simulation;

static bool take_games(void *context, Range *games) {
    Simulation *simulation = context;
    return !simulation->endless && work_queue_take(&simulation->queue, games);
}

static bool take_games_with_progress(void *context, Range *games) {
    Simulation *simulation = context;
    Range all = simulation->games;
    if (!take_games(context, games))
        return false;
    progress_update(&simulation->progress, games->first - all.first, all.end - all.first);
    return true;
}

static void work(void *context, unsigned worker) {
    Simulation *simulation = context;
    Student student = {.study = &simulation->study,
                       .take = worker ? take_games : take_games_with_progress,
                       .context = simulation};
    simulation->engine(&student);
    if (student.endless)
        simulation->endless = true;
    pthread_mutex_lock(&simulation->adding);
    report_add(&simulation->tally, &student);
    pthread_mutex_unlock(&simulation->adding);
    student_destroy(&student);
}

static Status play_games(Simulation *simulation, unsigned jobs) {
    uint64_t count = simulation->games.end - simulation->games.first;
    uint64_t piece = count / jobs / PIECES_EACH + 1;
    work_queue_init(&simulation->queue, simulation->games,
                    piece < LARGEST_PIECE ? piece : LARGEST_PIECE);
    progress_init(&simulation->progress, "games");
    threads_run(jobs, work, simulation);
    progress_clear(&simulation->progress);
    if (!simulation->endless)
        return STATUS_DONE;
    return message_error(STATUS_INVALID, NOWHERE,
                         "a game passed the limit of %d turns; try a higher --spawn or a lower "
                         "--lethal",
                         SWAMP_LONGEST_GAME);
}

static Status choose_engine(Simulation *simulation, const Arguments *arguments) {
    static const char *const names[] = {"scalar", "vector", "avx2", NULL};
    StudyEngine *narrow = study_avx2(&simulation->study), *wide = study_avx512(&simulation->study);
    StudyEngine *engines[] = {study_observed, wide ? wide : narrow, narrow};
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
    unsigned jobs = options_jobs(arguments);
    Simulation simulation = {.games = shard_range(shard, (Range){0, games}),
                             .adding = PTHREAD_MUTEX_INITIALIZER};
    tally_init(&simulation.tally, "swampd", shard);
    Status status = prepare_study(&simulation, arguments);
    if (status == STATUS_DONE) {
        report_describe(&simulation.tally, &simulation.study, games);
        status = play_games(&simulation, jobs);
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

const Verb verb_sim = {"sim",
                       "[FILE]",
                       "Play many fresh games, or many futures of a state, to their ends.",
                       "swampd sim -g 10M --size 8",
                       options,
                       run_sim};
