#include "store/log.h"

#include "base/descriptor.h"
#include "cli/message.h"
#include "cli/output.h"
#include "store/file.h"
#include "store/lock.h"

#include <fcntl.h>
#include <unistd.h>

void log_init(Log *log, const char *path) {
    bool standard = strcmp(path, "-") == 0 || strcmp(path, "/dev/stdout") == 0;
    *log = (Log){.path = path, .descriptor = standard ? STDOUT_FILENO : -1, .is_stream = standard};
}

void log_destroy(Log *log) {
    if (log->descriptor > STDERR_FILENO)
        close(log->descriptor);
    log->descriptor = -1;
}

static Status check_tail(const Log *log, int descriptor, uint64_t size) {
    Buffer tail = {0};
    if (!log->check_tail)
        return STATUS_DONE;
    Status status =
        file_read_from(descriptor, size > LOG_TAIL_BYTES ? size - LOG_TAIL_BYTES : 0, &tail)
            ? log->check_tail(log->path, buffer_span(&tail), log->context)
            : message_system_error(log->path, "read");
    buffer_destroy(&tail);
    return status;
}

Status log_check(const Log *log) {
    struct stat file;
    if (log->is_stream || stat(log->path, &file) != 0 || !S_ISREG(file.st_mode))
        return STATUS_DONE;
    int descriptor = open(log->path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return STATUS_DONE;
    Status status = check_tail(log, descriptor, (uint64_t)file.st_size);
    close(descriptor);
    return status;
}

Status log_open(Log *log) {
    if (log->descriptor >= 0)
        return STATUS_DONE;
    log->is_stream = stat(log->path, &log->file) == 0 && !S_ISREG(log->file.st_mode);
    int mode = log->is_stream ? O_WRONLY | O_NOCTTY : O_RDWR | O_CREAT | O_APPEND;
    log->descriptor = open(log->path, mode | O_CLOEXEC, 0666);
    if (log->descriptor < 0)
        return message_system_error(log->path, "open");
    if (log->is_stream)
        return STATUS_DONE;
    if (!lock_descriptor(log->descriptor) || fstat(log->descriptor, &log->file) != 0)
        return message_system_error(log->path, "lock");
    return check_tail(log, log->descriptor, (uint64_t)log->file.st_size);
}

/* Appends what must be written before the rows. If the file is empty or holds only the start of the
 * header, that is the rest of the header. If its last line is unfinished, and the rows do not
 * continue that line, it is a line end. */
static bool add_header_or_line_end(const Log *log, LogEntry entry, Buffer *out) {
    uint64_t size = (uint64_t)log->file.st_size;
    Buffer tail = {0};
    bool read = file_read_from(log->descriptor, size <= entry.header.length ? 0 : size - 1, &tail);
    if (size < entry.header.length &&
        span_equals(buffer_span(&tail), (Span){entry.header.text, (size_t)size}))
        buffer_add(out, span_after(entry.header, (size_t)size));
    else if (tail.length && tail.text[tail.length - 1] != '\n' && !entry.continues)
        buffer_add_byte(out, '\n');
    buffer_destroy(&tail);
    return read;
}

static bool write_bytes(const Log *log, Span bytes) {
    if (log->descriptor != STDOUT_FILENO)
        return descriptor_write_all(log->descriptor, bytes);
    output_write(bytes);
    output_flush();
    return true;
}

Status log_write(Log *log, LogEntry entry) {
    Buffer bytes = {0};
    if (entry.rows.length == 0)
        return STATUS_DONE;
    if (log->is_stream && !log->begun)
        buffer_add(&bytes, entry.header);
    log->begun = true;
    bool ready = log->is_stream || add_header_or_line_end(log, entry, &bytes);
    buffer_add(&bytes, entry.rows);
    bool written = ready && write_bytes(log, buffer_span(&bytes));
    buffer_destroy(&bytes);
    return written ? STATUS_DONE : message_system_error(log->path, "write");
}

void log_close(Log *log) {
    if (!log->is_stream)
        log_destroy(log);
}

Status log_append(Log *log, LogEntry entry) {
    Status status = log_open(log);
    if (status == STATUS_DONE)
        status = log_write(log, entry);
    log_close(log);
    return status;
}
