/* racesim merge: the report of a whole run, from the tallies of its shards. */
#include "sim/merge.h"
#include "cli/options.h"
#include "cmd/racesim/report.h"
#include "cmd/racesim/verbs.h"

static Status report_total(const Arguments *arguments, Report *report, Tally *total) {
    Study study;
    const char *fault = study_from_tally(&study, total);
    StudyTable counted = study.table;
    study.table = arguments_choice(arguments, &option_table, study_table_names, counted);
    if (!fault && study.table == STUDY_VISITS && counted != STUDY_VISITS)
        fault = "these shards did not count visits; run them with --table visits";
    if (!fault)
        report_study(report, &study);
    study_destroy(&study);
    return fault ? message_error(STATUS_INVALID, NOWHERE, "%s", fault) : STATUS_DONE;
}

static Status run(const Arguments *arguments) {
    Report report = report_from_arguments(arguments);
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
    .run = run,
};
