#include "graph/tabular/rows.h"

#include "graph/detect/sample.h"
#include "graph/tabular/notation.h"

void rows_destroy(Rows *rows) {
    buffer_destroy(&rows->rewritten);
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
    Span rest = span_trim(line);
    if (rest.length == 0 || rest.text[rest.length - 1] != '}')
        return line;
    for (size_t index = 0; rest.length; index++) {
        Span word = span_take_word(&rest);
        if (index < 2 && span_starts_with(word, "\""))
            break;
        if (index >= 2 && span_starts_with(word, "{"))
            return (Span){line.text, (size_t)(word.text - line.text)};
    }
    return line;
}

/* Takes the text up to the first of these bytes, and leaves `rest` after that byte. */
static Span take_until(Span *rest, const char *stops) {
    Span taken = {rest->text, 0};
    while (taken.length < rest->length && !strchr(stops, rest->text[taken.length]))
        taken.length++;
    *rest = span_after(*rest, taken.length + (taken.length < rest->length));
    return taken;
}

/* Python writes single quotes and JSON double ones. Text in either may hold the other. */
static Span take_quoted(Span *rest) {
    Span before = take_until(rest, "'\"");
    const char *quote = before.text + before.length;
    return rest->length ? take_until(rest, *quote == '"' ? "\"" : "'") : *rest;
}

Span rows_attribute(const Rows *rows, const char *key) {
    for (Span rest = rows->attributes; rest.length;) {
        Span name = take_quoted(&rest);
        rest = span_trim(rest);
        if (!span_equals(name, span_of(key)) || !span_starts_with(rest, ":"))
            continue;
        rest = span_trim(span_after(rest, 1));
        return span_starts_with(rest, "'") || span_starts_with(rest, "\"")
                   ? take_quoted(&rest)
                   : span_trim(take_until(&rest, ",}"));
    }
    return span_of("");
}

/* Python prints a tuple with spaces, as (0, 1). Its words are joined again into one cell. */
static void join_tuples(Words *words, Span line) {
    size_t kept = 0;
    for (size_t at = 0; at < words->count; at++) {
        Span word = words->word[at];
        bool opens =
            cell_lies_in(word, line) && word.text[0] == '(' && word.text[word.length - 1] == ',';
        size_t depth = 0;
        for (size_t last = at;
             opens && last < words->count && cell_lies_in(words->word[last], line); last++) {
            Span part = words->word[last];
            depth += span_count(part, '(') - span_count(part, ')');
            if (depth == 0) {
                word.length = (size_t)(part.text + part.length - word.text);
                at = last;
                break;
            }
        }
        if (depth)
            line.length = 0; /* no later tuple is looked for, which keeps the time linear */
        words->word[kept++] = word;
    }
    words->count = kept;
}

static bool split_words(Rows *rows) {
    Span line = without_attributes(rows->line);
    rows->attributes = span_after(rows->line, line.length);
    const char *fault = words_split(&rows->words, line);
    if (!fault && rows->words.count > 1 && rows->words.content.text[0] == '(')
        join_tuples(&rows->words, line);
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
    if (rows->dialect.notation && notation_rewrite(rows->dialect, rows->line, &rows->rewritten))
        rows->line = buffer_span(&rows->rewritten);
    if (rows->dialect.separator == ' ' ||
        (rows->dialect.skips_empty_cells &&
         !memchr(rows->line.text, rows->dialect.separator, rows->line.length)))
        return split_words(rows);
    if (!fields_read(&rows->fields, rows->reader, rows->line, rows->dialect.separator))
        return false;
    rows->line = rows->fields.record;
    rows->cell = rows->fields.field;
    rows->count = rows->filled = 0;
    for (size_t at = 0; at < rows->fields.count; at++) {
        Span cell = rows->cell[at];
        if (cell.length || !rows->dialect.skips_empty_cells)
            rows->cell[rows->count++] = cell;
        if (cell.length)
            rows->filled = rows->count;
    }
    if (rows->dialect.separator == '|' && is_rule(rows->line))
        rows->filled = 0;
    return true;
}

bool rows_next(Rows *rows) {
    while (rows_next_line(rows))
        if (!sample_is_comment(span_trim(rows->line)) && rows_split(rows) && rows->filled)
            return true;
    return false;
}
