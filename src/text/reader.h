/* The one reader of text. It hands out UTF-8 with \n line ends and no NUL, counts lines, and keeps
 * the first fault that it or a parser finds. After a fault it reads as if the input had ended, so a
 * parser that reaches the end asks reader_failed before it trusts what it has. */
#ifndef TEXT_READER_H
#define TEXT_READER_H

#include "base/buffer.h"
#include "base/place.h"
#include "base/status.h"
#include "text/decoder.h"

enum { READER_LINE_LIMIT = 16 << 20 };

typedef struct {
    const char *name;
    uint64_t line;     /* lines consumed so far, which is the number of the one last returned */
    size_t line_limit; /* in bytes; a format with longer lines raises it */

    /* Unless NULL, these are called in order when a read would block. `before_waiting` returns
     * false after it has reported a fault of its own, and the reader then fails instead. */
    bool (*before_waiting)(void *context);
    void *waiting_context;
    void (*flush_output)(void);

    Status status;
    uint64_t fault_line;
    Buffer fault;

    int descriptor; /* -1 when reading from `memory` */
    Span memory;
    bool owns_descriptor, may_block, ended;
    Decoder decoder;
    Buffer raw, text;
    size_t start; /* of what is not yet consumed in `text` */
} Reader;

/* "-" is standard input. A file that cannot be opened gives a reader that has failed. */
void reader_open(Reader *reader, const char *path);

/* The bytes stay the caller's to keep. */
void reader_from_memory(Reader *reader, Span bytes, const char *name);

void reader_destroy(Reader *reader);

/* The next line without its end, valid until the next read. False at the end or after a fault. */
bool reader_line(Reader *reader, Span *line);

/* Puts back the line that reader_line has just returned. */
void reader_unread_line(Reader *reader, Span line);

/* For looking ahead, and for formats without lines: the text read but not yet consumed; one more
 * read, which moves that text and is false if nothing came; and consuming some of it. */
static inline Span reader_window(const Reader *reader) {
    return span_after(buffer_span(&reader->text), reader->start);
}
bool reader_fill(Reader *reader);
void reader_consume(Reader *reader, size_t length);

static inline bool reader_failed(const Reader *reader) {
    return reader->status != STATUS_DONE;
}

static inline Place reader_place(const Reader *reader) {
    return (Place){reader->name, reader->line};
}

/* Records malformed input, at the line last returned or at a given one (0 for the whole file).
 * Both are always false, so that a parser can return them. */
PRINTF_LIKE(2, 3) bool reader_fail(Reader *reader, const char *format, ...);
PRINTF_LIKE(3, 4) bool reader_fail_at(Reader *reader, uint64_t line, const char *format, ...);

/* Fails with "unknown KIND 'word'", and the nearest of `known` (which ends with NULL) or all. */
bool reader_fail_unknown(Reader *reader, const char *kind, Span word, const char *const *known);

#endif
