/* Matrix Market: a banner, the sizes, then entries, each with its row and column or all in order.
 */
#include "graph/formats/entries.h"
#include "graph/formats/formats.h"
#include "graph/repeats.h"
#include "graph/tabular/rows.h"

#include <inttypes.h>

typedef struct {
    GraphLoader *loader;
    Graph *graph;
    Rows rows;
    bool is_array, is_triangle, is_skew;
    uint32_t height, width, shift; /* a column's vertex is its index plus `shift` */
    uint64_t entry_count;
    Edge next; /* of an array */
} Market;

static void read_banner(Market *market, Span rest) {
    for (Span word; (word = span_take_word(&rest)).length;) {
        market->is_array |= span_is(word, "array");
        market->is_skew |= span_is(word, "skew-symmetric");
        market->is_triangle |=
            market->is_skew || span_is(word, "symmetric") || span_is(word, "hermitian");
    }
}

/* Leaves the sizes in `rows`. */
static bool read_comments(Market *market) {
    while (rows_next_line(&market->rows)) {
        Span line = span_trim(market->rows.line);
        if (span_starts_with(comment_text(line), "MatrixMarket"))
            read_banner(market, line);
        else if (line.length && !line_is_comment(line))
            return rows_split(&market->rows);
    }
    return market->rows.reader->line &&
           reader_fail(market->rows.reader, "the file ends before the matrix's sizes");
}

static bool read_sizes(Market *market) {
    const Rows *rows = &market->rows;
    uint32_t count = 0, most = GRAPH_MOST_VERTICES;
    if (!entries_read_count(rows->reader, rows_cell(rows, 0), "rows", most, &market->height) ||
        !entries_read_count(rows->reader, rows_cell(rows, 1), "columns", most, &market->width) ||
        !(market->is_array || entries_read_count(rows->reader, rows_cell(rows, 2), "entries",
                                                 GRAPH_MOST_EDGES, &count)))
        return false;
    uint64_t size = market->height;
    market->shift = market->width == market->height ? 0 : market->height;
    market->is_triangle &= market->width == market->height;
    market->is_skew &= market->is_triangle;
    market->next.from = market->is_skew;
    market->entry_count = !market->is_array     ? count
                          : market->is_triangle ? size * (size + 1) / 2 - size * market->is_skew
                                                : size * market->width;
    graph_count_vertices(market->graph, market->shift + market->width, 1);
    market->graph->over_limit = market->graph->vertex_count > most;
    if (market->shift)
        graph_loader_notice(market->loader, rows->reader->line,
                            "the matrix is not square, so its columns were taken as further "
                            "vertices, from %" PRIu32 " on",
                            market->shift + 1);
    return true;
}

static bool read_entry(Market *market) {
    const Rows *rows = &market->rows;
    Edge edge = market->next;
    size_t value = market->is_array ? 0 : 2;
    if (market->is_array && ++market->next.from == market->height) {
        market->next.to++;
        market->next.from = market->is_triangle ? market->next.to + market->is_skew : 0;
    }
    if (!market->is_array &&
        !(entries_read_vertex(rows->reader, rows_cell(rows, 0), market->height, &edge.from) &&
          entries_read_vertex(rows->reader, rows_cell(rows, 1), market->width, &edge.to)))
        return false;
    /* A complex number may have an imaginary part alone. */
    double real = 0;
    value += rows->count == value + 2 && cell_read_number(rows->cell[value], &real) && real == 0;
    edge.to += market->shift;
    return entries_add(market->loader, market->graph,
                       value < rows->count ? rows->cell[value] : span_of("1"), edge);
}

static bool read_entries(Market *market) {
    Reader *reader = market->rows.reader;
    uint64_t count = 0, sizes_line = market->loader->first_line = reader->line;
    for (; rows_next(&market->rows); count++)
        if (count < market->entry_count)
            read_entry(market);
    return count == market->entry_count ||
           reader_fail_at(reader, sizes_line,
                          "the header gives %" PRIu64 " entries, but %" PRIu64 " follow",
                          market->entry_count, count);
}

bool mtx_read(GraphLoader *loader, Graph *graph) {
    Market market = {loader, graph, .rows = {.reader = loader->reader, .separator = ' '}};
    bool read = loader->number == 0 && read_comments(&market) && read_sizes(&market) &&
                read_entries(&market);
    if (read && market.is_array)
        repeats_fold(loader, graph, 0);
    loader->lists_arcs = !market.is_array;
    rows_destroy(&market.rows);
    return read;
}
