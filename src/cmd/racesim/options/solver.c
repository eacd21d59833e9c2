#include "cmd/racesim/options/solver.h"

#include "cli/message.h"
#include "cli/options.h"
#include "cli/progress.h"
#include "race/best/saved.h"
#include "store/file.h"

#include <fcntl.h>
#include <math.h>
#include <stdlib.h>

static const double GIGABYTE = 1e9;
static const uint64_t DEFAULT_MEMORY = 2000000000;

const Option option_memory = {0, "memory", "BYTES",
                              "the most that solving may need, such as 8G (default: 2G)"};
const Option option_load = {0, "load", "FILE", "take best play from this saved solution"};
const Option option_save = {0, "save", "FILE", "keep the solution for best play in this file"};

SolverOptions solver_options(const Arguments *arguments, double precision) {
    uint64_t memory =
        arguments_count(arguments, &option_memory, 1, OPTIONS_LARGEST_COUNT, DEFAULT_MEMORY);
    return (SolverOptions){(double)memory, precision, options_jobs(arguments),
                           arguments_text(arguments, &option_load, NULL),
                           arguments_text(arguments, &option_save, NULL)};
}

Status solver_check_effort(const SolverOptions *options, Effort effort, unsigned players,
                           const char *file, const char *simulation_options) {
    if (effort.bytes <= options->memory)
        return STATUS_DONE;
    if (effort.draws_too_many_cards)
        return message_error(
            STATUS_INVALID, (Place){file, 0},
            "one move can draw more than %d cards, or draw them in more than %d ways, which is too "
            "many to be solved; simulate with 'racesim -p %u%s --precision 0.0001'",
            BRANCHES_MOST_DRAWS, BRANCHES_MOST, players, simulation_options);
    Buffer need = {0};
    if (isfinite(effort.bytes))
        buffer_format(&need,
                      "which may need %.*f GB where --memory is %.3g GB; raise that, lower -p, or",
                      effort.bytes < 100 * GIGABYTE ? 3 : 0, effort.bytes / GIGABYTE,
                      options->memory / GIGABYTE);
    else
        buffer_add_string(&need, "too many to solve in any memory; lower -p, or");
    message_error(STATUS_INVALID, (Place){file, 0},
                  "with %u player%s there are up to %.2g states, %s simulate with 'racesim -p %u%s "
                  "--precision 0.0001'",
                  players, players == 1 ? "" : "s", effort.states, buffer_string(&need), players,
                  simulation_options);
    buffer_destroy(&need);
    return STATUS_INVALID;
}

static void show_progress(void *context, uint64_t done, uint64_t total) {
    uint64_t *counted = context;
    progress_add(done > *counted ? done - *counted : 0);
    *counted = done;
    if (total)
        progress_set_remaining(total - done);
}

EffortWatcher solver_begin_progress(uint64_t *counted) {
    *counted = 0;
    progress_begin("states", 0);
    return (EffortWatcher){show_progress, counted};
}

bool solver_is_needed(const RaceRun *run, unsigned players) {
    return strategies_count(&run->strategies, players, STRATEGY_BEST) > 0;
}

static Status refuse_best(const BestPlay *best, const char *file, const char *reason) {
    unsigned players = best->compiled.players;
    return message_error(
        STATUS_INVALID, (Place){file, 0},
        "best play for %u cannot be solved: %s; simulate with 'racesim -p %u --strategy greedy'",
        players, reason, players);
}

Status solver_check_best(const SolverOptions *options, const BestPlay *best, const char *file) {
    if (best->obstacle)
        return refuse_best(best, file, best->obstacle);
    if (options->load && isfinite(best->effort.bytes))
        return STATUS_DONE;
    return solver_check_effort(options, best->effort, best->compiled.players, file,
                               " --strategy greedy");
}

static Status load(BestPlay *best, const char *path) {
    Buffer bytes = {0};
    Status status = STATUS_DONE;
    const char *fault = NULL;
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return message_system_error(path, "open");
    if (!file_close_after(descriptor, file_read_from(descriptor, 0, &bytes)))
        status = message_system_error(path, "read");
    else if ((fault = best_load(best, buffer_span(&bytes))))
        status = message_error(STATUS_INVALID, (Place){path, 0}, "%s", fault);
    buffer_destroy(&bytes);
    return status;
}

static Status solve(const SolverOptions *options, BestPlay *best, const char *file) {
    uint64_t counted;
    const char *fault = best_solve(
        best, &(BestRequest){options->precision, options->jobs, solver_begin_progress(&counted)});
    progress_end();
    return fault ? refuse_best(best, file, fault) : STATUS_DONE;
}

static Status save(const BestPlay *best, const char *path) {
    Buffer bytes = {0};
    char *target = file_follow_links(path);
    best_save(best, &bytes);
    Status status = target && file_replace(target, buffer_span(&bytes))
                        ? STATUS_DONE
                        : message_system_error(path, "write");
    buffer_destroy(&bytes);
    free(target);
    return status;
}

/* Saving replaces the file, which must not happen to a device such as /dev/null. */
static Status check_target(const char *path) {
    struct stat file;
    if (stat(path, &file) == 0 && !S_ISREG(file.st_mode))
        return message_error(STATUS_INVALID, (Place){path, 0}, "--save needs an ordinary file");
    return file_sync_folder_of(path) ? STATUS_DONE : message_system_error(path, "write");
}

Status solver_get_best(const SolverOptions *options, BestPlay *best, const char *file) {
    Status status = solver_check_best(options, best, file);
    if (status == STATUS_DONE && options->save)
        status = check_target(options->save);
    if (status == STATUS_DONE)
        status = options->load ? load(best, options->load) : solve(options, best, file);
    return status == STATUS_DONE && options->save ? save(best, options->save) : status;
}

Status solver_get_strategies(const SolverOptions *options, const RaceRun *run, unsigned players,
                             const char *file, BestPlay *best, Strategies *strategies) {
    *strategies = run->strategies;
    if (!solver_is_needed(run, players) && (options->load || options->save))
        return message_error(
            STATUS_INVALID, (Place){file, 0},
            "--load and --save are for a game with choices, under --strategy best");
    if (!solver_is_needed(run, players))
        return STATUS_DONE;
    strategies->best = best;
    best_init(best, &run->board, players);
    return solver_get_best(options, best, file);
}
