/* The observer that turns events into the rows of the event log. */
#ifndef SWAMP_FORMAT_EVENT_LOG_H
#define SWAMP_FORMAT_EVENT_LOG_H

#include "swamp/rules/observer.h"
#include "text/table.h"

typedef struct {
    TableStyle style;
    const char *time; /* for the last column, which NULL leaves out */
    Buffer header;    /* empty until there is a row, and in a style without one */
    Buffer rows;      /* the caller takes them away */
    Table table;
    Column columns[TABLE_MOST_COLUMNS];
} EventLog;

void event_log_init(EventLog *event_log, TableStyle style, const char *time);
void event_log_destroy(EventLog *event_log);

/* For the events of one swamp. A row's bytes do not depend on which rows were written with it. */
Observer event_log_observer(EventLog *event_log, const Bestiary *bestiary);

#endif
