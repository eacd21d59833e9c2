#include "cmd/racesim/options/run_plan.h"

#include "cli/message.h"
#include "cli/options.h"
#include "cli/progress.h"
#include "race/analysis/figures.h"

const Option option_precision = {0, "precision", "E",
                                 "instead of -g: play until every win rate is known to within E"};
const Option option_engine = {0, "engine", "NAME",
                              "list, scalar, vector, avx2 or narrow (default: the fastest)"};

RunPlan run_plan_from_arguments(const Arguments *arguments, uint64_t default_games) {
    static const char *const engines[] = {"list", "scalar", "narrow", "avx2", "vector", NULL};
    arguments_exclude(arguments, &option_precision, &option_games);
    arguments_exclude(arguments, &option_precision, &option_shard);
    RunPlan plan = {.shard = shard_from_arguments(arguments)};
    plan.games = options_games(arguments, default_games);
    plan.precision = arguments_real(arguments, &option_precision, 1e-7, 0.5, 0);
    plan.engine = arguments_choice(arguments, &option_engine, engines, ENGINE_FASTEST);
    plan.jobs = options_jobs(arguments);
    plan.seed = options_seed(arguments);
    plan.solver = solver_options(arguments, SOLVER_PLAYING_PRECISION);
    return plan;
}

Simulation run_plan_simulation(const RunPlan *plan, const RaceRun *run, unsigned players) {
    return (Simulation){.board = &run->board,
                        .players = players,
                        .seed = plan->seed,
                        .max_moves = run->max_moves,
                        .counts_visits = run_counts_visits(run),
                        .engine = plan->engine,
                        .jobs = plan->jobs,
                        .precision = plan->precision,
                        .counts_acts = run->table == RUN_RULES,
                        .unit = run->unit,
                        .strategies = run->strategies};
}

Status run_plan_check_comparable(const RunPlan *plan, const RaceRun *run, const char *file) {
    Place place = {file, 0};
    if (plan->games < FIGURES_BATCHES)
        return message_error(STATUS_INVALID, NOWHERE, "intervals need at least %d games; raise -g",
                             FIGURES_BATCHES);
    if (rules_are_endless(&run->board.rules))
        return message_error(STATUS_INVALID, place,
                             "nobody wins on a loop without a target; give it one");
    if (solver_is_needed(run, run_most_players(run->sets)))
        return message_error(STATUS_INVALID, place,
                             "each changed board would have to be solved anew for 'best'; give "
                             "another strategy, or use 'racesim exact --vary'");
    return STATUS_DONE;
}

static Status play_set(const RunPlan *plan, RaceRun *run, unsigned players, Range games,
                       const char *file) {
    Simulation simulation = run_plan_simulation(plan, run, players);
    BestPlay best = {0};
    Status status =
        solver_get_strategies(&plan->solver, run, players, file, &best, &simulation.strategies);
    const char *obstacle =
        status == STATUS_DONE ? simulation_run(&simulation, games, &run->counts[players]) : NULL;
    best_destroy(&best);
    return obstacle
               ? message_error(STATUS_INVALID, (Place){file, 0},
                               "the vector engine cannot be used: %s; leave out --engine", obstacle)
               : status;
}

/* The most players come first, since they are the likeliest to be refused. */
Status run_plan_play(const RunPlan *plan, RaceRun *run, const char *file) {
    Range games = shard_range(plan->shard, (Range){0, plan->games});
    Status status = STATUS_DONE;
    uint64_t total = 0;
    run->seed = plan->seed;
    run->games = plan->games;
    for (unsigned players = 0; (players = run_next_players(run->sets, players));)
        total += games.end - games.first;
    progress_begin(
        "games",
        plan->precision > 0 || solver_is_needed(run, run_most_players(run->sets)) ? 0 : total);
    for (unsigned players = BOARD_MOST_PLAYERS; players > 0 && status == STATUS_DONE; players--)
        if (run->sets >> players & 1)
            status = play_set(plan, run, players, games, file);
    progress_end();
    return status;
}
