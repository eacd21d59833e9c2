#include "text/escape.h"

#include "base/number.h"
#include "base/utf8.h"

static bool is_among(uint32_t code, const char *letters) {
    return code > 0 && code < 0x80 && strchr(letters, (int)code);
}

static bool is_plain(char byte) {
    return byte >= ' ' && byte < 0x7F && byte != '\\' && byte != '"' && byte != '&' &&
           byte != '<' && byte != '>' && byte != '\'';
}

/* Copies runs that no format escapes, and gives every other character to `add`. */
static void escape_each(Buffer *out, Span text, void (*add)(Buffer *out, uint32_t code)) {
    while (text.length) {
        size_t plain = 0;
        while (plain < text.length && is_plain(text.text[plain]))
            plain++;
        buffer_add(out, (Span){text.text, plain});
        text = span_after(text, plain);
        if (text.length)
            add(out, utf8_take(&text));
    }
}

static void add_for_terminal(Buffer *out, uint32_t code) {
    if (is_among(code, "\t\n\r"))
        buffer_add_string(out, code == '\t' ? "\\t" : code == '\n' ? "\\n" : "\\r");
    else if (escape_is_control(code))
        buffer_format(out, "\\x%02x", (unsigned)code);
    else
        buffer_add_character(out, code);
}

void escape_terminal(Buffer *out, Span text) {
    escape_each(out, text, add_for_terminal);
}

static void add_reversibly(Buffer *out, uint32_t code) {
    if (code == '\\')
        buffer_add_byte(out, '\\');
    add_for_terminal(out, code);
}

void escape_reversibly(Buffer *out, Span text) {
    escape_each(out, text, add_reversibly);
}

bool escape_is_formula(Span text) {
    double number = 0;
    return text.length > 0 && is_among((unsigned char)text.text[0], "=+-@\t\r") &&
           !span_is(text, "-") && !number_read_real(text, &number);
}

/* A spreadsheet takes the quotes off a cell of TSV before it looks for a formula. */
void escape_tsv(Buffer *out, Span text) {
    Span unquoted = text;
    while (span_starts_with(unquoted, "\""))
        unquoted = span_after(unquoted, 1);
    if (escape_is_formula(unquoted))
        buffer_add_byte(out, '\'');
    escape_reversibly(out, text);
}

static void add_for_csv(Buffer *out, uint32_t code) {
    if (code == '"')
        buffer_add_byte(out, '"');
    add_for_terminal(out, code);
}

/* Semicolons and tabs too: a spreadsheet that splits there could find a formula behind one. */
static bool needs_csv_quotes(Span text) {
    for (size_t at = 0; at < text.length; at++)
        if (is_among((unsigned char)text.text[at], ",;\"\t\n\r"))
            return true;
    return span_trim(text).length != text.length;
}

void escape_csv(Buffer *out, Span text) {
    bool formula = escape_is_formula(text), quoted = formula || needs_csv_quotes(text);
    if (quoted)
        buffer_add_string(out, formula ? "\"'" : "\"");
    escape_each(out, text, add_for_csv);
    if (quoted)
        buffer_add_byte(out, '"');
}

static void add_for_json(Buffer *out, uint32_t code) {
    if (is_among(code, "\"\\"))
        buffer_format(out, "\\%c", (char)code);
    else if (escape_is_control(code) && !is_among(code, "\t\n\r"))
        buffer_format(out, "\\u%04x", (unsigned)code);
    else
        add_for_terminal(out, code);
}

void escape_json(Buffer *out, Span text) {
    buffer_add_byte(out, '"');
    escape_each(out, text, add_for_json);
    buffer_add_byte(out, '"');
}

static void add_for_xml(Buffer *out, uint32_t code) {
    if (is_among(code, "&<>\""))
        buffer_add_string(out, code == '&'   ? "&amp;"
                               : code == '<' ? "&lt;"
                               : code == '>' ? "&gt;"
                                             : "&quot;");
    else if (is_among(code, "'\t\n\r") || (code >= 0x7F && escape_is_control(code)))
        buffer_format(out, "&#%u;", (unsigned)code);
    else if (escape_is_control(code) || code == 0xFFFE || code == 0xFFFF)
        buffer_add_character(out, UTF8_REPLACEMENT);
    else
        buffer_add_character(out, code);
}

void escape_xml(Buffer *out, Span text) {
    escape_each(out, text, add_for_xml);
}
