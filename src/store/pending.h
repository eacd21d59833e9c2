/* Rows that are owed to a log, and how to tell which of them it already has. */
#ifndef STORE_PENDING_H
#define STORE_PENDING_H

#include "base/buffer.h"
#include "store/log.h"

/* Stored as "pending 1" and then these, each ended by a NUL, since a path may hold any other. */
typedef struct {
    Span mark;              /* names the content that the rows belong to */
    Span log_path;          /* absolute, and with its NUL after it */
    uint64_t inode, offset; /* of the log, and where in it the rows were to begin */
    LogEntry entry;
} Pending;

void pending_write(const Pending *pending, Buffer *out);

/* The spans point into `bytes`. False if it is damaged or of another version. */
bool pending_read(Pending *pending, Span bytes);

/* Takes off the front of `rows` those that `text` holds in order, among any other lines. Returns
 * the length of a last line of `text` that is the next row cut short, or 0. */
size_t pending_drop_written(Span *rows, Span text);

#endif
