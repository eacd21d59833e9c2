#include "sim/merge.h"
#include "cmd/swampd/sim/report.h"
#include "cmd/swampd/verbs.h"

static Status run_merge(const Arguments *arguments) {
    SwampReport report;
    report_init(&report, arguments, 1);
    Tally total;
    Status status = merge_tallies(arguments, "swampd", &total);
    status = status ? status : report_add(&report, &total, span_of(""));
    report_finish(&report);
    tally_destroy(&total);
    return status;
}

static const Option *const options[] = {REPORT_OPTIONS, NULL};

const Verb verb_merge = {
    .name = "merge",
    .operands = "[FILE...]",
    .summary = "Add up the tallies of sim --shard, and report on the whole run.",
    .example = "swampd merge part1.tally part2.tally",
    .options = options,
    .run = run_merge,
};
