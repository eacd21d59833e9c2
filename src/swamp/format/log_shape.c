#include "swamp/format/log_shape.h"

/* Takes the front of `text` off if it matches the pattern, in which 9 stands for one or more digits
 * and _ for one or more separators. */
static bool take(Span *text, const char *pattern, char separator) {
    Span rest = *text;
    for (; *pattern; pattern++) {
        size_t length = 0;
        if (*pattern == '9' || *pattern == '_')
            while (length < rest.length && (*pattern == '9' ? ascii_is_digit(rest.text[length])
                                                            : rest.text[length] == separator))
                length++;
        else
            length = rest.length && rest.text[0] == *pattern;
        if (length == 0)
            return false;
        rest = span_after(rest, length);
    }
    *text = rest;
    return true;
}

static bool ends_with(Span text, const char *pattern, char separator) {
    for (; text.length; text = span_after(text, 1)) {
        Span rest = text;
        if (take(&rest, pattern, separator) && rest.length == 0)
            return true;
    }
    return false;
}

static bool has_format(Span line, char separator, bool *has_time) {
    /* The kind's name lies between the start and the end, and may hold anything. */
    static const struct {
        const char *start, *end, *timed_end;
    } forms[] = {{"9_9_", "_9_9", "_9_9_9-9-9T9:9:9Z"},
                 {"life_turn_event", "_row_column", "_row_column_time"},
                 {"{\"life\":9,", "\"column\":9}", "\"time\":\"9-9-9T9:9:9Z\"}"}};
    for (size_t at = 0; at < COUNT_OF(forms); at++)
        if (take(&line, forms[at].start, separator)) {
            *has_time = ends_with(line, forms[at].timed_end, separator);
            return *has_time || ends_with(line, forms[at].end, separator);
        }
    return false;
}

static bool read_shape(Span line, LogShape *shape) {
    static const char separators[] = {[TABLE_TEXT] = ' ', [TABLE_TSV] = '\t', [TABLE_CSV] = ','};
    for (size_t format = 0; format < COUNT_OF(separators); format++)
        if (has_format(line, separators[format], &shape->has_time)) {
            shape->format = line.text[0] == '{' ? TABLE_JSON : (TableFormat)format;
            return true;
        }
    return false;
}

bool log_shape_find(Span text, LogShape *shape) {
    while (text.length && text.text[text.length - 1] != '\n')
        text.length--;
    while (text.length) {
        size_t start = text.length - 1;
        while (start > 0 && text.text[start - 1] != '\n')
            start--;
        if (read_shape(span_trim(span_after(text, start)), shape))
            return true;
        text.length = start;
    }
    return false;
}
