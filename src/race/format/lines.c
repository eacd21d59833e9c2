#include "race/format/lines.h"

#include "base/memory.h"
#include "base/number.h"
#include "race/format/cells.h"

enum { MOST_LINES = 1000000 };

const char *const lines_keywords[] = {
    "name",     "squares", "end",    "dice",  "faces", "target", "short",   "bump", "overshoot",
    "occupied", "jump",    "reroll", "again", "skip",  "hold",   "opening", NULL};

void lines_destroy(Lines *lines) {
    for (size_t at = 0; at < lines->count; at++)
        free(lines->items[at].text);
    free(lines->items);
    *lines = (Lines){0};
}

/* A title that was typed keeps its commas. */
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
        line.keyword = span_find_keyword(span_take_word(&rest), lines_keywords);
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

/* Keywords that are two ways to say one thing replace each other. */
static Keyword subject_of(Keyword keyword) {
    return keyword == KEYWORD_END     ? KEYWORD_SQUARES
           : keyword == KEYWORD_FACES ? KEYWORD_DICE
                                      : keyword;
}

static uint64_t first_value(const Line *line) {
    Span rest = span_of(line->text);
    uint64_t value = 0;
    span_take_word(&rest);
    return number_read_unsigned(span_take_word(&rest), &value) ? value : UINT64_MAX;
}

/* Lists of squares and throws may be built up by several overrides. */
static bool is_replaced(const Line *line, const Line *by, bool unsets) {
    if (unsets)
        return line->keyword == by->keyword;
    if (subject_of(line->keyword) != subject_of(by->keyword))
        return false;
    if (by->keyword == KEYWORD_JUMP)
        return first_value(line) == first_value(by);
    return !line->setting || by->keyword < KEYWORD_JUMP;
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
    if (override.unsets && (!line || span_find_keyword(span_trim(text), lines_keywords) < 0))
        return reader_fail_unknown(reader, "keyword to --unset", text, lines_keywords);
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
