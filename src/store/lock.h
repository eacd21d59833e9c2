/* Makes processes take turns at a file that is replaced by renaming, or that does not exist yet.
 * The lock is on a file of its own, .NAME.lock, which is there only while it is wanted. The system
 * frees the lock of a process that dies, and the next holder removes the file. */
#ifndef STORE_LOCK_H
#define STORE_LOCK_H

#include <stdbool.h>

typedef struct {
    char *path;
    int descriptor;
} Lock;

/* Waits for its turn. False, with errno set and nothing to release, on failure. */
bool lock_take(Lock *lock, const char *guarded_path);
void lock_release(Lock *lock);

/* Waits for a lock on an open file itself, which lasts until the process closes that file. */
bool lock_descriptor(int descriptor);

#endif
