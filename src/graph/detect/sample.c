#include "graph/detect/sample.h"

enum { MOST_BYTES = 4 << 20 };

/* Whether a line counts towards the sample's size. A DIMACS file may start with hundreds of "c"
 * comments, so those do not count, except when only the first line is wanted. */
static bool is_counted(Span line, size_t line_count) {
    line = span_trim(line);
    return line.length && !sample_is_comment(line) &&
           (line_count == 1 || !span_is(span_take_word(&line), "c"));
}

Sample sample_take(Reader *reader, size_t line_count) {
    size_t taken = 0, searched = 0;
    for (size_t found = 0; found < line_count;) {
        Span window = reader_window(reader);
        size_t length = window.length < MOST_BYTES ? window.length : MOST_BYTES;
        const char *end = memchr(window.text + searched, '\n', length - searched);
        searched = end ? (size_t)(end - window.text) + 1 : length;
        if (end) {
            found += is_counted((Span){window.text + taken, searched - taken}, line_count);
            taken = searched;
        } else if (length == MOST_BYTES) {
            return (Sample){{window.text, found ? taken : length}, false, line_count};
        } else if (!reader_fill(reader)) {
            return (Sample){reader_window(reader), true, line_count};
        }
    }
    return (Sample){{reader_window(reader).text, taken}, false, line_count};
}

bool sample_grow(Reader *reader, Sample *sample) {
    if (sample->whole || sample->line_count >= SAMPLE_MOST_LINES)
        return false;
    size_t length = sample->text.length;
    *sample = sample_take(reader, 4 * sample->line_count);
    return sample->whole || sample->text.length > length;
}

bool sample_next_line(Span *text, Span *line) {
    while (text->length) {
        span_cut(text, '\n', line);
        *line = span_trim(*line);
        if (line->length && !sample_is_comment(*line))
            return true;
    }
    return false;
}

const char *sample_find_line(Span text, size_t most, bool (*test)(Span line, Span rest)) {
    bool only_comments = true;
    Span line;
    for (size_t count = 0; (count < most || only_comments) && sample_next_line(&text, &line);
         count++) {
        if (test(line, text))
            return line.text;
        only_comments &= span_starts_with(line, "//");
    }
    return NULL;
}

Span sample_leading_letters(Span text) {
    size_t length = 0;
    while (length < text.length && ascii_lower(text.text[length]) >= 'a' &&
           ascii_lower(text.text[length]) <= 'z')
        length++;
    return (Span){text.text, length};
}

Span sample_comment_text(Span line) {
    while (sample_is_comment(line))
        line = span_after(line, 1);
    return span_trim(line);
}

bool sample_has_comment(Span text, const char *words) {
    for (Span line; text.length;) {
        span_cut(&text, '\n', &line);
        line = span_trim(line);
        if (line.length && !sample_is_comment(line))
            return false;
        if (span_starts_with(sample_comment_text(line), words))
            return true;
    }
    return false;
}
