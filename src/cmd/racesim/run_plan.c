#include "cmd/racesim/run_plan.h"

#include "cli/message.h"
#include "cli/options.h"
#include "cli/progress.h"

const Option option_precision = {0, "precision", "E",
                                 "instead of -g: play until every win rate is known to within E"};
const Option option_engine = {0, "engine", "NAME",
                              "list, scalar, vector or avx2 (default: the fastest that fits)"};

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

Status play_study(const Plan *plan, Study *study, const char *file) {
    Range games = shard_range(plan->shard, (Range){0, plan->games});
    Simulation simulation = {.board = &study->board,
                             .seed = plan->seed,
                             .max_moves = study->max_moves,
                             .counts_visits = study->table == STUDY_VISITS,
                             .engine = plan->engine,
                             .jobs = plan->jobs,
                             .precision = plan->precision};
    const char *obstacle = NULL;
    uint64_t total = 0;
    study->seed = plan->seed;
    study->games = plan->games;
    for (unsigned players = 0; (players = study_next_players(study->sets, players));)
        total += games.end - games.first;
    progress_begin("games", plan->precision > 0 ? 0 : total);
    while (!obstacle && (simulation.players = study_next_players(study->sets, simulation.players)))
        obstacle = simulation_run(&simulation, games, &study->counts[simulation.players]);
    progress_end();
    return obstacle
               ? message_error(STATUS_INVALID, (Place){file, 0},
                               "the vector engine cannot be used: %s; leave out --engine", obstacle)
               : STATUS_DONE;
}
