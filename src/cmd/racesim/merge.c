/* racesim merge: the report of a whole run, from the tallies of its shards. */
#include "sim/merge.h"
#include "cli/options.h"
#include "cmd/racesim/options/load.h"
#include "cmd/racesim/output/report.h"
#include "cmd/racesim/verbs.h"

static Status report_total(const Arguments *arguments, RunReport *report, Tally *total) {
    RaceRun run;
    const char *fault = run_from_tally(&run, total);
    RunTable counted = run.table;
    run.table = arguments_choice(arguments, &option_table, run_table_names, counted);
    if (!fault && run.table == RUN_VISITS && counted != RUN_VISITS &&
        !rules_are_endless(&run.board.rules))
        fault = "these shards did not count visits; run them with --table visits";
    if (!fault && run.table == RUN_RULES && counted != RUN_RULES)
        fault = "these shards did not count how often rules act; run them with --table rules";
    fault = fault ? fault : run_table_misfit(&run);
    if (!fault)
        report_run(report, &run);
    run_destroy(&run);
    return fault ? message_error(STATUS_INVALID, NOWHERE, "%s", fault) : STATUS_DONE;
}

static Status run_verb(const Arguments *arguments) {
    RunReport report = report_from_arguments(arguments);
    Tally total;
    Status status = merge_tallies(arguments, "racesim", &total);
    if (status == STATUS_DONE)
        status = report_total(arguments, &report, &total);
    tally_destroy(&total);
    return status;
}

static const Option *const options[] = {&option_table, &option_output, &option_no_header,
                                        &option_show_every, NULL};

const Verb verb_merge = {
    .name = "merge",
    .operands = "[TALLY...]",
    .summary = "Add the tallies that --shard wrote into the output of the whole run.",
    .example = "racesim merge -o csv parts/*.tally",
    .options = options,
    .run = run_verb,
};
