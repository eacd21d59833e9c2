#include "graph/syntax/json.h"

#include "base/utf8.h"

static bool read_code_unit(Reader *reader, int length, uint32_t *unit) {
    static const char digits[] = "0123456789abcdef";
    *unit = 0;
    for (int count = 0; count < length; count++) {
        const char *digit = strchr(digits, ascii_lower(scan_peek(reader)));
        if (!digit || !*digit)
            return scan_fail_expected(reader, "a hexadecimal digit");
        *unit = *unit << 4 | (uint32_t)(digit - digits);
        scan_take(reader);
    }
    return true;
}

static bool read_code(Reader *reader, int length, Buffer *out) {
    uint32_t code = 0, low = 0;
    if (!read_code_unit(reader, length, &code))
        return false;
    if (code >> 10 == 0xD800 >> 10 && scan_accept(reader, "\\u") &&
        read_code_unit(reader, 4, &low) && low >> 10 == 0xDC00 >> 10)
        code = 0x10000 + ((code & 0x3FF) << 10 | (low & 0x3FF));
    buffer_add_character(
        out, code && code <= 0x10FFFF && code >> 11 != 0xD800 >> 11 ? code : UTF8_REPLACEMENT);
    return true;
}

static bool read_escape(Reader *reader, Buffer *out) {
    static const char written[] = "\"\\/'bfnrt", meant[] = "\"\\/'\b\f\n\r\t";
    char letter = scan_peek(reader);
    if (letter == 'u' || letter == 'x' || letter == 'U') {
        scan_take(reader);
        return read_code(reader, letter == 'u' ? 4 : letter == 'x' ? 2 : 8, out);
    }
    const char *found = memchr(written, scan_peek(reader), sizeof written - 1);
    if (!found)
        return scan_fail_expected(reader, "one of JSON's escapes");
    scan_take(reader);
    buffer_add_byte(out, meant[found - written]);
    return true;
}

/* Copies the bytes that need no attention, as far as they have arrived. */
static void take_plain_run(Reader *reader, char quote, Buffer *out) {
    Span window = reader_window(reader);
    size_t length = 0;
    while (length < window.length && window.text[length] != quote && window.text[length] != '\\' &&
           window.text[length] != '\n')
        length++;
    buffer_add(out, (Span){window.text, length});
    reader->start += length;
}

static bool read_string(Reader *reader, Buffer *out) {
    uint64_t line = scan_line(reader);
    for (char quote = scan_take(reader);;) {
        take_plain_run(reader, quote, out);
        char byte = scan_take(reader);
        if (byte == quote)
            return true;
        if (!byte || byte == '\n')
            return reader_fail_at(reader, line, "a quote is opened and never closed");
        if (byte != '\\')
            buffer_add_byte(out, byte);
        else if (!read_escape(reader, out))
            return false;
    }
}

/* The value is never needed, so a number may be of any size. */
static bool is_number(Span word) {
    bool has_digit = false;
    for (size_t at = 0; at < word.length; at++)
        if (ascii_is_digit(word.text[at]))
            has_digit = true;
        else if (!strchr(has_digit ? "+-.eE" : "+-.", word.text[at]))
            return false;
    return has_digit;
}

static bool read_literal(Reader *reader, Buffer *out) {
    static const char *const words[] = {"true",      "false", "null", "nan",  "infinity",
                                        "-infinity", "none",  "inf",  "-inf", NULL};
    size_t start = out->length;
    for (char byte;
         (byte = scan_peek(reader)) > ' ' && byte < 0x7F && !strchr(",:[]{}()\"/", byte);)
        buffer_add_byte(out, scan_take(reader));
    Span word = span_after(buffer_span(out), start);
    if (word.length == 0)
        return scan_fail_expected(reader, "a value");
    return is_number(word) || span_find_keyword(word, words) >= 0 ||
           reader_fail_at(reader, scan_line(reader),
                          "'%.*s' is not a JSON value; text needs quotes", SPAN_SHOWN(word));
}

bool json_enter(const JsonList *parent, char opening, JsonList *list) {
    char byte = scan_skip_comments(parent->reader);
    if (byte != opening && !(byte == '(' && opening == '['))
        return false;
    scan_take(parent->reader);
    *list = (JsonList){parent->reader,
                       byte == '['   ? ']'
                       : byte == '(' ? ')'
                                     : '}',
                       false, parent->depth + 1, false};
    return list->depth <= SCAN_DEEPEST || scan_fail_too_deep(parent->reader);
}

static bool append_value(const JsonList *parent, Buffer *out);

/* Appends the key, if the list has keys. */
static bool advance(JsonList *list, Buffer *key) {
    Reader *reader = list->reader;
    if (scan_skip_comments(reader) != list->closing && list->begun && !scan_accept(reader, ","))
        return scan_fail_expected(reader, list->closing == ']'   ? "',' or ']'"
                                          : list->closing == ')' ? "',' or ')'"
                                                                 : "',' or '}'");
    list->begun = true;
    if (scan_skip_comments(reader) == list->closing) {
        scan_take(reader);
        list->ended = true;
        return false;
    }
    if (list->closing != '}')
        return !reader_failed(reader);
    if (!append_value(list, key))
        return false;
    scan_skip_comments(reader);
    return scan_accept(reader, ":") || scan_fail_expected(reader, "':'");
}

bool json_next(JsonList *list, Buffer *key) {
    key->length = 0;
    return advance(list, key);
}

static bool append_value(const JsonList *parent, Buffer *out) {
    char byte = scan_skip_comments(parent->reader);
    JsonList list;
    if (byte == '"' || byte == '\'')
        return read_string(parent->reader, out);
    if (byte != '[' && byte != '{' && byte != '(')
        return read_literal(parent->reader, out);
    size_t start = out->length;
    for (bool more = json_enter(parent, byte, &list); more && advance(&list, out);) {
        more = append_value(&list, out);
        buffer_add_byte(out, ',');
    }
    out->length -= out->length > start;
    return !reader_failed(parent->reader);
}

bool json_read_value(const JsonList *parent, Buffer *out) {
    out->length = 0;
    return append_value(parent, out);
}
