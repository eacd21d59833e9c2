#include "store/lock.h"

#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

typedef enum { ATTEMPT_HELD, ATTEMPT_STALE, ATTEMPT_FAILED } Attempt;

bool lock_descriptor(int descriptor) {
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    while (fcntl(descriptor, F_SETLKW, &whole) != 0)
        if (errno != EINTR)
            return false;
    return true;
}

/* The holder removes the lock file before it unlocks. So a process that was waiting may now hold a
 * lock on a removed file, which excludes nobody. That attempt is stale, and must be made again. */
static Attempt check_name(const Lock *lock) {
    struct stat held, named;
    if (fstat(lock->descriptor, &held) != 0)
        return ATTEMPT_FAILED;
    if (stat(lock->path, &named) != 0)
        return errno == ENOENT ? ATTEMPT_STALE : ATTEMPT_FAILED;
    return file_is_same(&held, &named) ? ATTEMPT_HELD : ATTEMPT_STALE;
}

/* Taking the lock needs write permission on the lock file, and other users may need to take
 * it too. */
static int open_for_all(const char *path) {
    mode_t mask = umask(0);
    int descriptor = open(path, O_WRONLY | O_CREAT | O_NOFOLLOW | O_CLOEXEC, 0666);
    umask(mask);
    return descriptor;
}

static Attempt attempt_lock(Lock *lock) {
    lock->descriptor = open_for_all(lock->path);
    if (lock->descriptor < 0)
        return ATTEMPT_FAILED;
    Attempt attempt = lock_descriptor(lock->descriptor) ? check_name(lock) : ATTEMPT_FAILED;
    if (attempt != ATTEMPT_HELD)
        file_close_after(lock->descriptor, false);
    return attempt;
}

bool lock_take(Lock *lock, const char *guarded_path) {
    Attempt attempt = ATTEMPT_STALE;
    lock->path = file_hidden_beside(guarded_path, "lock");
    while (attempt == ATTEMPT_STALE)
        attempt = attempt_lock(lock);
    if (attempt == ATTEMPT_FAILED)
        free(lock->path);
    return attempt == ATTEMPT_HELD;
}

void lock_release(Lock *lock) {
    unlink(lock->path);
    close(lock->descriptor);
    free(lock->path);
}
