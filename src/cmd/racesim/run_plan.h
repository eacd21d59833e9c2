/* Plays a run's games as the options ask, with a progress line. */
#ifndef CMD_RACESIM_RUN_PLAN_H
#define CMD_RACESIM_RUN_PLAN_H

#include "cli/arguments.h"
#include "race/engines/run.h"
#include "race/engines/simulation.h"
#include "sim/shard_option.h"

extern const Option option_precision, option_engine;

typedef struct {
    uint64_t seed, games;
    double precision; /* 0 to play `games` */
    EngineKind engine;
    unsigned jobs;
    Shard shard;
} RunPlan;

RunPlan run_plan_from_arguments(const Arguments *arguments, uint64_t default_games);

/* Fills in the run's seed, games and counts. Visits are counted if its table is of them. */
Status run_plan_play(const RunPlan *plan, RaceRun *run, const char *file);

#endif
