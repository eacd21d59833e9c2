/* Decides whether a tabular file is a matrix. A block that looks like one is taken as one even if
 * it is not square, so that a truncated matrix is refused instead of being misread as a list. */
#include "base/memory.h"
#include "base/number.h"
#include "graph/tabular/readings/reading.h"

enum { WIDEST_LIST = 8 };

/* The cells from row `top` down and from column `left` rightwards. */
typedef struct {
    const Excerpt *excerpt;
    size_t top, left;
} CellBlock;

typedef struct {
    size_t size, height;
    bool square, binary, zero_diagonal, symmetric;
} MatrixTraits;

static bool read_entry(CellBlock block, size_t row, size_t column, double *value) {
    return cell_read_entry(excerpt_cell(block.excerpt, block.top + row, block.left + column),
                           value);
}

static bool holds_entries(const Excerpt *excerpt, size_t row, size_t left) {
    double value = 0;
    for (size_t column = left; column < excerpt->row[row].width; column++)
        if (!cell_read_entry(excerpt_cell(excerpt, row, column), &value))
            return false;
    return true;
}

static MatrixTraits traits_of(CellBlock block, size_t size) {
    size_t height = block.excerpt->row_count - block.top;
    MatrixTraits traits = {size, height, block.excerpt->whole && height == size, true, true, true};
    for (size_t row = 0; row < height; row++)
        for (size_t column = 0; column < size && column < SAMPLE_LINES; column++) {
            double value = 0, mirrored = 0;
            read_entry(block, row, column, &value);
            traits.binary &= value == 0 || value == 1;
            traits.zero_diagonal &= row != column || value == 0;
            if (row < size && column < height && read_entry(block, column, row, &mirrored))
                traits.symmetric &= value == mirrored;
        }
    return traits;
}

static bool is_matrix(MatrixTraits traits, bool has_header) {
    if (traits.size < 3)
        return false;
    if (traits.binary || (traits.size > WIDEST_LIST && !has_header))
        return true;
    if (traits.size == 3)
        return traits.square && traits.zero_diagonal;
    if (traits.zero_diagonal && traits.height >= 2 && traits.height <= traits.size + 1)
        return true;
    return traits.square && (traits.symmetric || (traits.size > 4 && !has_header));
}

/* Whether the rows below `top` have distinct labels, each of which is also a cell of row `top` from
 * column `left` on. */
static bool labels_match(const Excerpt *excerpt, size_t top, size_t left, size_t margin) {
    bool *unused = memory_allocate(excerpt->texts.count, sizeof *unused), match = true;
    for (size_t column = left; column < excerpt->row[top].width; column++)
        unused[excerpt->cells[excerpt->row[top].start + column]] = true;
    for (size_t row = top + 1; match && row < excerpt->row_count; row++) {
        uint32_t label = names_find(&excerpt->texts, excerpt_cell(excerpt, row, margin));
        match = label != NAMES_ABSENT && unused[label];
        if (match)
            unused[label] = false;
    }
    free(unused);
    return match;
}

static bool find_labelled_matrix(const Excerpt *excerpt, size_t top, Layout *layout) {
    /* A single row that starts with an empty cell is the header of a truncated matrix. */
    if (top == 0 && excerpt->row_count == 1 && layout->dialect.separator != ' ' &&
        excerpt->row[0].margin == 1)
        return layout->has_column_labels = layout->has_corner = true;
    if (top + 1 >= excerpt->row_count)
        return false;
    size_t margin = excerpt->row[top + 1].margin, width = excerpt->row[top].width;
    Span corner = excerpt_cell(excerpt, top, margin),
         label = excerpt_cell(excerpt, top + 1, margin);
    bool has_corner = !excerpt_column_has(excerpt, top + 1, margin, corner);
    size_t left = margin + has_corner, least = cell_is_number(label) ? 3 : 2;
    if (width <= left || excerpt->row[top + 1].count <= margin + (width - left) ||
        (corner.length && (width - left < least || (has_corner && cell_is_number(corner)))) ||
        (corner.length && !holds_entries(excerpt, top + 1, margin + 1)) ||
        !labels_match(excerpt, top, left, margin))
        return false;
    layout->has_column_labels = layout->has_row_labels = true;
    layout->has_corner = has_corner;
    layout->margin = margin;
    return true;
}

static bool read_count(const Excerpt *excerpt, size_t row, uint64_t *count) {
    return number_read_unsigned(excerpt_cell(excerpt, row, 0), count);
}

Support shape_weigh_labelled_matrix(const Evidence *evidence, Layout *layout) {
    const Excerpt *excerpt = &evidence->cells;
    uint64_t count = 0;
    for (size_t top = 0; top <= evidence->title_count + 1; top++)
        if (find_labelled_matrix(excerpt, top, layout)) {
            layout->has_count =
                top > 0 && excerpt->row[top - 1].width == 1 && read_count(excerpt, top - 1, &count);
            layout->title_count = top - layout->has_count;
            return SUPPORT_PROVEN;
        }
    return SUPPORT_NONE;
}

static bool row_is_serial(const Excerpt *excerpt, size_t row) {
    uint64_t first = 0, number = 0;
    number_read_unsigned(excerpt_cell(excerpt, row, 0), &first);
    for (size_t column = 0; column < excerpt->row[row].width; column++)
        if (!number_read_unsigned(excerpt_cell(excerpt, row, column), &number) ||
            number != first + column)
            return false;
    return first <= 1;
}

/* pandas labels the columns 0, 1, 2 and so on. Such a header looks like entries, and can be
 * recognised only because the matrix then has one row too many. */
static bool has_numbered_columns(const Excerpt *excerpt, size_t top) {
    size_t width = excerpt->row[top].width, height = excerpt->row_count - top - 1;
    return row_is_serial(excerpt, top) && !excerpt_column_is_serial(excerpt, top, 0) &&
           (excerpt->whole ? height == width : height <= width);
}

/* A small square of numbers, or the start of one, may be a matrix though it is read as a list. */
static bool could_be_matrix(MatrixTraits traits) {
    bool single_edge = traits.size == 2 && traits.zero_diagonal && traits.symmetric;
    return traits.size > 1 && !single_edge &&
           (traits.square ? traits.size > 2 || traits.binary
                          : traits.size == 3 && traits.height == 2 && traits.zero_diagonal);
}

static Support weigh_block(const Excerpt *excerpt, size_t top, bool wanted, Layout *layout) {
    if (top >= excerpt->row_count)
        return SUPPORT_NONE;
    size_t margin = excerpt_margin(excerpt, top);
    bool has_header =
        !holds_entries(excerpt, top, margin + 1) || has_numbered_columns(excerpt, top);
    if (top + has_header == excerpt->row_count)
        return SUPPORT_NONE;
    double value = 0;
    bool labelled = !cell_read_entry(excerpt_cell(excerpt, top + has_header, margin), &value) ||
                    (has_header && excerpt->row[top].margin > margin);
    bool has_corner =
        has_header && labelled && excerpt->row[top].count >= excerpt->row[top + 1].count;
    CellBlock block = {excerpt, top + has_header, margin + labelled};
    size_t size = excerpt->row[top].width - margin - (has_header ? has_corner : labelled);
    if (!wanted && !holds_entries(excerpt, block.top, block.left))
        return SUPPORT_NONE;
    MatrixTraits traits = traits_of(block, size);
    bool is_bare = !labelled && !has_header && excerpt_usual_width(excerpt, top + 1) == size;
    if (!wanted && !is_matrix(traits, has_header))
        return (is_bare || (labelled && traits.square && size > 2)) && could_be_matrix(traits)
                   ? SUPPORT_POSSIBLE
                   : SUPPORT_NONE;
    if (is_bare && row_is_serial(excerpt, top) && excerpt_column_is_serial(excerpt, top, 0))
        layout->doubt = "the first row and column were taken as entries; if they are labels, "
                        "leave the top left cell empty";
    layout->has_column_labels = has_header;
    layout->has_row_labels = labelled;
    layout->has_corner = has_corner;
    layout->margin = margin;
    return SUPPORT_PROVEN;
}

/* A matrix may follow a row with its size, and perhaps a second number such as the count of
 * edges. */
Support shape_weigh_matrix(const Evidence *evidence, Layout *layout) {
    const Excerpt *excerpt = &evidence->cells;
    bool wanted = evidence->options->format == &format_matrix;
    /* A dash between the ends, as in "0 - 1", is no empty entry. */
    if (!wanted && evidence->has_links && !excerpt_column_has(excerpt, 0, 0, span_of("-")))
        return SUPPORT_NONE;
    uint64_t count = 0;
    size_t top = layout->title_count = evidence->title_count;
    size_t width = top + 1 < excerpt->row_count && read_count(excerpt, top, &count)
                       ? excerpt->row[top].width
                       : 0;
    layout->has_count =
        width == 1 || (width == 2 && count > 2 && count == excerpt->row[top + 1].width);
    Support support = weigh_block(excerpt, top + layout->has_count, wanted, layout);
    if (support == SUPPORT_POSSIBLE && layout->has_count && width == 2)
        return SUPPORT_NONE;
    return wanted ? SUPPORT_PROVEN : support;
}
