#include "cmd/racesim/run_plan.h"

#include "cli/message.h"
#include "cli/options.h"
#include "cli/progress.h"

const Option option_precision = {0, "precision", "E",
                                 "instead of -g: play until every win rate is known to within E"};
const Option option_engine = {0, "engine", "NAME",
                              "list, scalar, vector or avx2 (default: the fastest that fits)"};

RunPlan run_plan_from_arguments(const Arguments *arguments, uint64_t default_games) {
    static const char *const engines[] = {"list", "scalar", "avx2", "vector", NULL};
    arguments_exclude(arguments, &option_precision, &option_games);
    arguments_exclude(arguments, &option_precision, &option_shard);
    RunPlan plan = {.shard = shard_from_arguments(arguments)};
    plan.games = options_games(arguments, default_games);
    plan.precision = arguments_real(arguments, &option_precision, 1e-7, 0.5, 0);
    plan.engine = arguments_choice(arguments, &option_engine, engines, ENGINE_FASTEST);
    plan.jobs = options_jobs(arguments);
    plan.seed = options_seed(arguments);
    return plan;
}

Status run_plan_play(const RunPlan *plan, RaceRun *run, const char *file) {
    Range games = shard_range(plan->shard, (Range){0, plan->games});
    Simulation simulation = {.board = &run->board,
                             .seed = plan->seed,
                             .max_moves = run->max_moves,
                             .counts_visits = run->table == RUN_VISITS,
                             .engine = plan->engine,
                             .jobs = plan->jobs,
                             .precision = plan->precision};
    const char *obstacle = NULL;
    uint64_t total = 0;
    run->seed = plan->seed;
    run->games = plan->games;
    for (unsigned players = 0; (players = run_next_players(run->sets, players));)
        total += games.end - games.first;
    progress_begin("games", plan->precision > 0 ? 0 : total);
    while (!obstacle && (simulation.players = run_next_players(run->sets, simulation.players)))
        obstacle = simulation_run(&simulation, games, &run->counts[simulation.players]);
    progress_end();
    return obstacle
               ? message_error(STATUS_INVALID, (Place){file, 0},
                               "the vector engine cannot be used: %s; leave out --engine", obstacle)
               : STATUS_DONE;
}
