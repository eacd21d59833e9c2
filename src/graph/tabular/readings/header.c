/* The readings of a list that has a header: one with the names that --columns gives, one with known
 * names, one behind a #, and one that only looks like a header. */
#include "base/memory.h"
#include "base/number.h"
#include "graph/tabular/readings/column_names.h"
#include "graph/tabular/readings/reading.h"

/* Whether a column has a word in this row, and only numbers below it. */
static bool heads_numbers(const Excerpt *excerpt, size_t row, size_t column) {
    Span cell = excerpt_cell(excerpt, row, column);
    double value = 0;
    return row + 1 < excerpt->row_count && !cell_read_entry(cell, &value) &&
           excerpt_count_numbers(excerpt, row + 1, column) == excerpt->row_count - row - 1;
}

/* R starts each row with its number, but gives that column no name in the header. */
static bool lacks_name_for_row_numbers(const Excerpt *excerpt, size_t row) {
    return excerpt_usual_width(excerpt, row + 1) == excerpt->row[row].width + 1 &&
           excerpt_column_is_serial(excerpt, row + 1, 0);
}

static void record_header(const Excerpt *excerpt, size_t row, HeaderKind header,
                          const size_t ends[2], Layout *layout) {
    size_t width = excerpt->row[row].width, below = excerpt_usual_width(excerpt, row + 1);
    size_t shift = lacks_name_for_row_numbers(excerpt, row);
    /* If blanks separate the cells, a column name of two words shifts the names after it. */
    bool misaligned =
        layout->dialect.separator == ' ' && below && below < width && ends[0] + ends[1] > 1;
    layout->header = misaligned ? HEADER_GUESSED : header;
    layout->width =
        layout->dialect.separator == ' ' && below && below < width ? below : width + shift;
    for (size_t end = 0; end < 2; end++)
        layout->ends[end] = misaligned ? end : ends[end] + shift;
    for (size_t column = 0; column < width; column++)
        if (span_is(excerpt_cell(excerpt, row, column), "state"))
            layout->state_column = column + shift + 1;
        else if (span_is(excerpt_cell(excerpt, row, column), "weight"))
            layout->weight_column = column + shift + 1;
    layout->title_count = row;
    layout->has_known_ends = true;
}

/* A CSV file that starts with "source,target" has a header, even if vertices have those names. */
static bool is_standard(const Excerpt *excerpt, size_t row, const Layout *layout) {
    return row == 0 && layout->dialect.separator != ' ' &&
           span_is(excerpt_cell(excerpt, 0, 0), "source") &&
           span_is(excerpt_cell(excerpt, 0, 1), "target");
}

static bool find_named(const Excerpt *excerpt, size_t row, const LoadOptions *options,
                       Layout *layout) {
    size_t ends[2];
    (void)options;
    if (!column_names_find_sure(excerpt, row, is_standard(excerpt, row, layout), ends))
        return false;
    record_header(excerpt, row, HEADER_KNOWN, ends, layout);
    return true;
}

/* Whether the row before this one is an edge, in which case this is not the header. */
static bool follows_edge(const Excerpt *excerpt, size_t row) {
    return row > 0 && excerpt->row[row - 1].width == excerpt->row[row].width &&
           (titles_is_end_below(excerpt, row, excerpt_cell(excerpt, row - 1, 0)) ||
            titles_is_end_below(excerpt, row, excerpt_cell(excerpt, row - 1, 1)));
}

Support header_weigh_named(const Evidence *evidence, Layout *layout) {
    const Excerpt *excerpt = &evidence->cells;
    for (size_t row = 0; row <= SAMPLE_MOST_TITLES && row < excerpt->row_count; row++)
        if (!follows_edge(excerpt, row) && find_named(excerpt, row, evidence->options, layout))
            return SUPPORT_PROVEN;
    return SUPPORT_NONE;
}

/* Splits the sample again, with the last comment above the rows as its first row. False, with
 * nothing to destroy, if there is no such comment. */
static bool uncomment_header(const Evidence *evidence, Dialect dialect, Excerpt *excerpt) {
    Sample sample = sample_take(evidence->reader, SAMPLE_LINES);
    Span comment = {0};
    for (Span rest = sample.text, line; span_cut(&rest, '\n', &line) && sample_is_comment(line);)
        comment = sample_comment_text(line);
    if (comment.length == 0)
        return false;
    sample.text = span_after(sample.text, (size_t)(comment.text - sample.text.text));
    excerpt_init(excerpt, sample, dialect);
    return true;
}

typedef bool HeaderTest(const Excerpt *excerpt, size_t row, const LoadOptions *options,
                        Layout *layout);

/* A header behind # is skipped as a comment, so the list itself has none. */
static bool find_in_comment(const Evidence *evidence, HeaderTest *test, Layout *layout) {
    Excerpt excerpt;
    if (!uncomment_header(evidence, layout->dialect, &excerpt))
        return false;
    bool found = excerpt.row_count > 1 && excerpt.row[0].width == excerpt.row[1].width &&
                 test(&excerpt, 0, evidence->options, layout);
    excerpt_destroy(&excerpt);
    layout->header = HEADER_NONE;
    layout->trusts_first_row = true;
    return found;
}

/* A comment that only confirms a plain list, as SNAP's does, leaves it to be read as one. */
Support header_weigh_comment(const Evidence *evidence, Layout *layout) {
    return find_in_comment(evidence, find_named, layout) &&
                   (layout->ends[0] + layout->ends[1] > 1 || layout->state_column)
               ? SUPPORT_PROVEN
               : SUPPORT_NONE;
}

bool header_columns_are_numbers(const LoadOptions *options, uint64_t numbers[2]) {
    return number_read_unsigned(options->columns[0], &numbers[0]) &&
           number_read_unsigned(options->columns[1], &numbers[1]) && numbers[0] - 1 < UINT32_MAX &&
           numbers[1] - 1 < UINT32_MAX;
}

/* The column with exactly this name, or else with it in another case, or else the row's width. */
static size_t find_column(const Excerpt *excerpt, size_t row, Span name) {
    size_t width = excerpt->row[row].width, found = width;
    char *keyword = span_to_string(name);
    for (size_t column = width; column-- > 0;) {
        Span cell = excerpt_cell(excerpt, row, column);
        if (span_equals(cell, name) ||
            (span_is(cell, keyword) && !span_equals(excerpt_cell(excerpt, row, found), name)))
            found = column;
    }
    free(keyword);
    return found;
}

static bool find_chosen(const Excerpt *excerpt, size_t row, const LoadOptions *options,
                        Layout *layout) {
    size_t ends[] = {find_column(excerpt, row, options->columns[0]),
                     find_column(excerpt, row, options->columns[1])};
    if (ends[0] == excerpt->row[row].width || ends[1] == excerpt->row[row].width ||
        ends[0] == ends[1])
        return false;
    record_header(excerpt, row, HEADER_KNOWN, ends, layout);
    return true;
}

Support header_weigh_chosen(const Evidence *evidence, Layout *layout) {
    const LoadOptions *options = evidence->options;
    uint64_t numbers[2];
    if (!options->columns[0].length || header_columns_are_numbers(options, numbers) ||
        evidence->cells.row_count == 0)
        return SUPPORT_NONE;
    for (size_t row = 0; row <= SAMPLE_MOST_TITLES && row < evidence->cells.row_count; row++)
        if (find_chosen(&evidence->cells, row, options, layout))
            return SUPPORT_PROVEN;
    if (!find_in_comment(evidence, find_chosen, layout))
        reader_fail_at(evidence->reader, 0,
                       "no header has the columns '%.*s' and '%.*s'; --columns takes two names, or "
                       "two numbers from 1",
                       SPAN_SHOWN(options->columns[0]), SPAN_SHOWN(options->columns[1]));
    return SUPPORT_PROVEN;
}

/* pandas calls its columns 0 and 1, and R calls them V1 and V2 and numbers the rows. */
static bool has_default_names(const Excerpt *excerpt, size_t row) {
    Span first = excerpt_cell(excerpt, row, 0), second = excerpt_cell(excerpt, row, 1);
    if (row + 1 >= excerpt->row_count || second.length == 0)
        return false;
    if (span_is(first, "0") && span_is(second, "1"))
        return excerpt_count_numbers(excerpt, row + 1, 0) +
                   excerpt_count_numbers(excerpt, row + 1, 1) ==
               0;
    return !cell_is_number(first) && !cell_is_number(second) &&
           lacks_name_for_row_numbers(excerpt, row);
}

Support header_weigh_likely(const Evidence *evidence, Layout *layout) {
    const Excerpt *excerpt = &evidence->cells;
    size_t row = evidence->title_count;
    if (row >= excerpt->row_count || evidence_starts_with_edge(evidence))
        return SUPPORT_NONE;
    size_t first = row + 1 < excerpt->row_count ? excerpt->row[row + 1].margin : 0, ends[2];
    size_t width = excerpt->row[row].width;
    bool found =
        row + 1 < excerpt->row_count && column_names_find_likely(excerpt, row, first, ends);
    if (!found) {
        bool indexed =
            width >= first + 3 && column_names_is_index(excerpt_cell(excerpt, row, first)) &&
            excerpt_count_numbers(excerpt, row + 1, first) == excerpt->row_count - row - 1;
        ends[0] = first + (indexed && row + 1 < excerpt->row_count);
        ends[1] = ends[0] + 1;
        found = ends[0] > first || has_default_names(excerpt, row) ||
                (heads_numbers(excerpt, row, ends[0]) && heads_numbers(excerpt, row, ends[1]));
        /* A word above a single column of numbers also marks a header, if that column comes after
         * the ends, or if the file is CSV with more than two columns. */
        size_t start = layout->dialect.separator != ' ' && width > first + 2 ? first : ends[1] + 1;
        for (size_t column = start; column < width && column < COLUMN_NAMES_MOST; column++)
            found |= heads_numbers(excerpt, row, column) &&
                     !column_names_are_vertices(excerpt, row, ends);
    }
    size_t lettered[2];
    bool has_letters = column_names_find_letters(excerpt, row, lettered);
    if (found)
        record_header(excerpt, row, HEADER_GUESSED, has_letters ? lettered : ends, layout);
    return found ? SUPPORT_LIKELY : SUPPORT_NONE;
}
