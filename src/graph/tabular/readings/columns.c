/* The readings of a list whose columns have no names: the ends are in the first two columns,
 * perhaps below a row of counts, or they follow a row number or a time. */
#include "base/number.h"
#include "graph/tabular/readings/reading.h"

enum { FEWEST_NUMERIC_ROWS = 4 };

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
    if (below == 0 || (width == 3 && !is_count(excerpt, top, 1, &again)))
        return FIRST_ROW_EDGE;
    /* "V E K" is worth testing only if vertex E could not exist. */
    if (width == 3 && again != vertices)
        return again > vertices ? FIRST_ROW_AMBIGUOUS : FIRST_ROW_EDGE;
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

size_t columns_first_edge(const Excerpt *excerpt, const Layout *layout) {
    size_t row = layout->title_count;
    uint64_t count = 0;
    if (layout->first_row != FIRST_ROW_COUNTS)
        return row;
    bool has_second = row + 1 < excerpt->row_count && excerpt->row[row].width == 1 &&
                      excerpt->row[row + 1].width == 1 && is_count(excerpt, row + 1, 0, &count);
    return row + 1 + has_second;
}

/* Whether every row has an arrow or a dash between its ends, as in "a -> b". */
static bool has_links(const Excerpt *excerpt, size_t top, bool *has_arrows) {
    static const char *const links[] = {"-", "--", "<->", "–", "—", "->", "-->", "=>", "→", NULL};
    enum { FIRST_ARROW = 5 };
    int link = -1;
    for (size_t row = top; row < excerpt->row_count; row++)
        if ((link = span_find_keyword(excerpt_cell(excerpt, row, 1), links)) < 0)
            return false;
    *has_arrows = link >= FIRST_ARROW && excerpt->row[top].width > 2;
    return excerpt->row[top].width > 2;
}

/* Words after the ends are taken as labels of the edges if all rows have one width, no such word is
 * a vertex, and some vertex occurs twice. */
static bool has_labels(const Excerpt *excerpt, size_t top) {
    return excerpt_is_uniform(excerpt, top) && !excerpt_has_vertices_after_ends(excerpt, top) &&
           (excerpt_count_shared(excerpt, top, 1, 0) ||
            excerpt_count_distinct(excerpt, top, 0) < excerpt->row_count - top);
}

/* Whether the row has both ends, and as many cells as the others apart from a weight. */
static bool fits_list(const Excerpt *excerpt, size_t row, const Layout *layout) {
    size_t width = excerpt->row[row].width, next = layout->ends[1] + 1;
    double value = 0;
    if (width < next || (width != layout->width && (width > next + 1 || layout->width > next + 1)))
        return false;
    return cell_read_entry(excerpt_cell(excerpt, row, next), &value) ||
           (width == layout->width && (layout->dialect.separator != ' ' || layout->has_labels));
}

Support columns_weigh_first_two(const Evidence *evidence, Layout *layout) {
    const Excerpt *excerpt = &evidence->packed;
    layout->dialect.skips_empty_cells = layout->dialect.separator == '\t';
    layout->title_count = evidence->title_count;
    if (layout->title_count < excerpt->row_count && !evidence_starts_with_edge(evidence))
        layout->first_row = classify_first_row(excerpt, layout->title_count);
    size_t top = columns_first_edge(excerpt, layout);
    if (top >= excerpt->row_count)
        return SUPPORT_DEFAULT;
    layout->ends[0] = layout->dialect.separator == ' ' ? 0 : excerpt_margin(excerpt, top);
    layout->ends[1] = layout->ends[0] + 1 + has_links(excerpt, top, &layout->has_arrows);
    layout->width = excerpt_usual_width(excerpt, top);
    layout->has_labels = has_labels(excerpt, top);
    for (size_t row = top; row < excerpt->row_count; row++)
        if (!fits_list(excerpt, row, layout))
            return SUPPORT_NONE;
    return SUPPORT_DEFAULT;
}

/* Whether the second and third columns seem to draw on one set of values. */
static bool are_alike(const Excerpt *excerpt, size_t top) {
    size_t count = excerpt->row_count - top;
    return count >= FEWEST_NUMERIC_ROWS &&
           2 * excerpt_count_distinct(excerpt, top, 2) > excerpt_count_distinct(excerpt, top, 1) &&
           (!excerpt->whole || 3 * excerpt_count_shared(excerpt, top, 2, 1) >= count);
}

/* Whether the first column shares no value with the next two, as a time or a weight would not. */
static bool is_unrelated(const Excerpt *excerpt, size_t top) {
    return !excerpt_count_shared(excerpt, top, 0, 1) && !excerpt_count_shared(excerpt, top, 0, 2);
}

Support columns_weigh_row_numbers(const Evidence *evidence, Layout *layout) {
    const Excerpt *excerpt = &evidence->cells;
    size_t top = layout->title_count = evidence->title_count, count = excerpt->row_count - top;
    if (count < 2 || excerpt->row[top].width < 3 || !excerpt_is_uniform(excerpt, top) ||
        !excerpt_count_shared(excerpt, top, 2, 1))
        return SUPPORT_NONE;
    layout->ends[0] = 1;
    layout->ends[1] = 2;
    layout->width = excerpt->row[top].width;
    layout->has_known_ends = true;
    /* A weighted tree has such rows too, so this reading is chosen only for words after distinct
     * keys. */
    if (excerpt_has_numbers(excerpt, top, 1) || excerpt_has_numbers(excerpt, top, 2) ||
        excerpt_count_distinct(excerpt, top, 0) < count)
        return (excerpt_column_is_serial(excerpt, top, 0) || is_unrelated(excerpt, top)) &&
                       are_alike(excerpt, top)
                   ? SUPPORT_POSSIBLE
                   : SUPPORT_NONE;
    if (excerpt_count_shared(excerpt, top, 0, 1))
        return SUPPORT_NONE;
    /* Between blanks, a first word may as well be part of a name that lacks its quotes. */
    bool may_be_name = layout->dialect.separator == ' ' && !excerpt_has_numbers(excerpt, top, 0);
    return evidence->options->format || may_be_name ? SUPPORT_POSSIBLE : SUPPORT_LIKELY;
}
