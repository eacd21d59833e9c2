/* The options and refusals of exact solving, and the solution for best play that several verbs
 * need. */
#ifndef CMD_RACESIM_OPTIONS_SOLVER_H
#define CMD_RACESIM_OPTIONS_SOLVER_H

#include "cli/arguments.h"
#include "race/best/best.h"
#include "race/engines/run.h"

extern const Option option_memory, option_load, option_save;

/* Good enough to choose by, where no figure is printed from the solution. */
#define SOLVER_PLAYING_PRECISION 1e-6

typedef struct {
    double memory, precision;
    unsigned jobs;
    const char *load, *save; /* may be NULL */
} SolverOptions;

SolverOptions solver_options(const Arguments *arguments, double precision);

/* Says so, with what to run instead, if the effort does not fit the memory. */
Status solver_check_effort(const SolverOptions *options, Effort effort, unsigned players,
                           const char *file, const char *simulation_options);

/* Shows a solver's progress until progress_end. */
EffortWatcher solver_begin_progress(uint64_t *counted);

/* Whether any of so many seats plays `best`. */
bool solver_is_needed(const RaceRun *run, unsigned players);

/* Says so if best play cannot be solved, without solving it. */
Status solver_check_best(const SolverOptions *options, const BestPlay *best, const char *file);

/* After best_init: checks, and then loads or solves, and saves if that is asked for. */
Status solver_get_best(const SolverOptions *options, BestPlay *best, const char *file);

/* Gives the run's strategies for so many players, with `best` solved if they need it. `best` starts
 * zeroed, and the caller destroys it. */
Status solver_get_strategies(const SolverOptions *options, const RaceRun *run, unsigned players,
                             const char *file, BestPlay *best, Strategies *strategies);

#endif
