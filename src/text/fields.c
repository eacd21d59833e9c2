#include "text/fields.h"

#include "base/memory.h"

/* A stray quote is reported before it has swallowed the file. */
enum { MOST_LINES = 1000 };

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

bool fields_read(Fields *fields, Reader *reader, Span line, char separator) {
    uint64_t first = reader->line;
    const char *fault = fields_split(fields, line, separator);
    fields->joined.length = 0;
    if (fault == open_quote)
        buffer_add(&fields->joined, line);
    while (fault == open_quote && reader->line - first < MOST_LINES &&
           fields->joined.length <= reader->line_limit && reader_line(reader, &line)) {
        buffer_add_byte(&fields->joined, '\n');
        buffer_add(&fields->joined, line);
        if (memchr(line.text, '"', line.length))
            fault = fields_split(fields, buffer_span(&fields->joined), separator);
    }
    return !fault || reader_fail_at(reader, first, "%s", reader->line > first ? open_quote : fault);
}
