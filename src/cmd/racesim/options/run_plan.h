/* Plays a run's games as the options ask, with a progress line. */
#ifndef CMD_RACESIM_OPTIONS_RUN_PLAN_H
#define CMD_RACESIM_OPTIONS_RUN_PLAN_H

#include "cmd/racesim/options/load.h"
#include "cmd/racesim/options/solver.h"
#include "race/engines/simulation.h"
#include "sim/shard_option.h"

extern const Option option_precision, option_engine;

typedef struct {
    uint64_t seed, games;
    double precision; /* 0 to play `games` */
    EngineKind engine;
    unsigned jobs;
    Shard shard;
    SolverOptions solver;
} RunPlan;

RunPlan run_plan_from_arguments(const Arguments *arguments, uint64_t default_games);

/* With the run's strategies, and without a solution for `best`. */
Simulation run_plan_simulation(const RunPlan *plan, const RaceRun *run, unsigned players);

/* Says so if variants of the board cannot be compared by their lengths and win rates. */
Status run_plan_check_comparable(const RunPlan *plan, const RaceRun *run, const char *file);

/* Fills in the run's seed, games and counts. Visits and acts are counted if its table needs them.
 */
Status run_plan_play(const RunPlan *plan, RaceRun *run, const char *file);

#endif
