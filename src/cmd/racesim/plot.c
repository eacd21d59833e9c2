/* racesim plot: a simulation as an SVG page. */
#include "cli/options.h"
#include "cli/output.h"
#include "cmd/racesim/options/load.h"
#include "cmd/racesim/options/run_plan.h"
#include "cmd/racesim/verbs.h"
#include "race/view/svg.h"

enum { DEFAULT_GAMES = 100000 };

static Status plot(RaceRun *run, const BoardSource *source, void *plan) {
    Buffer out = {0};
    run->table = RUN_VISITS;
    Status status = run_plan_play(plan, run, source->file);
    if (status == STATUS_DONE)
        race_view_svg(run, &out);
    output_drain(&out);
    buffer_destroy(&out);
    return status;
}

static Status run_verb(const Arguments *arguments) {
    RunPlan plan = run_plan_from_arguments(arguments, DEFAULT_GAMES);
    load_require_one_board(arguments, "a plot is of one board");
    return load_runs(
        arguments,
        (LoadRequest){.sets = load_sets(arguments, "1-4"), .handle = plot, .context = &plan});
}

static const Option *const options[] = {
    &option_players, &option_games, &option_precision, &option_seed,
    &option_set,     &option_unset, &option_max_moves, &option_jobs,
    &option_engine,  &option_count, &option_strategy,  &option_load,
    &option_memory,  NULL};

const Verb verb_plot = {
    .name = "plot",
    .operands = "[BOARD]",
    .summary = "Draw an SVG page: the board as a heat map, game lengths and win rates by seat "
               "(100000 games each for 1 to 4 players).",
    .example = "racesim plot data/boards/chutes.board > chutes.svg",
    .options = options,
    .run = run_verb,
};
