/* Refuses an event log that would be spoiled, or would spoil another file. These functions print
 * their own error messages. */
#ifndef CMD_SWAMPD_STATE_LOG_CHECKS_H
#define CMD_SWAMPD_STATE_LOG_CHECKS_H

#include "base/span.h"
#include "base/status.h"
#include "cli/arguments.h"

/* The log must not be the state, one of its working files, an input or the species file. `state`
 * is NULL for a filter. */
Status log_check_path(const char *log_path, const char *state, const Arguments *arguments);

/* A Log's check_tail. The rows in the log must have the shape of those that the EventLog writes. */
Status log_check_shape(const char *path, Span tail, void *event_log);

#endif
