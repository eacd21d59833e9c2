/* Tells the format of an event log from its lines, so that rows of another format are not appended
 * to it. */
#ifndef SWAMP_FORMAT_LOG_SHAPE_H
#define SWAMP_FORMAT_LOG_SHAPE_H

#include "text/table.h"

typedef struct {
    TableFormat format;
    bool has_time;
} LogShape;

/* Finds the shape of the last whole line of `text` that is a row or a header of an event log. False
 * if there is none. Other lines are passed over, since other programs may append to a log. */
bool log_shape_find(Span text, LogShape *shape);

#endif
