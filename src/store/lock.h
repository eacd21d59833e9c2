/* An exclusive lock between processes, for a file that is replaced by renaming or does not exist
 * yet. Such a file cannot be locked itself, so the lock is on a separate file, .NAME.lock, which is
 * removed on release. If a process dies, the system releases its lock and the next holder removes
 * the file. */
#ifndef STORE_LOCK_H
#define STORE_LOCK_H

#include <stdbool.h>

typedef struct {
    char *path;
    int descriptor;
} Lock;

/* Waits until it has the lock. On failure it returns false with errno set, and needs no release. */
bool lock_take(Lock *lock, const char *guarded_path);
void lock_release(Lock *lock);

/* Waits for a lock on an open file. The lock lasts until the process closes that file. */
bool lock_descriptor(int descriptor);

#endif
