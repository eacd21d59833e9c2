#include "arena/game_file.h"

#include "base/descriptor.h"
#include "cli/message.h"
#include "store/file.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/mman.h>
#include <unistd.h>

/* A run that has just been killed may hold its lock for a moment longer. */
enum { LOCK_ATTEMPTS = 50, LOCK_PAUSE_MILLISECONDS = 20 };

static Status lock(const GameFile *file) {
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    for (int attempt = 0; attempt < LOCK_ATTEMPTS; attempt++) {
        if (fcntl(file->descriptor, F_SETLK, &whole) == 0)
            return STATUS_DONE;
        if (errno != EACCES && errno != EAGAIN)
            return message_system_error(file->path, "lock");
        poll(NULL, 0, LOCK_PAUSE_MILLISECONDS);
    }
    return message_error(
        STATUS_INVALID, (Place){file->path, 0},
        "another tournament is writing this file; wait for it, or name another file");
}

static Status map(GameFile *file, size_t length) {
    if (length == 0)
        return STATUS_DONE;
    void *mapping = mmap(NULL, length, PROT_READ, MAP_SHARED, file->descriptor, 0);
    if (mapping == MAP_FAILED)
        return message_system_error(file->path, "read");
    file->mapping = mapping;
    file->mapped_length = length;
    file->content = (Span){mapping, length};
    /* After a power cut, some file systems leave zeros in place of the last bytes written. */
    while (file->content.length > 1 && file->content.text[file->content.length - 1] == '\0')
        file->content.length--;
    return STATUS_DONE;
}

static void unmap(GameFile *file) {
    if (file->mapping)
        munmap(file->mapping, file->mapped_length);
    file->mapping = NULL;
    file->content = span_of("");
}

Status game_file_open(GameFile *file, const char *path) {
    struct stat about;
    *file = (GameFile){.path = path, .descriptor = -1, .content = span_of("")};
    if (strcmp(path, "-") == 0 || (stat(path, &about) == 0 && !S_ISREG(about.st_mode)))
        return message_error(STATUS_INVALID, (Place){path, 0},
                             "not a regular file, so a tournament cannot be resumed from it");
    file->descriptor = open(path, O_RDWR | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
    if (file->descriptor < 0)
        return message_system_error(path, "open");
    Status status = lock(file);
    if (status != STATUS_DONE)
        return status;
    return fstat(file->descriptor, &about) == 0 ? map(file, (size_t)about.st_size)
                                                : message_system_error(path, "read");
}

Status game_file_keep(GameFile *file, size_t length) {
    unmap(file);
    if (length < file->mapped_length && ftruncate(file->descriptor, (off_t)length) != 0)
        return message_system_error(file->path, "truncate");
    return STATUS_DONE;
}

Status game_file_append(GameFile *file, Span games) {
    return descriptor_write_all(file->descriptor, games)
               ? STATUS_DONE
               : message_system_error(file->path, "write");
}

Status game_file_close(GameFile *file) {
    unmap(file);
    if (file->descriptor >= 0 && !file_close_after(file->descriptor, file_sync(file->descriptor)))
        return message_system_error(file->path, "write");
    return STATUS_DONE;
}
