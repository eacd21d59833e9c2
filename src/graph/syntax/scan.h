/* Reads a byte at a time from a Reader, for the formats that are not made of lines. */
#ifndef GRAPH_SYNTAX_SCAN_H
#define GRAPH_SYNTAX_SCAN_H

#include "text/reader.h"

enum { SCAN_DEEPEST = 200 };

/* The next byte, or NUL at the end or after a fault. */
static inline char scan_peek(Reader *reader) {
    if (reader_failed(reader) || (reader->start == reader->text.length && !reader_fill(reader)))
        return '\0';
    return reader->text.text[reader->start];
}

static inline char scan_take(Reader *reader) {
    char byte = scan_peek(reader);
    reader->start += byte != '\0';
    reader->line += byte == '\n';
    return byte;
}

/* The line of the next byte, or the last line if there is none. */
uint64_t scan_line(const Reader *reader);

bool scan_sees(Reader *reader, const char *text);

/* Takes the text if it comes next. */
bool scan_accept(Reader *reader, const char *text);

/* Consumes everything up to and including `end`, and appends the text before `end` to `out`, unless
 * that is NULL. If `end` never comes, the error says that `what` is not closed. */
bool scan_through(Reader *reader, const char *end, Buffer *out, const char *what);

/* How many bytes the blank that comes next takes, or 0. */
size_t scan_blank_length(Reader *reader);

/* Each returns the next byte after what it skipped. Comments are as in C, or run from # to the end
 * of the line. */
char scan_skip_blanks(Reader *reader);
char scan_skip_comments(Reader *reader);

/* Both fail the reader and return false. The first says what was found instead of `expected`. */
bool scan_fail_expected(Reader *reader, const char *expected);
bool scan_fail_too_deep(Reader *reader);

#endif
