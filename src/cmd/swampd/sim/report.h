/* The report that sim and merge print, as a table or a picture. Both make it from tallies, so their
 * outputs cannot differ. */
#ifndef CMD_SWAMPD_SIM_REPORT_H
#define CMD_SWAMPD_SIM_REPORT_H

#include "cli/options.h"
#include "swamp/view/report_tables.h"
#include "swamp/view/survival.h"

extern const Option option_table, option_report_turns;

#define REPORT_OPTIONS &option_report_turns, &option_table, &option_output_or_svg, &option_no_header

typedef struct {
    ReportTable table;
    bool svg;
    SurvivalCurve curves[SURVIVAL_MOST_CURVES];
    size_t curve_count;
    Buffer shared_lines; /* the lines of the tallies' runs that all curves have in common */
} SwampReport;

/* If the picture cannot show this many runs, this ends the program. */
void report_init(SwampReport *report, const Arguments *arguments, size_t run_count);

/* `label` names the run among those of a sweep, and is otherwise empty. */
Status report_add(SwampReport *report, Tally *tally, Span label);

/* Writes what is left, and frees the report. */
void report_finish(SwampReport *report);

#endif
