#include "graph/detect/preamble.h"

#include "graph/tabular/layout.h"

/* A line such as "sep=;" above a CSV file tells Excel the separator, and is no row. */
static void skip_separator_line(Reader *reader) {
    static const char opening[] = "sep=";
    while (reader_window(reader).length < strlen(opening) &&
           !span_count(reader_window(reader), '\n') && reader_fill(reader))
        continue;
    Span line;
    if (!span_starts_with(reader_window(reader), opening) || !reader_line(reader, &line))
        return;
    Span signs = span_after(span_trim(line), strlen(opening));
    if (signs.length &&
        (!strchr(",;|", signs.text[0]) || span_count(signs, signs.text[0]) < signs.length))
        reader_unread_line(reader, line);
}

/* A dict or a list that is copied from a program may start with "graph = ". */
static void skip_assignment(Reader *reader) {
    Span text = sample_take(reader, 1).text, rest = text, line;
    if (!sample_next_line(&rest, &line) || sample_has_comment(text, LAYOUT_ADJACENCY) ||
        !sample_leading_letters(span_take_word(&line)).length ||
        !span_is(span_take_word(&line), "="))
        return;
    Span value = span_trim(line);
    if (span_starts_with(value, "{") || span_starts_with(value, "["))
        reader_consume(reader, (size_t)(value.text - text.text));
}

void preamble_skip(Reader *reader, const LoadOptions *options) {
    for (Span line; reader->line < options->skip && reader_line(reader, &line);)
        continue;
    skip_separator_line(reader);
    if (!options->format || options->format == &format_json || options->format == &format_dict)
        skip_assignment(reader);
}
