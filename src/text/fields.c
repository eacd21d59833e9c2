#include "text/fields.h"

#include "base/memory.h"

static const char open_quote[] = "a quote is opened and never closed";

void fields_destroy(Fields *fields) {
    free(fields->field);
    buffer_destroy(&fields->unquoted);
    buffer_destroy(&fields->joined);
    *fields = (Fields){0};
}

static bool is_bare(char byte) {
    return byte > ' ' && byte < 0x7F;
}

static Span trimmed(Span text) {
    return text.length && is_bare(text.text[0]) && is_bare(text.text[text.length - 1])
               ? text
               : span_trim(text);
}

/* `rest` starts after the opening quote, and is left after the closing one. */
static bool take_quoted(Buffer *unquoted, Span *rest, Span *field) {
    size_t start = unquoted->length;
    for (Span part; span_cut(rest, '"', &part); *rest = span_after(*rest, 1)) {
        buffer_add(unquoted, part);
        if (rest->length == 0 || rest->text[0] != '"') {
            *field = span_after(buffer_span(unquoted), start);
            return true;
        }
        buffer_add_byte(unquoted, '"');
    }
    return false;
}

const char *fields_split(Fields *fields, Span record, char separator) {
    fields->count = fields->unquoted.length = 0;
    fields->record = record;
    /* Reserved at once, so that the spans of earlier fields stay valid. */
    buffer_reserve(&fields->unquoted, record.length + 1);
    Span rest = record, field, after;
    for (bool more = true; more;) {
        more = span_cut(&rest, separator, &field);
        field = trimmed(field);
        if (field.length && field.text[0] == '"') {
            rest = span_after(record, (size_t)(field.text - record.text) + 1);
            if (!take_quoted(&fields->unquoted, &rest, &field))
                return open_quote;
            more = span_cut(&rest, separator, &after);
            if (trimmed(after).length)
                return "text follows a closing quote; inside quotes, write a quote as \"\"";
        }
        if (fields->count == fields->capacity)
            fields->field =
                memory_grow(fields->field, &fields->capacity, fields->count + 1, sizeof field);
        fields->field[fields->count++] = field;
    }
    return NULL;
}

/* Adds a line to a record whose quote is open, and returns whether one is open still. The line is
 * split alone, behind a quote of its own, so that a long record takes linear time. */
static bool join_line(Fields *fields, Span line, char separator) {
    size_t start = fields->joined.length;
    buffer_add_byte(&fields->joined, '"');
    buffer_add(&fields->joined, line);
    const char *fault =
        fields_split(fields, span_after(buffer_span(&fields->joined), start), separator);
    fields->joined.text[start] = '\n';
    return fault == open_quote;
}

bool fields_read(Fields *fields, Reader *reader, Span line, char separator) {
    uint64_t first = reader->line;
    const char *fault = fields_split(fields, line, separator);
    if (fault != open_quote)
        return !fault || reader_fail(reader, "%s", fault);
    fields->joined.length = 0;
    buffer_add(&fields->joined, line);
    while (reader_line(reader, &line) && join_line(fields, line, separator))
        if (fields->joined.length > reader->line_limit)
            return reader_fail_at(reader, first, "%s within the limit of %zu bytes", open_quote,
                                  reader->line_limit);
    return (!fields_split(fields, buffer_span(&fields->joined), separator) &&
            !reader_failed(reader)) ||
           reader_fail_at(reader, first, "%s", open_quote);
}
