#include "graph/tabular/rows.h"

#include "graph/formats/sample.h"

void rows_destroy(Rows *rows) {
    words_destroy(&rows->words);
    fields_destroy(&rows->fields);
}

bool rows_next_line(Rows *rows) {
    if (!reader_line(rows->reader, &rows->line))
        return false;
    rows->lacks_line_end = rows->line.text + rows->line.length == reader_window(rows->reader).text;
    return true;
}

/* NetworkX ends each line with the edge's attributes in braces, which may hold anything. */
static Span without_attributes(Span line) {
    if (line.length == 0 || line.text[line.length - 1] != '}')
        return line;
    Span rest = line;
    for (size_t index = 0; rest.length; index++) {
        Span word = span_take_word(&rest);
        if (index < 2 && span_starts_with(word, "\""))
            break;
        if (index >= 2 && span_starts_with(word, "{"))
            return (Span){line.text, (size_t)(word.text - line.text)};
    }
    return line;
}

static bool split_words(Rows *rows) {
    const char *fault = words_split(&rows->words, without_attributes(rows->line));
    rows->cell = rows->words.word;
    rows->filled = rows->count = rows->words.count;
    return !fault || reader_fail(rows->reader, "%s", fault);
}

/* The line under the header of a table in Markdown. */
static bool is_rule(Span line) {
    for (size_t at = 0; at < line.length; at++)
        if (!strchr("|-:+ ", line.text[at]))
            return false;
    return true;
}

bool rows_split(Rows *rows) {
    if (rows->separator == ' ' ||
        (rows->skips_empty_cells && !memchr(rows->line.text, rows->separator, rows->line.length)))
        return split_words(rows);
    if (!fields_read(&rows->fields, rows->reader, rows->line, rows->separator))
        return false;
    rows->line = rows->fields.record;
    rows->cell = rows->fields.field;
    rows->count = rows->filled = 0;
    for (size_t at = 0; at < rows->fields.count; at++) {
        Span cell = rows->cell[at];
        if (cell.length || !rows->skips_empty_cells)
            rows->cell[rows->count++] = cell;
        if (cell.length)
            rows->filled = rows->count;
    }
    if (rows->separator == '|' && is_rule(rows->line))
        rows->filled = 0;
    return true;
}

bool rows_next(Rows *rows) {
    while (rows_next_line(rows))
        if (!sample_is_comment(span_trim(rows->line)) && rows_split(rows) && rows->filled)
            return true;
    return false;
}
