/* The summary and the survival table of sim and merge. Several runs may share one table. */
#ifndef SWAMP_VIEW_REPORT_TABLES_H
#define SWAMP_VIEW_REPORT_TABLES_H

#include "swamp/format/totals.h"
#include "text/table.h"

/* Set the first four, and leave the rest zero. It must not be copied once it has rows. */
typedef struct {
    TableStyle style;
    bool survival;  /* the survival table, and not the summary */
    bool is_sweep;  /* the runs differ in their rules */
    uint64_t turns; /* the value of --turns, or 0 */

    /* Text leaves out the columns that say nothing. Other formats always have them all, so that
     * the rows of different runs can be appended to one file. */
    bool has_rules, has_turns, has_kinds, has_start;
    Column columns[TABLE_MOST_COLUMNS];
    size_t column_count;
    Table table;
} ReportTable;

void report_table_add(ReportTable *report, const SwampTotals *totals);
void report_table_finish(ReportTable *report);

#endif
