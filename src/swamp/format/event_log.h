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
} Chronicle;

void chronicle_init(Chronicle *chronicle, TableStyle style, const char *time);
void chronicle_destroy(Chronicle *chronicle);

/* For the events of one swamp. A row's bytes do not depend on which rows were written with it. */
Observer chronicle_observer(Chronicle *chronicle, const Bestiary *bestiary);

#endif
