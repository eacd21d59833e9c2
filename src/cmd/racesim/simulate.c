/* The main job: play many games, and report on them or write a shard's tally. */
#include "cli/options.h"
#include "cmd/racesim/options/load.h"
#include "cmd/racesim/options/run_plan.h"
#include "cmd/racesim/output/report.h"
#include "cmd/racesim/verbs.h"
#include "race/format/effects.h"

enum { DEFAULT_GAMES = 1000 };

typedef struct {
    RunPlan plan;
    RunReport report;
    bool is_shard;
} Job;

static void write_tally(const RaceRun *run, Shard shard) {
    Tally tally;
    tally_init(&tally, "racesim", shard);
    run_to_tally(run, &tally);
    shard_print_tally(&tally);
    tally_destroy(&tally);
}

static Status simulate(RaceRun *run, const BoardSource *source, void *context) {
    Job *job = context;
    Status status = run_plan_play(&job->plan, run, source->file);
    if (status == STATUS_DONE && job->is_shard)
        write_tally(run, job->plan.shard);
    else if (status == STATUS_DONE)
        report_run(&job->report, run);
    return status;
}

static Status run_verb(const Arguments *arguments) {
    Job job = {.plan = run_plan_from_arguments(arguments, DEFAULT_GAMES)};
    job.report = report_from_arguments(arguments);
    arguments_exclude(arguments, &option_shard, &option_vary);
    job.is_shard = arguments_has(arguments, &option_shard);
    if (job.is_shard)
        load_require_one_board(arguments, "a shard is of one board");
    Status status = load_runs(
        arguments,
        (LoadRequest){.sets = load_sets(arguments, "1-4"), .handle = simulate, .context = &job});
    listing_finish(&job.report.listing);
    return status;
}

static const Option *const options[] = {
    &option_players,    &option_games, &option_precision, &option_seed,   &option_set,
    &option_unset,      &option_vary,  &option_strategy,  &option_load,   &option_memory,
    &option_max_moves,  &option_count, &option_table,     &option_output, &option_no_header,
    &option_show_every, &option_jobs,  &option_engine,    &option_shard,  NULL};

const Verb verb_simulate = {
    .operands = "[BOARD...]",
    .summary = "Play a dice race many times (1000 games each for 1 to 4 players), and tell how "
               "long it lasts and who wins. The board format is in racesim-board(5).",
    .example = "racesim -p 2-4 -g 10M -o csv data/boards/classic.board",
    .options = options,
    .run = run_verb,
    .lists = (const HelpList[]){{"lines of a board", rule_keywords},
                                {"effects of cards and squares", effect_keywords},
                                {"strategies", strategy_names},
                                {0}},
};
