/* The observer that turns events into the rows of the event log. */
#ifndef SWAMP_FORMAT_EVENT_LOG_H
#define SWAMP_FORMAT_EVENT_LOG_H

#include "swamp/rules/observer.h"
#include "text/table.h"

typedef struct {
    TableStyle style;
    const char *time; /* the text of the `time` column, or NULL for no such column */
    Buffer header;    /* empty until the first row, and always if the style has no header */
    Buffer rows;      /* the caller writes these out and empties the buffer */
    Table table;
    Column columns[TABLE_MOST_COLUMNS];
} EventLog;

void event_log_init(EventLog *event_log, TableStyle style, const char *time);
void event_log_destroy(EventLog *event_log);

/* Returns the observer for one swamp. Column widths come from its bestiary and not from the rows,
 * so the log has the same bytes however the turns are split between runs. */
Observer event_log_observer(EventLog *event_log, const Bestiary *bestiary);

#endif
