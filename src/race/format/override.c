#include "race/format/override.h"

#include "base/number.h"
#include "race/format/keywords.h"

#include <inttypes.h>
#include <stdlib.h>

static Span values_of(const Line *line) {
    Span rest = span_of(line->text);
    span_take_word(&rest);
    return rest;
}

static bool is_same_word(Span first, Span second) {
    uint64_t one = 0, other = 0;
    if (number_read_unsigned(first, &one) && number_read_unsigned(second, &other))
        return one == other;
    bool same = first.length == second.length;
    for (size_t at = 0; same && at < first.length; at++)
        same = ascii_lower(first.text[at]) == ascii_lower(second.text[at]);
    return same;
}

static bool is_same_kind(const Line *line, const Line *by) {
    return line->rule == by->rule || (line->rule != RULE_NONE && by->rule != RULE_NONE &&
                                      rule_row(by->rule)->replaces & RULE_BIT(line->rule));
}

/* `jump` stands for snakes and ladders too, and with a square each word stands for all three. */
static bool is_unset(const Line *line, const Line *by) {
    Span values = values_of(line), wanted = values_of(by);
    bool names_any_jump = rule_row(by->rule)->set_mode == SET_REPLACES_SAME_FIRST &&
                          (by->rule == RULE_JUMP || wanted.length);
    if (names_any_jump ? !is_same_kind(line, by) : line->rule != by->rule)
        return false;
    for (Span word; (word = span_take_word(&wanted)).length;)
        if (!is_same_word(word, span_take_word(&values)))
            return false;
    return true;
}

static bool is_replaced(const Line *line, const Line *by) {
    if (!is_same_kind(line, by) || by->rule == RULE_NONE)
        return line->rule == by->rule;
    Span values = values_of(line), new_values = values_of(by);
    Span first = span_take_word(&values), new_first = span_take_word(&new_values);
    switch (rule_row(by->rule)->set_mode) {
    case SET_REPLACES_FILE:
        return !line->setting;
    case SET_REPLACES_SAME_FIRST:
        return is_same_word(first, new_first);
    case SET_REPLACES_FIRST_IN_FILE:
        return !line->setting && is_same_word(first, new_first);
    case SET_REPLACES_SAME_SEAT:
        return is_same_word(first, new_first) ||
               (ascii_is_digit(first.text[0]) && ascii_is_digit(new_first.text[0]));
    default:
        return true;
    }
}

static bool lists_square(Span values, uint32_t square) {
    for (NumberRange range; keywords_read_range(span_take_word(&values), &range);)
        if (square >= range.first && square <= range.last)
            return true;
    return false;
}

/* Takes the squares of `by` out of the line. Returns whether that leaves it none. */
static bool take_out_squares(Line *line, const Line *by) {
    Buffer text = {0};
    Span effects = values_of(line), rest = effects;
    size_t taken = 0, left = 0;
    buffer_add_string(&text, rule_keywords((size_t)line->rule)->name);
    for (NumberRange range; keywords_read_range(span_take_word(&rest), &range) &&
                            range.last <= BOARD_MOST_SQUARES && left <= BOARD_MOST_SQUARES;
         effects = rest)
        for (uint32_t square = range.first; square <= range.last; square++) {
            bool is_taken = lists_square(values_of(by), square);
            taken += is_taken;
            left += !is_taken;
            if (!is_taken)
                buffer_format(&text, " %" PRIu32, square);
        }
    buffer_add(&text, effects);
    if (taken) {
        free(line->text);
        line->text = span_to_string(buffer_span(&text));
    }
    buffer_destroy(&text);
    return taken && !left;
}

static bool is_removed(Line *line, const Line *by, bool unsets) {
    if (unsets)
        return is_unset(line, by);
    if (by->rule != RULE_NONE && rule_row(by->rule)->set_mode == SET_REPLACES_SQUARES)
        return line->rule == by->rule && take_out_squares(line, by);
    return is_replaced(line, by);
}

/* The override is the last line. Returns how many others are removed. */
static size_t remove_lines(Lines *lines, bool unsets) {
    Line by = lines->items[--lines->count];
    size_t kept = 0, count = lines->count;
    for (size_t at = 0; at < count; at++)
        if (is_removed(&lines->items[at], &by, unsets))
            free(lines->items[at].text);
        else
            lines->items[kept++] = lines->items[at];
    lines->count = kept;
    if (unsets)
        free(by.text);
    else
        lines->items[lines->count++] = by;
    return count - kept;
}

bool override_apply(Lines *lines, Override override, Reader *reader) {
    Span text = span_of(override.text), rest = text, keyword = span_take_word(&rest);
    Line *line = lines_add(lines, text, 0);
    reader->line = 0;
    if (override.unsets && (!line || line->rule == RULE_NONE))
        return keywords_fail_unknown(reader, "keyword to --unset", keyword, rule_keywords);
    if (!line)
        return reader_fail(reader, "--set is empty; expected a line such as 'target 50'");
    line->setting = override.text;
    return remove_lines(lines, override.unsets) || !override.unsets || !span_trim(rest).length ||
           reader_fail(reader, "--unset '%.*s': no line of the board begins so", SPAN_SHOWN(text));
}
