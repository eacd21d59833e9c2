/* The main job: play many games, and report on them or write a shard's tally. */
#include "cli/options.h"
#include "cmd/racesim/load.h"
#include "cmd/racesim/report.h"
#include "cmd/racesim/run_plan.h"
#include "cmd/racesim/verbs.h"
#include "race/format/keywords.h"

enum { DEFAULT_GAMES = 1000 };

typedef struct {
    RunPlan plan;
    RunReport report;
    RunTable table;
    bool is_shard;
} Job;

static void write_tally(const RaceRun *run, Shard shard) {
    Tally tally;
    tally_init(&tally, "racesim", shard);
    run_to_tally(run, &tally);
    shard_print_tally(&tally);
    tally_destroy(&tally);
}

static Status simulate(RaceRun *run, const char *file, void *context) {
    Job *job = context;
    run->table = job->table;
    Status status = run_plan_play(&job->plan, run, file);
    if (status == STATUS_DONE && job->is_shard)
        write_tally(run, job->plan.shard);
    else if (status == STATUS_DONE)
        report_run(&job->report, run);
    return status;
}

static Status run_verb(const Arguments *arguments) {
    Job job = {.plan = run_plan_from_arguments(arguments, DEFAULT_GAMES)};
    job.report = report_from_arguments(arguments);
    job.table = arguments_choice(arguments, &option_table, run_table_names, RUN_WINS);
    job.is_shard = arguments_has(arguments, &option_shard);
    if (job.is_shard)
        load_require_one_board(arguments, "a shard is of one board");
    return load_runs(arguments, load_sets(arguments, "1-4"), simulate, &job);
}

static const Option *const options[] = {
    &option_players,    &option_games,     &option_precision, &option_seed,   &option_set,
    &option_unset,      &option_max_moves, &option_table,     &option_output, &option_no_header,
    &option_show_every, &option_jobs,      &option_engine,    &option_shard,  NULL};

const Verb verb_simulate = {
    .operands = "[BOARD...]",
    .summary = "Play a dice race many times (1000 games each for 1 to 4 players), and tell how "
               "long it lasts and who wins. The board format is in racesim-board(5).",
    .example = "racesim -p 2-4 -g 10M -o csv data/boards/classic.board",
    .options = options,
    .run = run_verb,
    .lists = (const HelpList[]){{"lines of a board", rule_keywords}, {0}},
};
