/* The format of .NAME.pending (see outbox.h), which holds rows that are still to be appended to a
 * log. */
#ifndef STORE_PENDING_H
#define STORE_PENDING_H

#include "base/buffer.h"
#include "store/log.h"

/* The file is "pending 1" and then these fields. Each ends with a NUL, the only byte that a path
 * cannot contain. */
typedef struct {
    Span mark;              /* identifies the content that the rows belong to */
    Span log_path;          /* absolute; a NUL follows it, so it is also a C string */
    uint64_t inode, offset; /* the log's inode, and where in it the rows were to begin */
    LogEntry entry;
} Pending;

void pending_write(const Pending *pending, Buffer *out);

/* The spans point into `bytes`. False if they are damaged or of another version. */
bool pending_read(Pending *pending, Span bytes);

/* Removes from the front of `rows` the rows that appear in `text` in order, perhaps with other
 * lines between them. If `text` ends with only the start of the next row, this returns the length
 * of that part, and otherwise 0. */
size_t pending_drop_written(Span *rows, Span text);

#endif
