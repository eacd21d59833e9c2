#include "race/format/lines.h"

#include "base/memory.h"
#include "base/number.h"
#include "race/format/cells.h"
#include "race/format/keywords.h"

enum { MOST_LINES = 1000000 };

void lines_destroy(Lines *lines) {
    for (size_t at = 0; at < lines->count; at++)
        free(lines->items[at].text);
    free(lines->items);
    *lines = (Lines){0};
}

/* The commas in a typed `name` line belong to the name, and do not separate cells. */
static bool is_title(Span text) {
    Span keyword = span_take_word(&text), title = span_trim(text);
    return span_is(keyword, "name") && title.length && !strchr(",;", title.text[0]);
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

static uint64_t first_value(const Line *line) {
    Span rest = span_of(line->text);
    uint64_t value = 0;
    span_take_word(&rest);
    return number_read_unsigned(span_take_word(&rest), &value) ? value : UINT64_MAX;
}

static bool is_replaced(const Line *line, const Line *by, bool unsets) {
    if (unsets || by->rule == RULE_NONE || line->rule == RULE_NONE)
        return line->rule == by->rule;
    const RuleRow *row = rule_row(by->rule);
    if (line->rule != by->rule)
        return row->replaces & RULE_BIT(line->rule);
    if (row->set_mode == SET_REPLACES_SAME_FIRST)
        return first_value(line) == first_value(by);
    return row->set_mode == SET_REPLACES_ALL || !line->setting;
}

static void remove_replaced(Lines *lines, bool unsets) {
    Line by = lines->items[lines->count - 1];
    size_t kept = 0;
    for (size_t at = 0; at < lines->count; at++) {
        Line line = lines->items[at];
        if (at + 1 < lines->count ? is_replaced(&line, &by, unsets) : unsets)
            free(line.text);
        else
            lines->items[kept++] = line;
    }
    lines->count = kept;
}

bool lines_override(Lines *lines, Override override, Reader *reader) {
    Span text = span_of(override.text);
    Line *line = lines_add(lines, text, 0);
    reader->line = 0;
    if (override.unsets && (!line || choices_find(rule_keywords, span_trim(text)) < 0))
        return keywords_fail_unknown(reader, "keyword to --unset", text, rule_keywords);
    if (!line)
        return reader_fail(reader, "--set is empty; expected a line such as 'target 50'");
    line->setting = override.text;
    remove_replaced(lines, override.unsets);
    return true;
}

bool line_words(const Line *line, Words *words, Reader *reader) {
    const char *fault = line->doubt ? line->doubt : words_split(words, span_of(line->text));
    reader->line = line->number;
    return !fault || reader_fail(reader, "%s", fault);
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
