/* The report that sim and merge print. Both make it from a tally, so their outputs
 * cannot differ. */
#ifndef CMD_SWAMPD_REPORT_H
#define CMD_SWAMPD_REPORT_H

#include "cli/options.h"
#include "sim/tally.h"
#include "swamp/engines/simulation.h"

extern const Option option_table;

#define REPORT_OPTIONS &option_table, &option_output_or_svg, &option_no_header

typedef struct {
    TableStyle style;
    bool survival, svg;
} SwampReportStyle;

SwampReportStyle report_from_arguments(const Arguments *arguments);

/* Writes into the tally what identifies the run: the seed, games, rules and starting position. */
void report_describe(Tally *tally, const SwampSimulation *simulation, uint64_t games);

/* Adds one thread's counts to the tally. */
void report_add(Tally *tally, const SwampWorker *worker);

Status report_write(const SwampReportStyle *report, Tally *tally);

#endif
