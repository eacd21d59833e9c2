/* The transactional outbox pattern: replaces a file and appends rows to a log, so that after a
 * crash and recovery either both have happened or neither has. The steps are:
 *
 *     1. store the rows in .NAME.pending, with a mark: a short text that identifies the new content
 *     2. replace the file
 *     3. append the rows to the log
 *     4. remove .NAME.pending
 *
 * Recovery compares the stored mark with the mark of the file. If they differ, step 2 never
 * happened and the rows are discarded. Otherwise the rows that the log lacks are appended. The
 * invariant is that the log has rows only for content that was saved. A save costs up to six disk
 * syncs.
 *
 * The caller holds the file's Lock throughout. These functions print their own error messages. */
#ifndef STORE_OUTBOX_H
#define STORE_OUTBOX_H

#include "store/log.h"

/* Finishes a save that a crash interrupted, and must be called before any new save. `mark` is the
 * mark of the file's present content, or empty if there is no file. */
Status outbox_recover(const char *path, Span mark);

/* `log` may be NULL. Recovery cannot read back a pipe or a device, so such a log gets its rows
 * before the file is replaced, and a crash may repeat them. */
Status outbox_save(const char *path, Span content, Span mark, Log *log, LogEntry entry);

#endif
