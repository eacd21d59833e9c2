/* Appends rows to a log file that other processes may also append to. It never truncates or
 * overwrites. A regular file is opened and locked again for each append, so that it can be rotated
 * at any time. These functions print their own error messages. */
#ifndef STORE_LOG_H
#define STORE_LOG_H

#include "base/span.h"
#include "base/status.h"

#include <sys/stat.h>

enum { LOG_TAIL_BYTES = 16384 };

typedef struct {
    Span header; /* written only if the log is empty */
    Span rows;
    bool continues; /* `rows` begins with the rest of a row that a crash cut short */
} LogEntry;

typedef struct {
    const char *path; /* "-" is standard output */
    int descriptor;
    bool is_stream;   /* it is a pipe or a device, and stays open between appends */
    bool begun;       /* rows have been written, so a stream has had its header */
    struct stat file; /* as it was when opened */

    /* Unless NULL, this is given the last LOG_TAIL_BYTES of a regular file each time that it is
     * opened, and may refuse it. */
    Status (*check_tail)(const char *path, Span tail, void *context);
    void *context;
} Log;

void log_init(Log *log, const char *path);
void log_destroy(Log *log);

/* Calls check_tail now, if the file can be read. It creates nothing. */
Status log_check(const Log *log);

/* log_open creates the file if it is absent. log_close must follow it, even if it fails. */
Status log_open(Log *log);
Status log_write(Log *log, LogEntry entry);
void log_close(Log *log);

/* Opens, writes and closes. */
Status log_append(Log *log, LogEntry entry);

#endif
