/* A table that grows at the end of a file which others may write to as well. Nothing in it is ever
 * cut or overwritten. A regular file is opened and locked afresh for each append, so that it can be
 * rotated at any time. Failures are reported here. */
#ifndef STORE_LOG_H
#define STORE_LOG_H

#include "base/span.h"
#include "base/status.h"

#include <sys/stat.h>

typedef struct {
    Span header; /* written only where the log is empty */
    Span rows;
    bool continues; /* the first row has its start at the end of the log already */
} LogEntry;

typedef struct {
    const char *path; /* "-" is standard output */
    int descriptor;
    bool is_stream, begun; /* a pipe or a device stays open, and gets one header */
    struct stat file;      /* as it was when opened */
} Log;

void log_init(Log *log, const char *path);
void log_destroy(Log *log);

/* Opening creates the file. Every open is followed by a close, whether or not it succeeds. */
Status log_open(Log *log);
Status log_write(Log *log, LogEntry entry);
void log_close(Log *log);

/* All three. */
Status log_append(Log *log, LogEntry entry);

#endif
