#include "cmd/racesim/run_plan.h"

#include "cli/message.h"
#include "cli/options.h"
#include "cli/progress.h"

#include <math.h>

enum { FIRST_GAMES = 1000, LARGEST_GROWTH = 8 };

const Option option_precision = {0, "precision", "E",
                                 "instead of -g: play until every win rate is known to within E"};
const Option option_engine = {0, "engine", "NAME",
                              "list, scalar, vector or avx2 (default: the fastest that fits)"};

typedef struct {
    Progress progress;
    uint64_t done, total;
} Meter;

Plan plan_from_arguments(const Arguments *arguments, uint64_t default_games) {
    static const char *const engines[] = {"list", "scalar", "avx2", "vector", NULL};
    arguments_exclude(arguments, &option_precision, &option_games);
    arguments_exclude(arguments, &option_precision, &option_shard);
    Plan plan = {.shard = shard_from_arguments(arguments)};
    plan.games = options_games(arguments, default_games);
    plan.precision = arguments_real(arguments, &option_precision, 1e-7, 0.5, 0);
    plan.engine = arguments_choice(arguments, &option_engine, engines, ENGINE_FASTEST);
    plan.jobs = options_jobs(arguments);
    plan.seed = options_seed(arguments);
    return plan;
}

static void advance(void *context, uint64_t games) {
    Meter *meter = context;
    progress_update(&meter->progress, meter->done += games, meter->total);
}

/* The stages depend on the counts alone, so the number of games is the same on any machine. */
static const char *play_to_precision(const Simulation *simulation, double precision,
                                     Counts *counts) {
    Meter *meter = simulation->context;
    progress_clear(&meter->progress);
    *meter = (Meter){0};
    progress_init(&meter->progress, "games");
    for (Range stage = {0, FIRST_GAMES};;) {
        const char *obstacle = simulation_run(simulation, stage, counts);
        double excess = counts_precision(counts) / precision, played = (double)stage.end;
        if (obstacle || excess <= 1)
            return obstacle;
        double needed = ceil(played * excess * excess / FIRST_GAMES) * FIRST_GAMES + FIRST_GAMES;
        meter->total = (uint64_t)needed;
        stage = (Range){stage.end, (uint64_t)fmin(needed, played * LARGEST_GROWTH)};
    }
}

Status play_study(const Plan *plan, Study *study, const char *file) {
    Range games = shard_range(plan->shard, (Range){0, plan->games});
    Meter meter = {0};
    Simulation simulation = {&study->board,
                             0,
                             plan->seed,
                             study->max_moves,
                             study->table == STUDY_VISITS,
                             plan->engine,
                             plan->jobs,
                             advance,
                             &meter};
    const char *obstacle = NULL;
    study->seed = plan->seed;
    study->games = plan->games;
    for (unsigned players = 0; (players = study_next_players(study->sets, players));)
        meter.total += games.end - games.first;
    progress_init(&meter.progress, "games");
    while (!obstacle &&
           (simulation.players = study_next_players(study->sets, simulation.players))) {
        Counts *counts = &study->counts[simulation.players];
        obstacle = plan->precision > 0 ? play_to_precision(&simulation, plan->precision, counts)
                                       : simulation_run(&simulation, games, counts);
    }
    progress_clear(&meter.progress);
    return obstacle
               ? message_error(STATUS_INVALID, (Place){file, 0},
                               "the vector engine cannot be used: %s; leave out --engine", obstacle)
               : STATUS_DONE;
}
