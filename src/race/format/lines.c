#include "race/format/lines.h"

#include "base/memory.h"
#include "race/format/cells.h"
#include "race/format/keywords.h"

enum { MOST_LINES = 1000000 };

void lines_destroy(Lines *lines) {
    for (size_t at = 0; at < lines->count; at++)
        free(lines->items[at].text);
    free(lines->items);
    *lines = (Lines){0};
}

/* The commas in a typed name or label belong to it, and do not separate cells. */
static bool is_title(Span text) {
    Rule rule = choices_find(rule_keywords, span_take_word(&text));
    Span title = span_trim(text);
    return rule != RULE_NONE && rule_row(rule)->flags & ROW_TEXT && title.length &&
           !strchr(",;", title.text[0]) && (rule == RULE_NAME || ascii_is_digit(title.text[0]));
}

void lines_copy(Lines *copy, const Lines *lines, const Line *dropped) {
    *copy = (Lines){memory_allocate(lines->count, sizeof(Line)), 0, lines->count};
    for (size_t at = 0; at < lines->count; at++) {
        if (&lines->items[at] == dropped)
            continue;
        copy->items[copy->count] = lines->items[at];
        copy->items[copy->count++].text = span_to_string(span_of(lines->items[at].text));
    }
}

Line *lines_add(Lines *lines, Span text, uint64_t number) {
    Line line = {.number = number};
    Buffer words = {0};
    if (is_title(text))
        buffer_add(&words, text);
    else
        line.doubt = cells_to_words(text, &words, &line.has_cells);
    Span rest = span_trim(buffer_span(&words));
    if (rest.length && rest.text[0] != '#') {
        line.text = span_to_string(rest);
        line.has_tabs = strchr(line.text, '\t') != NULL;
        line.starts_empty = strchr(",;\t", text.text[0]) != NULL;
        line.rule = choices_find(rule_keywords, span_take_word(&rest));
    }
    buffer_destroy(&words);
    if (!line.text)
        return NULL;
    lines->items = memory_grow(lines->items, &lines->capacity, lines->count + 1, sizeof line);
    lines->items[lines->count] = line;
    return &lines->items[lines->count++];
}

bool lines_read(Lines *lines, Reader *reader) {
    for (Span text; reader_line(reader, &text);)
        if (lines_add(lines, text, reader->line) && lines->count > MOST_LINES)
            reader_fail(reader, "a board has at most %d lines", MOST_LINES);
    return !reader_failed(reader);
}

bool line_words(const Line *line, Words *words, Reader *reader) {
    const char *fault = line->doubt ? line->doubt : words_split(words, span_of(line->text));
    reader->line = line->number;
    return !fault || reader_fail(reader, "%s", fault);
}

Span line_free_text(const Words *words, size_t first) {
    Span text = words->content;
    for (size_t index = 0; index < first; index++)
        span_take_word(&text);
    return words->count == first + 1 ? words->word[first] : span_trim(text);
}

void line_write_words(const Words *words, Buffer *out) {
    for (size_t index = 0; index < words->count; index++) {
        buffer_add_string(out, index ? " " : "");
        for (size_t at = 0; at < words->word[index].length; at++)
            buffer_add_byte(out, ascii_lower(words->word[index].text[at]));
    }
}

bool line_name_override(const Line *line, Reader *reader) {
    if (line->setting) {
        Buffer fault = {0};
        buffer_format(&fault, "--set '%.*s': %s", SPAN_SHOWN(span_of(line->setting)),
                      buffer_string(&reader->fault));
        buffer_destroy(&reader->fault);
        reader->fault = fault;
    }
    return false;
}
