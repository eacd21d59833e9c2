/* Finds the rows of words that people put above a table. */
#include "graph/tabular/readings/reading.h"

bool titles_is_end_below(const Excerpt *excerpt, size_t row, Span text) {
    size_t margin = excerpt->row[excerpt->row_count - 1].margin;
    return !cell_is_number(text) && (excerpt_column_has(excerpt, row + 1, margin, text) ||
                                     excerpt_column_has(excerpt, row + 1, margin + 1, text));
}

static bool has_words(const Excerpt *excerpt, size_t row, size_t left) {
    for (size_t column = left; column < excerpt->row[row].width; column++)
        if (excerpt_cell(excerpt, row, column).length &&
            !cell_is_number(excerpt_cell(excerpt, row, column)))
            return true;
    return false;
}

/* Whether the rows hold only numbers from somewhere near the top down to the last. */
static bool has_numbered_body(const Excerpt *excerpt, size_t row) {
    size_t top = excerpt->row_count;
    while (top > row && !has_words(excerpt, top - 1, 0))
        top--;
    return top < excerpt->row_count && top <= SAMPLE_MOST_TITLES;
}

/* A title is a row of words that name no vertex, and that differs in shape from the rows below. */
static bool is_title(const Excerpt *excerpt, size_t row) {
    ExcerptRow cells = excerpt->row[row];
    Span first = excerpt_cell(excerpt, row, cells.margin);
    Span second = excerpt_cell(excerpt, row, cells.margin + 1);
    if (!has_words(excerpt, row, 0) || titles_is_end_below(excerpt, row, first) ||
        titles_is_end_below(excerpt, row, second) ||
        titles_is_end_below(excerpt, row, excerpt_cell(excerpt, row, cells.width - 1)))
        return false;
    if (cells.width == cells.margin + 1)
        return true;
    bool differs_in_width = cells.width != excerpt_usual_width(excerpt, row + 1);
    if (has_numbered_body(excerpt, row) && !cell_is_number(first) && !cell_is_number(second))
        return differs_in_width || has_words(excerpt, row + 1, 0);
    return differs_in_width && has_words(excerpt, row, cells.margin + 2);
}

/* Returns 0 if all that would remain is one row that is not an edge. Otherwise any prose would be
 * accepted as a run of titles. */
size_t titles_count(const Excerpt *excerpt) {
    size_t count = 0;
    while (count < SAMPLE_MOST_TITLES && count + 1 < excerpt->row_count && is_title(excerpt, count))
        count++;
    return count + 1 == excerpt->row_count && excerpt->row[count].width != 2 ? 0 : count;
}
