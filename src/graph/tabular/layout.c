/* Finds a layout by trying heuristics in order, from the strongest evidence to the weakest: a
 * matrix whose row labels match its column labels, a header with known column names, a block of
 * numbers shaped like a matrix, a header that is only likely, and last a list without a header.
 * Each looks at the sample alone, so the cost does not grow with the file. */
#include "graph/tabular/layout.h"

#include "base/number.h"

/* Whether the text is a word that a later row has as the end of an edge. */
static bool is_end_below(const Excerpt *excerpt, size_t row, Span text) {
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
    if (!has_words(excerpt, row, 0) || is_end_below(excerpt, row, first) ||
        is_end_below(excerpt, row, second) ||
        is_end_below(excerpt, row, excerpt_cell(excerpt, row, cells.width - 1)))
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
static size_t count_titles(const Excerpt *excerpt) {
    size_t count = 0;
    while (count < SAMPLE_MOST_TITLES && count + 1 < excerpt->row_count && is_title(excerpt, count))
        count++;
    return count + 1 == excerpt->row_count && excerpt->row[count].width != 2 ? 0 : count;
}

static bool is_count(const Excerpt *excerpt, size_t row, size_t column, uint64_t *count) {
    return number_read_unsigned(excerpt_cell(excerpt, row, column), count);
}

static FirstRowKind classify_first_row(const Excerpt *excerpt, size_t top) {
    uint64_t vertices = 0, edges = 0, again = 0;
    size_t width = excerpt->row[top].width, below = excerpt->row_count - top - 1;
    if (width > 3 || !is_count(excerpt, top, 0, &vertices) ||
        !is_count(excerpt, top, width - 1, &edges))
        return FIRST_ROW_EDGE;
    if (width == 1)
        return FIRST_ROW_COUNTS;
    if (below == 0 || (width == 3 && !(is_count(excerpt, top, 1, &again) && again == vertices)))
        return FIRST_ROW_EDGE;
    size_t numbers =
        excerpt_count_numbers(excerpt, top + 1, 0) + excerpt_count_numbers(excerpt, top + 1, 1);
    bool agrees = excerpt->whole ? edges == below : edges >= below;
    bool could_count = vertices > 2 && edges >= vertices / 2 && edges / vertices < vertices / 2 + 1;
    if (numbers == 0 && (agrees || could_count))
        return FIRST_ROW_COUNTS;
    if (width != excerpt_usual_width(excerpt, top + 1) && (agrees || could_count || width == 3) &&
        (width == 3 || vertices > 1) && excerpt->row[top + 1].width != width)
        return FIRST_ROW_COUNTS;
    return FIRST_ROW_AMBIGUOUS;
}

/* Whether every row has an arrow between its ends, as in "a -> b". */
static bool has_arrows(const Excerpt *excerpt, size_t top) {
    static const char *const arrows[] = {"-", "--", "->", "-->", "<->", "=>", "–", "—", "→", NULL};
    for (size_t row = top; row < excerpt->row_count; row++)
        if (span_find_keyword(excerpt_cell(excerpt, row, 1), arrows) < 0)
            return false;
    return excerpt->row[top].width > 2;
}

/* Whether a word in the third column is a vertex elsewhere. That happens in lists of neighbours, in
 * rows like "a likes b", and when names of two words lack their quotes. */
static bool has_vertices_after_ends(const Excerpt *excerpt, size_t top) {
    for (size_t row = top; row < excerpt->row_count; row++) {
        Span third = excerpt_cell(excerpt, row, 2);
        if (third.length && !cell_is_number(third) &&
            (excerpt_column_has(excerpt, top, 0, third) ||
             excerpt_column_has(excerpt, top, 1, third)))
            return true;
    }
    return false;
}

/* Words after the ends are taken as labels of the edges if all rows have one width, no such word is
 * a vertex, and some vertex occurs twice. */
static bool has_labels(const Excerpt *excerpt, size_t top) {
    bool recurs = false;
    for (size_t row = top; row < excerpt->row_count; row++) {
        if (excerpt->row[row].width != excerpt->row[top].width)
            return false;
        recurs |= excerpt_column_has(excerpt, top, 0, excerpt_cell(excerpt, row, 1)) ||
                  excerpt_column_has(excerpt, row + 1, 0, excerpt_cell(excerpt, row, 0));
    }
    return recurs && !has_vertices_after_ends(excerpt, top);
}

static void find_list_without_header(const Excerpt *excerpt, Layout *layout) {
    size_t top = layout->title_count;
    if (top == excerpt->row_count)
        return;
    layout->first_row =
        layout->marked_no_header ? FIRST_ROW_EDGE : classify_first_row(excerpt, top);
    top += layout->first_row == FIRST_ROW_COUNTS;
    if (top == excerpt->row_count)
        return;
    size_t margin = excerpt->row[top].margin;
    for (size_t row = top; row < excerpt->row_count; row++)
        margin = excerpt->row[row].margin < margin ? excerpt->row[row].margin : margin;
    margin = layout->separator == ' ' ? 0 : margin;
    layout->ends[0] = margin;
    layout->ends[1] = margin + 1 + has_arrows(excerpt, top);
    layout->width = excerpt_usual_width(excerpt, top);
    layout->has_labels = has_labels(excerpt, top);
    if (layout->separator != ' ' && layout->ends[1] == 1 && has_vertices_after_ends(excerpt, top))
        layout->ambiguity =
            "the third column names vertices too, but the ends were taken from the first two; to "
            "choose other columns, add a header that names them source and target";
}

static bool find_named_header(const Excerpt *excerpt, Layout *layout) {
    for (size_t row = 0; row <= SAMPLE_MOST_TITLES && row < excerpt->row_count; row++) {
        bool follows_edges = row > 0 && excerpt->row[row - 1].width == excerpt->row[row].width &&
                             (is_end_below(excerpt, row, excerpt_cell(excerpt, row - 1, 0)) ||
                              is_end_below(excerpt, row, excerpt_cell(excerpt, row - 1, 1)));
        if (!follows_edges && header_find_named(excerpt, row, layout)) {
            layout->title_count = row;
            return true;
        }
    }
    return false;
}

static bool find_labelled_matrix(const Excerpt *excerpt, Layout *layout) {
    size_t titles = count_titles(excerpt);
    for (size_t top = 0; top <= titles + 1; top++)
        if (shape_find_labelled_matrix(excerpt, top, layout)) {
            uint64_t count = 0;
            layout->has_count = top > 0 && excerpt->row[top - 1].width == 1 &&
                                is_count(excerpt, top - 1, 0, &count);
            layout->title_count = top - layout->has_count;
            return true;
        }
    return false;
}

/* A matrix may follow a row with its size, and perhaps a second number such as the count of
 * edges. */
static bool find_matrix(const Excerpt *excerpt, bool wanted, Layout *layout) {
    uint64_t count = 0;
    size_t top = layout->title_count;
    layout->has_count =
        top + 1 < excerpt->row_count && is_count(excerpt, top, 0, &count) &&
        (excerpt->row[top].width == 1 ||
         (excerpt->row[top].width == 2 && count > 2 && count == excerpt->row[top + 1].width));
    bool found = shape_find_matrix(excerpt, top + layout->has_count, wanted, layout) || wanted;
    if (!found && layout->has_count && excerpt->row[top].width == 2)
        layout->ambiguity = NULL;
    return found;
}

/* Returns true for a matrix. For a list, it records any titles and header, and returns false. */
static bool find_matrix_or_header(const Excerpt *excerpt, GraphFormat wanted, Layout *layout) {
    bool may_be_matrix = wanted == &format_matrix || wanted == FORMAT_UNKNOWN;
    if (may_be_matrix && find_labelled_matrix(excerpt, layout))
        return true;
    if (wanted != &format_matrix && find_named_header(excerpt, layout))
        return false;
    layout->title_count = count_titles(excerpt);
    if (may_be_matrix && find_matrix(excerpt, wanted == &format_matrix, layout))
        return true;
    if (layout->title_count < excerpt->row_count)
        header_find_likely(excerpt, layout->title_count, layout);
    return false;
}

/* Both edge lists and CSV may use tabs. Such a file is called CSV if it has a header, or if a cell
 * holds a space. */
static GraphFormat list_format(const Excerpt *excerpt, const Layout *layout) {
    Span text = buffer_span(&excerpt->texts.text);
    if (layout->separator == '\t')
        return layout->header || memchr(text.text, ' ', text.length) ? &format_csv : &format_edges;
    return layout->separator == ' ' ? &format_edges : &format_csv;
}

Layout layout_find(Sample sample, GraphFormat wanted) {
    Layout layout = {.format = &format_matrix, .ends = {0, 1}, .width = 2};
    const char *separator_ambiguity = NULL;
    layout.separator = separator_find(sample.text, &separator_ambiguity);
    layout.marked_no_header =
        wanted != &format_matrix && sample_has_comment(sample.text, LAYOUT_NO_HEADER);
    Excerpt excerpt;
    excerpt_init(&excerpt, sample, layout.separator, false);
    if (layout.marked_no_header || !find_matrix_or_header(&excerpt, wanted, &layout)) {
        layout.format = list_format(&excerpt, &layout);
        layout.skips_empty_cells = layout.separator == '\t' && !layout.header;
        excerpt_destroy(&excerpt);
        excerpt_init(&excerpt, sample, layout.separator, layout.skips_empty_cells);
        if (layout.title_count > excerpt.row_count)
            layout.title_count = excerpt.row_count;
        if (!layout.header)
            find_list_without_header(&excerpt, &layout);
        if (layout.header != HEADER_KNOWN && separator_ambiguity)
            layout.ambiguity = separator_ambiguity;
    }
    excerpt_destroy(&excerpt);
    return layout;
}

Layout layout_open(GraphLoader *loader, Rows *rows) {
    Layout layout = layout_find(sample_take(loader->reader, SAMPLE_LINES), loader->options.format);
    *rows = (Rows){.reader = loader->reader,
                   .separator = layout.separator,
                   .skips_empty_cells = layout.skips_empty_cells};
    for (size_t title = 0; title < layout.title_count && rows_next(rows); title++)
        if (!span_starts_with(rows->line, "sep="))
            graph_loader_notice(loader, loader->reader->line, "'%.*s' was skipped as a title",
                                SPAN_SHOWN(span_trim(rows->line)));
    if (layout.ambiguity)
        graph_loader_notice(loader, 0, "%s", layout.ambiguity);
    return layout;
}
