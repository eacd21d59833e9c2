#include "text/reader.h"

#include "base/suggestion.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_SIZE = 1 << 16 };

void reader_from_memory(Reader *reader, Span bytes, const char *name) {
    *reader =
        (Reader){.name = name, .line_limit = READER_LINE_LIMIT, .descriptor = -1, .memory = bytes};
}

static void reader_from_descriptor(Reader *reader, int descriptor, const char *name) {
    struct stat file;
    reader_from_memory(reader, span_of(""), name);
    reader->descriptor = descriptor;
    reader->may_block = fstat(descriptor, &file) != 0 || !S_ISREG(file.st_mode);
}

static void fail_in_system(Reader *reader, const char *action) {
    reader_fail_at(reader, 0, "cannot %s: %s", action, strerror(errno));
    reader->status = STATUS_SYSTEM;
}

void reader_open(Reader *reader, const char *path) {
    if (strcmp(path, "-") == 0) {
        reader_from_descriptor(reader, STDIN_FILENO, "stdin");
        return;
    }
    int descriptor = open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0) {
        reader_from_memory(reader, span_of(""), path);
        fail_in_system(reader, "open");
        return;
    }
    reader_from_descriptor(reader, descriptor, path);
    reader->owns_descriptor = true;
}

void reader_destroy(Reader *reader) {
    if (reader->owns_descriptor)
        close(reader->descriptor);
    buffer_destroy(&reader->raw);
    buffer_destroy(&reader->text);
    buffer_destroy(&reader->fault);
}

static bool wait_for_input(Reader *reader) {
    struct pollfd input = {.fd = reader->descriptor, .events = POLLIN};
    if (poll(&input, 1, 0) > 0)
        return true;
    if (reader->before_waiting && !reader->before_waiting(reader->waiting_context)) {
        reader->status = STATUS_INVALID;
        return false;
    }
    if (reader->flush_output)
        reader->flush_output();
    poll(&input, 1, -1);
    return true;
}

static size_t read_memory(Reader *reader, char *room) {
    size_t length = reader->memory.length < READ_SIZE ? reader->memory.length : READ_SIZE;
    if (length) {
        memcpy(room, reader->memory.text, length);
        reader->memory = span_after(reader->memory, length);
    }
    return length;
}

static size_t read_descriptor(Reader *reader, char *room) {
    ssize_t length = 0;
    do {
        if (reader->may_block && !wait_for_input(reader))
            return 0;
        length = read(reader->descriptor, room, READ_SIZE);
    } while (length < 0 && (errno == EINTR || errno == EAGAIN));
    if (length < 0)
        fail_in_system(reader, "read");
    return length < 0 ? 0 : (size_t)length;
}

static void read_and_decode(Reader *reader) {
    char *room = buffer_reserve(&reader->raw, READ_SIZE);
    size_t length =
        reader->descriptor < 0 ? read_memory(reader, room) : read_descriptor(reader, room);
    reader->raw.length += length;
    size_t used =
        decoder_run(&reader->decoder, buffer_span(&reader->raw), length == 0, &reader->text);
    buffer_drop_front(&reader->raw, used);
    reader->ended = length == 0 || reader->decoder.fault;
}

bool reader_fill(Reader *reader) {
    buffer_drop_front(&reader->text, reader->start);
    reader->start = 0;
    size_t before = reader->text.length;
    while (reader->text.length == before && !reader->ended && !reader_failed(reader))
        read_and_decode(reader);
    if (reader->text.length > before)
        return !reader_failed(reader);
    /* Only now, so that the text before a fault is still read. */
    if (reader->decoder.fault)
        reader_fail_at(reader, reader->line + span_count(reader_window(reader), '\n') + 1, "%s",
                       reader->decoder.fault);
    return false;
}

void reader_consume(Reader *reader, size_t length) {
    reader->line += span_count((Span){reader_window(reader).text, length}, '\n');
    reader->start += length;
}

bool reader_line(Reader *reader, Span *line) {
    size_t searched = 0;
    const char *end = NULL;
    do {
        *line = reader_window(reader);
        end = memchr(line->text + searched, '\n', line->length - searched);
        searched = end ? (size_t)(end - line->text) : line->length;
        if (searched > reader->line_limit)
            return reader_fail_at(reader, reader->line + 1,
                                  "the line is over the limit of %zu bytes", reader->line_limit);
    } while (!end && reader_fill(reader));
    if (reader_failed(reader) || (!end && searched == 0))
        return false;
    *line = (Span){reader_window(reader).text, searched};
    reader->start += searched + (end != NULL);
    reader->line++;
    return true;
}

void reader_unread_line(Reader *reader, Span line) {
    reader->start = (size_t)(line.text - reader->text.text);
    reader->line--;
}

PRINTF_LIKE(3, 0)
static void record_fault(Reader *reader, uint64_t line, const char *format, va_list values) {
    if (reader_failed(reader))
        return;
    reader->status = STATUS_INVALID;
    reader->fault_line = line;
    buffer_format_list(&reader->fault, format, values);
}

bool reader_fail(Reader *reader, const char *format, ...) {
    va_list values;
    va_start(values, format);
    record_fault(reader, reader->line, format, values);
    va_end(values);
    return false;
}

bool reader_fail_at(Reader *reader, uint64_t line, const char *format, ...) {
    va_list values;
    va_start(values, format);
    record_fault(reader, line, format, values);
    va_end(values);
    return false;
}

bool reader_fail_unknown(Reader *reader, const char *kind, Span word, const char *const *known) {
    Buffer advice = {0};
    suggestion_advise(&advice, word, known);
    reader_fail(reader, "unknown %s '%.*s'; %s", kind, SPAN_SHOWN(word), buffer_string(&advice));
    buffer_destroy(&advice);
    return false;
}
