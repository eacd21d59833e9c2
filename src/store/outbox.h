/* Replaces a file and appends rows to a log as one step, through a crash at any point:
 *
 *     1. the rows are stored beside the file, in .NAME.pending, with a mark of the new content
 *     2. the file is replaced
 *     3. the rows are appended
 *     4. .NAME.pending is removed
 *
 * Whoever next finds .NAME.pending compares the mark with the file. If they differ, step 2 never
 * happened and the rows are void. Otherwise the log gets those that it lacks. So a log never tells
 * of what was not saved, and is never cut. The caller holds the file's Lock throughout. Failures
 * are reported here. */
#ifndef STORE_OUTBOX_H
#define STORE_OUTBOX_H

#include "store/log.h"

/* To be called before any save. `mark` is that of the file as it is, and empty if there is none. */
Status outbox_recover(const char *path, Span mark);

/* `log` may be NULL. A pipe or device cannot be read back, so it gets its rows before the save. */
Status outbox_save(const char *path, Span content, Span mark, Log *log, LogEntry entry);

#endif
