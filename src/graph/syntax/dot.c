#include "graph/syntax/dot.h"

#include "graph/formats/format.h"

#define CURLY_OPENING "\xE2\x80\x9C"
#define CURLY_CLOSING "\xE2\x80\x9D"

static bool is_bare(char byte) {
    return ascii_is_digit(byte) || (ascii_lower(byte) >= 'a' && ascii_lower(byte) <= 'z') ||
           byte == '_' || byte == '.' || (unsigned char)byte >= 0x80;
}

bool dot_sees_name(Reader *reader) {
    char byte = scan_skip_comments(reader);
    return is_bare(byte) || byte == '"' || byte == '<' ||
           (byte == '-' && !scan_sees(reader, "--") && !scan_sees(reader, "->"));
}

static bool read_bare(Reader *reader, Buffer *out) {
    if (scan_accept(reader, "-")) {
        if (!ascii_is_digit(scan_peek(reader)) && scan_peek(reader) != '.')
            return reader_fail_at(reader, scan_line(reader),
                                  "a stray '-'; an edge is '--', and a name with a hyphen needs "
                                  "quotes");
        buffer_add_byte(out, '-');
    }
    while (is_bare(scan_peek(reader)) && !scan_blank_length(reader))
        buffer_add_byte(out, scan_take(reader));
    /* Graphviz would silently read bed-2 as the two vertices bed and -2. */
    if (scan_peek(reader) == '-' && !scan_sees(reader, "--") && !scan_sees(reader, "->"))
        return reader_fail_at(reader, scan_line(reader),
                              "a stray '-' after '%.*s'; an edge is '--', and a name with a hyphen "
                              "needs quotes",
                              SPAN_SHOWN(buffer_span(out)));
    return true;
}

static bool read_quoted(Reader *reader, Buffer *out) {
    uint64_t line = scan_line(reader);
    for (char byte; (byte = scan_take(reader)) != '"';)
        if (!byte)
            return reader_fail_at(reader, line, "a quote is opened and never closed");
        else if (byte == '\\' && scan_accept(reader, "\\"))
            buffer_add_string(out, "\\\\");
        else if (byte == '\\' && scan_accept(reader, "\""))
            buffer_add_byte(out, '"');
        else if (byte != '\\' || !scan_accept(reader, "\n"))
            buffer_add_byte(out, byte);
    return true;
}

/* Quoted parts may be joined by +. */
static bool read_parts(Reader *reader, Buffer *out) {
    while (scan_accept(reader, "\"")) {
        if (!read_quoted(reader, out) || scan_skip_comments(reader) != '+')
            return !reader_failed(reader);
        scan_take(reader);
        scan_skip_comments(reader);
    }
    return scan_fail_expected(reader, "a quote");
}

static bool read_html(Reader *reader, Buffer *out) {
    uint64_t line = scan_line(reader);
    for (size_t depth = 1;;) {
        char byte = scan_take(reader);
        if (!byte)
            return reader_fail_at(reader, line, "a '<' is opened and never closed");
        depth += byte == '<';
        if (byte == '>' && --depth == 0)
            return true;
        buffer_add_byte(out, byte);
    }
}

bool dot_read_name(Reader *reader, DotName *name, const char *what) {
    name->text.length = 0;
    name->is_bare = false;
    if (!dot_sees_name(reader))
        return scan_fail_expected(reader, what);
    if (scan_peek(reader) == '"')
        return read_parts(reader, &name->text);
    if (scan_accept(reader, "<"))
        return read_html(reader, &name->text);
    if (scan_accept(reader, CURLY_OPENING))
        return scan_through(reader, CURLY_CLOSING, &name->text, "a quote");
    name->is_bare = true;
    return read_bare(reader, &name->text);
}

bool dot_take_graph_keyword(Span *line) {
    static const char *const keywords[] = {"graph", "digraph", "strict", NULL};
    Span word = sample_leading_letters(*line);
    if (span_find_keyword(word, keywords) < 0)
        return false;
    *line = span_trim(span_after(*line, word.length));
    return true;
}

bool dot_can_quote(Span text) {
    bool escaping = false;
    for (size_t at = 0; at < text.length; at++) {
        if (escaping && (text.text[at] == '"' || text.text[at] == '\n'))
            return false;
        escaping = !escaping && text.text[at] == '\\';
    }
    return !escaping && format_is_plain_text(text, "\t\n");
}

void dot_quote(Buffer *out, Span text) {
    buffer_add_byte(out, '"');
    for (bool more = true; more;) {
        Span part;
        more = span_cut(&text, '"', &part);
        buffer_add(out, part);
        buffer_add_string(out, more ? "\\\"" : "\"");
    }
}
