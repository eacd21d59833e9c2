/* The readings of a file as adjacency lists, with a vertex and its neighbours in each row. No
 * vertex may have two rows. Rows that a list of edges could have too prove this reading only if
 * every edge is listed from both its ends. Other rows prove it if every neighbour has a row of its
 * own. The first rows of a large file may show neither, so the sample grows until they do. */
#include "base/key_set.h"
#include "graph/repeats.h"
#include "graph/tabular/notation.h"
#include "graph/tabular/readings/reading.h"

typedef struct {
    size_t row_count;
    size_t narrowest, widest; /* of the rows that a list would take as edges */
    bool is_valid;            /* no cell is empty, and no vertex has two rows */
    bool is_closed;           /* every neighbour has a row */
    bool has_loops;
    Symmetry symmetry; /* of the edges whose ends both have rows */
} ListCounts;

static void add_row(const Rows *rows, Graph *graph, KeySet *with_rows, ListCounts *counts) {
    uint32_t vertex = graph_add_vertex(graph, rows->cell[0]);
    for (size_t at = 0; at < rows->filled; at++) {
        counts->is_valid &= rows->cell[at].length > 0;
        if (at > 0)
            graph_add_edge(graph, vertex, graph_add_vertex(graph, rows->cell[at]));
    }
    counts->is_valid &= key_set_add(with_rows, vertex) == counts->row_count;
    counts->row_count++;
}

static void count_edges(Graph *graph, const KeySet *with_rows, ListCounts *counts) {
    uint32_t kept = 0;
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        if (*key_set_slot(with_rows, graph->edges[edge].to))
            graph->edges[kept++] = graph->edges[edge];
    counts->is_closed = kept == graph->edge_count;
    graph->edge_count = kept;
    counts->has_loops = graph_count_loops(graph) > 0;
    counts->symmetry = repeats_measure_symmetry(graph);
}

static ListCounts count_lists(Span text, const Layout *layout, size_t first_edge) {
    ListCounts counts = {.narrowest = SIZE_MAX, .is_valid = true};
    Reader reader;
    Rows rows = {.reader = &reader, .dialect = layout->dialect};
    KeySet with_rows = {0};
    Graph graph;
    graph_init(&graph);
    key_set_clear(&with_rows, SAMPLE_LINES);
    reader_from_memory(&reader, text, "");
    for (size_t row = 0; counts.is_valid && rows_next(&rows); row++) {
        if (row >= layout->title_count)
            add_row(&rows, &graph, &with_rows, &counts);
        /* A short last row may be a truncated edge. */
        if (row < first_edge || (rows.lacks_line_end && counts.widest == 2))
            continue;
        counts.narrowest = rows.filled < counts.narrowest ? rows.filled : counts.narrowest;
        counts.widest = rows.filled > counts.widest ? rows.filled : counts.widest;
    }
    counts.is_valid &= !reader_failed(&reader) && graph.edge_count > 0;
    count_edges(&graph, &with_rows, &counts);
    graph_destroy(&graph);
    key_set_destroy(&with_rows);
    rows_destroy(&rows);
    reader_destroy(&reader);
    return counts;
}

static Support weigh_counts(ListCounts counts, bool whole, bool fits_list, bool *is_settled) {
    Symmetry symmetry = counts.symmetry;
    bool is_uniform = counts.narrowest == counts.widest;
    bool is_ragged = !is_uniform && (counts.narrowest < 2 || counts.widest > 3);
    bool is_symmetric = symmetry.one_way == 0 && !(is_uniform && counts.has_loops);
    *is_settled = true;
    if (!counts.is_valid || (whole && !counts.is_closed) ||
        (is_uniform && (counts.widest <= 2 || counts.row_count < counts.widest)))
        return SUPPORT_NONE;
    if (is_symmetric && symmetry.both_ways >= (whole ? 1 : READING_ENOUGH_PAIRS))
        return SUPPORT_PROVEN;
    if (is_uniform && !is_symmetric && (fits_list || !whole))
        return whole && !counts.has_loops && counts.row_count > counts.widest ? SUPPORT_POSSIBLE
                                                                              : SUPPORT_NONE;
    *is_settled = false;
    if (symmetry.one_way + symmetry.both_ways == 0)
        return SUPPORT_NONE;
    if (is_ragged || (!fits_list && (whole || !is_uniform)))
        return SUPPORT_PROVEN;
    return counts.has_loops ? SUPPORT_NONE : SUPPORT_POSSIBLE;
}

static Support weigh_lists(const Evidence *evidence, const Layout *layout) {
    Sample sample = sample_take(evidence->reader, SAMPLE_LINES);
    Support support = SUPPORT_NONE;
    bool is_settled = false;
    do
        support = weigh_counts(count_lists(sample.text, layout, evidence->first_edge), sample.whole,
                               evidence->fits_list, &is_settled);
    while (!is_settled && sample_grow(evidence->reader, &sample));
    return support;
}

/* Whether the first row is one number, which is the count of the rows below. */
static bool starts_with_count(const Excerpt *excerpt) {
    double count = 0;
    Span first = excerpt_cell(excerpt, 0, 0);
    return excerpt->row_count && excerpt->row[0].width == 1 && cell_read_number(first, &count) &&
           count == (double)excerpt->row_count - 1 && excerpt->whole &&
           !excerpt_column_has(excerpt, 1, 0, first) && !excerpt_column_has(excerpt, 1, 1, first);
}

/* Whether the first row is a title of several words in one cell. A single word may be a vertex. */
static bool starts_with_phrase(const Excerpt *excerpt) {
    Span first = excerpt_cell(excerpt, 0, 0);
    return span_count(first, ' ') && excerpt->row[0].width == 1 &&
           !excerpt_column_has(excerpt, 1, 1, first);
}

Support neighbours_weigh_rows(const Evidence *evidence, Layout *layout) {
    const Excerpt *excerpt = &evidence->packed;
    layout->dialect.skips_empty_cells = layout->dialect.separator == '\t';
    /* NetworkX writes the time in a comment above its adjacency lists. */
    if (evidence->options->format ||
        (!evidence->fits_list && sample_has_comment(sample_take(evidence->reader, 1).text, "GMT ")))
        return SUPPORT_PROVEN;
    /* The first two rows of a matrix of 0 and 1 would pass for the lists of two vertices. */
    if (excerpt->row_count == 2 && excerpt->row[0].width > 2 &&
        excerpt_count_numbers(excerpt, 0, 0))
        return SUPPORT_NONE;
    /* Rows of fractions are a matrix or have weights, and are not worth looking further into. */
    Span last = excerpt_cell(excerpt, 0, excerpt->row_count ? excerpt->row[0].width - 1 : 0);
    if (evidence->fits_list && span_count(last, '.') && cell_is_number(last))
        return SUPPORT_NONE;
    layout->title_count = !layout->trusts_first_row &&
                          (starts_with_count(excerpt) || starts_with_phrase(&evidence->cells));
    Support support = weigh_lists(evidence, layout);
    if (support != SUPPORT_NONE || evidence->first_edge <= layout->title_count)
        return support;
    layout->title_count = evidence->first_edge;
    return weigh_lists(evidence, layout);
}

Support neighbours_weigh_colons(const Evidence *evidence, Layout *layout) {
    Span text = sample_take(evidence->reader, SAMPLE_LINES).text, rest = text, line;
    bool has_separator = layout->dialect.separator != ' ';
    layout->dialect = (Dialect){' ', .notation = NOTATION_COLON};
    bool has_blank_after_colon = true;
    for (Span vertex; sample_next_line(&rest, &line);) {
        if (!span_cut(&line, ':', &vertex))
            continue;
        has_blank_after_colon &= line.length == 0 || span_blank_length(line);
        if (span_count(line, ',') && !span_starts_with(vertex, "\""))
            layout->dialect.separator = ',';
    }
    if (!notation_fits(layout->dialect, text, &layout->title_count))
        return SUPPORT_NONE;
    Symmetry symmetry = count_lists(text, layout, 0).symmetry;
    if (symmetry.one_way + symmetry.both_ways)
        return SUPPORT_PROVEN;
    if (!has_blank_after_colon)
        return SUPPORT_NONE;
    if (evidence->options->format)
        return SUPPORT_PROVEN;
    if (evidence->fits_list && (has_separator || layout->dialect.separator == ','))
        return SUPPORT_POSSIBLE;
    return evidence->cells.whole ? SUPPORT_LIKELY : SUPPORT_PROVEN;
}

/* "a -> b c" may as well be one edge and its weight, so the rows must show that it is not. */
Support neighbours_weigh_arrows(const Evidence *evidence, Layout *layout) {
    Span text = sample_take(evidence->reader, SAMPLE_LINES).text;
    bool has_commas = false;
    for (Span rest = text, line; sample_next_line(&rest, &line);)
        has_commas |= span_count(line, ',') > 0;
    layout->dialect = (Dialect){has_commas ? ',' : ' ', .notation = NOTATION_ARROW};
    if (!notation_fits(layout->dialect, text, &layout->title_count))
        return SUPPORT_NONE;
    if (evidence->options->format)
        return SUPPORT_PROVEN;
    ListCounts counts = count_lists(text, layout, layout->title_count);
    Symmetry symmetry = counts.symmetry;
    if (!counts.is_valid || counts.widest <= 2 || symmetry.one_way + symmetry.both_ways == 0)
        return SUPPORT_NONE;
    bool may_be_closed = counts.is_closed || !evidence->cells.whole;
    if (symmetry.one_way == 0 && counts.is_closed)
        return SUPPORT_PROVEN;
    if (has_commas || (may_be_closed && !evidence->fits_list))
        return SUPPORT_LIKELY;
    return counts.is_closed ? SUPPORT_POSSIBLE : SUPPORT_NONE;
}
