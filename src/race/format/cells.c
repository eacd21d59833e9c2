#include "race/format/cells.h"

#include "text/fields.h"

/* Such as #N/A, #DIV/0! and #REF!, which must not pass for comments. */
static bool is_failed_formula(Span text) {
    static const char *const errors[] = {"#n/a",   "#div/0!", "#value!", "#ref!",
                                         "#name?", "#num!",   "#null!"};
    bool found = false;
    for (size_t at = 0; at < COUNT_OF(errors); at++)
        found |= span_starts_with(text, errors[at]);
    return found;
}

/* A # opens a comment where it starts a word outside quotes. */
static Span without_comment(Span line) {
    bool quoted = false;
    for (size_t at = 0; at < line.length; at++) {
        quoted ^= line.text[at] == '"';
        if (!quoted && line.text[at] == '#' && (at == 0 || strchr(" \t,;", line.text[at - 1])))
            return (Span){line.text, at};
    }
    return line;
}

static bool has_two_numbers(Span cell) {
    size_t digits = 0;
    while (digits < cell.length && ascii_is_digit(cell.text[digits]))
        digits++;
    Span rest = span_trim(span_after(cell, digits));
    return digits && rest.length && ascii_is_digit(rest.text[0]);
}

static const char *join_cells(const Fields *cells, Buffer *words, bool *has_cells) {
    size_t filled = 0;
    bool after_number = false, after_gap = false, gap_among_numbers = false, two_in_a_cell = false;
    for (size_t at = 0; at < cells->count; at++) {
        Span cell = span_trim(cells->field[at]);
        after_gap |= cell.length == 0;
        if (cell.length == 0)
            continue;
        filled++;
        two_in_a_cell |= has_two_numbers(cell);
        gap_among_numbers |= after_number && after_gap && ascii_is_digit(cell.text[0]);
        after_number = ascii_is_digit(cell.text[cell.length - 1]);
        after_gap = false;
        buffer_add(words, cell);
        buffer_add_byte(words, ' ');
    }
    *has_cells = filled > 1;
    if (two_in_a_cell && filled > 1)
        return "both blanks and commas or semicolons part the numbers; use one of them, and write "
               "whole numbers without marks for thousands";
    return gap_among_numbers ? "a cell between two numbers is empty; write 0 in it, or remove it"
                             : NULL;
}

/* A line whose quotes are not those of cells is left as it was typed. */
const char *cells_to_words(Span line, Buffer *words, bool *has_cells) {
    Fields cells = {0};
    const char *doubt = NULL;
    Span whole = line;
    line = without_comment(whole);
    if (is_failed_formula(span_after(whole, line.length))) {
        buffer_add_string(words, "0");
        return "a cell holds a formula's error, such as #N/A; expected a number";
    }
    if (fields_split(&cells, line, memchr(line.text, ';', line.length) ? ';' : ','))
        buffer_add(words, line);
    else
        doubt = join_cells(&cells, words, has_cells);
    fields_destroy(&cells);
    return doubt;
}
