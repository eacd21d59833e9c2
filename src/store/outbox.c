#include "store/outbox.h"

#include "cli/message.h"
#include "store/file.h"
#include "store/pending.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

enum { LONGEST_FOLDER = 4096 };

typedef struct {
    char *path;       /* of .NAME.pending */
    struct stat file; /* of .NAME.pending, during recovery */
    Pending pending;
    Log *log;
} Outbox;

static Status replace(const char *path, Span content) {
    return file_replace(path, content) ? STATUS_DONE : message_system_error(path, "save");
}

static Status store(const Outbox *outbox) {
    Buffer bytes = {0};
    pending_write(&outbox->pending, &bytes);
    Status status = replace(outbox->path, buffer_span(&bytes));
    buffer_destroy(&bytes);
    return status;
}

static Status discard(const Outbox *outbox) {
    return unlink(outbox->path) == 0 ? STATUS_DONE : message_system_error(outbox->path, "remove");
}

/* Appends the rows and removes .NAME.pending. The log already has `torn` bytes of the first row. */
static Status deliver(const Outbox *outbox, size_t torn) {
    Log *log = outbox->log;
    LogEntry entry = outbox->pending.entry;
    Status status =
        log_write(log, (LogEntry){entry.header, span_after(entry.rows, torn), torn > 0});
    if (status != STATUS_DONE)
        return status;
    if (!file_sync(log->descriptor) ||
        (outbox->pending.offset == 0 && !file_sync_folder_of(outbox->pending.log_path.text)))
        return message_system_error(log->path, "write");
    return discard(outbox);
}

static void record_log_end(Outbox *outbox, size_t torn) {
    outbox->pending.inode = (uint64_t)outbox->log->file.st_ino;
    outbox->pending.offset = (uint64_t)outbox->log->file.st_size - torn;
}

/* The log's path is stored as an absolute one, because recovery may run in another folder. */
static bool add_absolute(Buffer *out, const char *path) {
    char folder[LONGEST_FOLDER] = "", *followed = file_follow_links(path);
    bool known = followed && (followed[0] == '/' || getcwd(folder, sizeof folder));
    if (known)
        buffer_format(out, "%s%s%s", folder, folder[0] ? "/" : "", followed);
    free(followed);
    return known;
}

static Status save_and_deliver(const char *path, Span content, Span mark, Log *log,
                               LogEntry entry) {
    Buffer log_path = {0};
    if (!add_absolute(&log_path, log->path))
        return message_system_error(log->path, "find");
    Outbox outbox = {.path = file_hidden_beside(path, "pending"),
                     .pending = {.mark = mark, .log_path = buffer_span(&log_path), .entry = entry},
                     .log = log};
    record_log_end(&outbox, 0);
    Status status = store(&outbox);
    status = status ? status : replace(path, content);
    status = status ? status : deliver(&outbox, 0);
    free(outbox.path);
    buffer_destroy(&log_path);
    return status;
}

Status outbox_save(const char *path, Span content, Span mark, Log *log, LogEntry entry) {
    if (!log || entry.rows.length == 0)
        return replace(path, content);
    Status status = log_open(log);
    if (status == STATUS_DONE && log->is_stream)
        status = log_write(log, entry);
    if (status == STATUS_DONE)
        status = log->is_stream ? replace(path, content)
                                : save_and_deliver(path, content, mark, log, entry);
    log_close(log);
    return status;
}

/* Drops from the pending rows those that this file already has. */
static bool drop_rows_in(Outbox *outbox, int descriptor, size_t *torn) {
    Buffer text = {0};
    bool read = file_read_from(descriptor, outbox->pending.offset, &text);
    *torn = pending_drop_written(&outbox->pending.entry.rows, buffer_span(&text));
    buffer_destroy(&text);
    return read;
}

static bool is_older(struct timespec first, struct timespec second) {
    return first.tv_sec != second.tv_sec ? first.tv_sec < second.tv_sec
                                         : first.tv_nsec < second.tv_nsec;
}

/* A log is rotated either by renaming it, or by copying it to a longer name and emptying it. */
static bool is_rotated_log(const Outbox *outbox, const struct stat *file, bool has_longer_name) {
    uint64_t size = (uint64_t)outbox->log->file.st_size;
    if (!S_ISREG(file->st_mode) || file_is_same(file, &outbox->log->file) ||
        is_older(file_modified(file), file_modified(&outbox->file)))
        return false;
    return (uint64_t)file->st_ino == outbox->pending.inode ||
           (has_longer_name && (size == 0 || size < outbox->pending.offset));
}

static void search_if_rotated(Outbox *outbox, int folder, const char *name, const char *log_name) {
    struct stat file;
    size_t torn = 0;
    if (fstatat(folder, name, &file, AT_SYMLINK_NOFOLLOW) != 0 ||
        !is_rotated_log(outbox, &file, strncmp(name, log_name, strlen(log_name)) == 0))
        return;
    int descriptor = openat(folder, name, O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0)
        file_close_after(descriptor, drop_rows_in(outbox, descriptor, &torn));
}

/* Drops the pending rows that reached the log before it was rotated. If the rotated file cannot be
 * found they are written again, since a repeated row does less harm than a lost one. */
static void search_rotated_logs(Outbox *outbox) {
    const char *path = outbox->log->path, *name = strrchr(path, '/') + 1;
    char *folder_path = span_to_string((Span){path, (size_t)(name - path)});
    DIR *folder = opendir(folder_path);
    free(folder_path);
    if (!folder)
        return;
    for (const struct dirent *entry; (entry = readdir(folder));)
        search_if_rotated(outbox, dirfd(folder), entry->d_name, name);
    closedir(folder);
}

/* The rows that are still missing are stored again first, in case the recovery crashes too. */
static Status deliver_the_rest(Outbox *outbox) {
    size_t torn = 0;
    search_rotated_logs(outbox);
    if (!drop_rows_in(outbox, outbox->log->descriptor, &torn))
        return message_system_error(outbox->log->path, "read");
    record_log_end(outbox, torn);
    Status status = store(outbox);
    return status ? status : deliver(outbox, torn);
}

static Status recover_rows(Outbox *outbox, Span bytes, Span mark) {
    Place place = {outbox->path, 0};
    if (!pending_read(&outbox->pending, bytes) || outbox->pending.log_path.text[0] != '/')
        return message_error(STATUS_INVALID, place,
                             "this file of unwritten log rows is damaged or from a later release; "
                             "remove it to go on without them");
    if (!span_equals(mark, outbox->pending.mark))
        return discard(outbox);
    /* The pending file names a path to write to, so it is trusted only if this user or root owns
     * it. */
    if (outbox->file.st_uid != geteuid() && outbox->file.st_uid != 0)
        return message_error(
            STATUS_SYSTEM, place,
            "these unwritten log rows belong to another user; run once as that user");
    Log log;
    log_init(&log, outbox->pending.log_path.text);
    outbox->log = &log;
    Status status = log_open(&log);
    if (status == STATUS_DONE)
        status = log.is_stream ? discard(outbox) : deliver_the_rest(outbox);
    log_destroy(&log);
    outbox->log = NULL;
    if (status != STATUS_DONE)
        message_error(status, place,
                      "this file holds rows that could not be written to the log; make the log "
                      "writable, or remove this file to drop the rows");
    return status;
}

Status outbox_recover(const char *path, Span mark) {
    Outbox outbox = {.path = file_hidden_beside(path, "pending")};
    Buffer bytes = {0};
    Status status = STATUS_DONE;
    int descriptor = open(outbox.path, O_RDONLY | O_NOFOLLOW | O_CLOEXEC);
    if (descriptor >= 0 && file_close_after(descriptor, fstat(descriptor, &outbox.file) == 0 &&
                                                            file_read_from(descriptor, 0, &bytes)))
        status = recover_rows(&outbox, buffer_span(&bytes), mark);
    else if (errno != ENOENT)
        status = message_system_error(outbox.path, "read");
    buffer_destroy(&bytes);
    free(outbox.path);
    return status;
}
