#include "graph/syntax/scan.h"

#include "graph/detect/sample.h"

uint64_t scan_line(const Reader *reader) {
    bool over = reader->ended && reader->start == reader->text.length;
    return reader->line + (!over || reader->decoder.inside_line || reader->line == 0);
}

/* More input is read only while the text matches, so that we never block for bytes that we do not
 * need while another program waits for our answer. */
bool scan_sees(Reader *reader, const char *text) {
    for (size_t at = 0; text[at]; at++)
        if ((at == reader_window(reader).length && !reader_fill(reader)) ||
            reader_window(reader).text[at] != text[at])
            return false;
    return !reader_failed(reader);
}

bool scan_accept(Reader *reader, const char *text) {
    if (scan_peek(reader) != text[0] || !scan_sees(reader, text))
        return false;
    for (; *text; text++)
        scan_take(reader);
    return true;
}

bool scan_through(Reader *reader, const char *end, Buffer *out, const char *what) {
    uint64_t line = scan_line(reader);
    while (scan_peek(reader) != end[0] || !scan_accept(reader, end)) {
        char byte = scan_take(reader);
        if (!byte)
            return reader_fail_at(reader, line,
                                  "%s is opened and never closed; is the file truncated?", what);
        if (out)
            buffer_add_byte(out, byte);
    }
    return true;
}

size_t scan_blank_length(Reader *reader) {
    char byte = scan_peek(reader);
    return byte == '\0' || (byte > ' ' && byte < 0x7F) ? 0
                                                       : span_blank_length(reader_window(reader));
}

char scan_skip_blanks(Reader *reader) {
    for (size_t length; (length = scan_blank_length(reader));)
        while (length--)
            scan_take(reader);
    return scan_peek(reader);
}

char scan_skip_comments(Reader *reader) {
    for (;;) {
        char byte = scan_skip_blanks(reader);
        if (byte == '#' || (byte == '/' && scan_sees(reader, "//")))
            while (byte && byte != '\n')
                byte = scan_take(reader);
        else if (byte == '/' && scan_accept(reader, "/*"))
            scan_through(reader, "*/", NULL, "a comment");
        else
            return byte;
    }
}

bool scan_fail_expected(Reader *reader, const char *expected) {
    if (!scan_peek(reader))
        return reader_fail_at(reader, scan_line(reader),
                              "the file ends where %s should be; is it truncated?", expected);
    Span rest = reader_window(reader), found = span_take_word(&rest);
    return reader_fail_at(reader, scan_line(reader), "found '%.*s' where %s should be",
                          SPAN_SHOWN(found), expected);
}

bool scan_fail_too_deep(Reader *reader) {
    return reader_fail_at(reader, scan_line(reader), "the nesting is over the limit of %d levels",
                          SCAN_DEEPEST);
}
