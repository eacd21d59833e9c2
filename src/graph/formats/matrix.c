/* An adjacency matrix, with or without labels. Reading stores only the entries that are edges. */
#include "base/memory.h"
#include "base/number.h"
#include "graph/formats/common/entries.h"
#include "graph/formats/csv.h"
#include "graph/losses.h"
#include "graph/repeats.h"
#include "graph/tabular/layout.h"

#include <inttypes.h>

enum { MOST_WRITTEN = 20000 };

typedef struct {
    GraphLoader *loader;
    Graph *graph;
    Layout layout;
    Rows rows;
    uint32_t size, row_count;
    bool *has_row;
    Buffer placeholder; /* the first entry off the diagonal that may mean no edge */
} MatrixParser;

static bool add_label(MatrixParser *matrix, Span label) {
    uint32_t count = matrix->graph->vertex_count;
    return (label.length && graph_add_vertex(matrix->graph, csv_read_name(label)) == count) ||
           reader_fail(matrix->rows.reader, "the matrix's label '%.*s' is empty or appears twice",
                       SPAN_SHOWN(label));
}

/* Reads the count and the column labels, if any, and leaves the first row of entries in `rows`. */
static bool read_header(MatrixParser *matrix) {
    const Layout *layout = &matrix->layout;
    Rows *rows = &matrix->rows;
    uint32_t count = 0;
    if (layout->has_count && !(entries_read_count(rows->reader, rows->cell[0], "vertices",
                                                  GRAPH_MOST_VERTICES, &count) &&
                               rows_next(rows)))
        return false;
    size_t left =
        layout->margin + (layout->has_column_labels ? layout->has_corner : layout->has_row_labels);
    matrix->size = rows->filled > left ? (uint32_t)(rows->filled - left) : 0;
    matrix->has_row = memory_allocate(matrix->size, sizeof(bool));
    if (layout->has_count && count != matrix->size)
        return reader_fail(rows->reader,
                           "the matrix has %" PRIu32 " columns, but the size above it is %" PRIu32,
                           matrix->size, count);
    if (!layout->has_column_labels && !layout->has_row_labels)
        graph_count_vertices(matrix->graph, matrix->size, 0);
    for (size_t column = left; layout->has_column_labels && column < rows->filled; column++)
        add_label(matrix, rows->cell[column]);
    return !layout->has_column_labels || rows_next(rows);
}

/* Finds the vertex that the current row belongs to. Labelled rows may come in any order, and rows
 * may be numbered even though the columns are named. */
static bool find_row(MatrixParser *matrix, uint32_t *vertex) {
    Span label = rows_cell(&matrix->rows, matrix->layout.margin);
    uint64_t number = 0;
    *vertex = matrix->row_count;
    if (!matrix->layout.has_row_labels)
        return true;
    if (!matrix->layout.has_column_labels)
        return add_label(matrix, label);
    *vertex = graph_find_vertex(matrix->graph, csv_read_name(label));
    if (*vertex == NO_VERTEX && number_read_unsigned(label, &number) &&
        number - matrix->row_count <= 1)
        *vertex = matrix->row_count;
    if (*vertex == NO_VERTEX || matrix->has_row[*vertex])
        return reader_fail(matrix->rows.reader, "the matrix's row '%.*s' %s", SPAN_SHOWN(label),
                           *vertex == NO_VERTEX ? "has no column of that name" : "appears twice");
    return matrix->has_row[*vertex] = true;
}

/* Programs for shortest paths often write a missing edge as -1 or as some huge number. */
static bool may_mean_no_edge(Span entry) {
    static const char *const marks[] = {"-1",      "-1.0",  "1000",  "10000",      "100000",
                                        "1000000", "32767", "65535", "2147483647", NULL};
    return entry.length > 1 &&
           (span_count(entry, '9') == entry.length || span_find_keyword(entry, marks) >= 0);
}

/* A matrix with a zero off its diagonal already has a way to write a missing edge. */
static void check_placeholder(const MatrixParser *matrix) {
    const Graph *graph = matrix->graph;
    if (matrix->placeholder.length && matrix->loader->options.weights == WEIGHTS_UNSTATED &&
        graph->edge_count - graph_count_loops(graph) == (uint64_t)matrix->size * (matrix->size - 1))
        graph_loader_guess(matrix->loader, 0,
                           "the entry %.*s was read as an edge, as by --weights ignore, so every "
                           "pair is joined; if it means no edge, replace it by 0",
                           SPAN_SHOWN(buffer_span(&matrix->placeholder)));
}

static bool read_row(MatrixParser *matrix) {
    const Rows *rows = &matrix->rows;
    size_t left = matrix->layout.margin + matrix->layout.has_row_labels;
    uint32_t vertex = 0;
    if (matrix->row_count == matrix->size)
        return reader_fail(rows->reader,
                           "the matrix has more rows than its %" PRIu32 " columns; for a list of "
                           "edges, give --from edges",
                           matrix->size);
    if (rows->count < left + matrix->size || rows->filled > left + matrix->size)
        return reader_fail(rows->reader,
                           "the row has %zu entries; the matrix has %" PRIu32 " columns",
                           rows->count > left ? rows->count - left : 0, matrix->size);
    if (!find_row(matrix, &vertex))
        return false;
    for (uint32_t column = 0; column < matrix->size; column++) {
        Span entry = rows->cell[left + column];
        if (!entries_add(matrix->loader, matrix->graph, entry, (Edge){vertex, column}))
            return false;
        if (column != vertex && !matrix->placeholder.length && may_mean_no_edge(entry))
            buffer_add(&matrix->placeholder, entry);
    }
    matrix->row_count++;
    return true;
}

static bool matrix_read(GraphLoader *loader, Graph *graph) {
    MatrixParser matrix = {.loader = loader, .graph = graph};
    matrix.layout = layout_open(loader, &matrix.rows);
    bool begun = rows_next(&matrix.rows);
    loader->first_line = loader->reader->line;
    for (bool more = begun && read_header(&matrix); more;)
        more = read_row(&matrix) && rows_next(&matrix.rows);
    if (matrix.row_count < matrix.size)
        reader_fail(loader->reader,
                    "the matrix ends after %" PRIu32 " of %" PRIu32 " rows; for a list of edges, "
                    "give --from edges",
                    matrix.row_count, matrix.size);
    check_placeholder(&matrix);
    if (!reader_failed(loader->reader))
        repeats_merge_matrix(loader, graph, 0);
    free(matrix.has_row);
    buffer_destroy(&matrix.placeholder);
    rows_destroy(&matrix.rows);
    return begun;
}

static const char *matrix_check(const Graph *graph) {
    return graph->vertex_count > MOST_WRITTEN
               ? "the graph is over the limit of 20000 vertices for a matrix; try edges or sparse6"
               : csv_check(graph);
}

static int compare_edges(const void *first, const void *second) {
    const Edge *one = first, *other = second;
    return one->from != other->from ? (one->from > other->from) - (one->from < other->from)
                                    : (one->to > other->to) - (one->to < other->to);
}

/* Lists (row, column) once for each edge that counts towards that entry, in the order of writing. A
 * sentinel that matches no entry comes last. */
static Edge *list_entries(const Graph *graph) {
    Edge *entries = memory_allocate(2 * (size_t)graph->edge_count + 1, sizeof *entries);
    size_t count = 0;
    for (uint32_t at = 0; at < graph->edge_count; at++) {
        Edge edge = entries[count++] = graph->edges[at];
        if (edge.from != edge.to)
            entries[count++] = (Edge){edge.to, edge.from};
    }
    qsort(entries, count, sizeof *entries, compare_edges);
    entries[count].from = NO_VERTEX;
    return entries;
}

/* Labels are left out only if the numbers alone would be detected and read as this same graph. */
static bool needs_labels(const Graph *graph) {
    return !graph_is_numbered_from(graph, 0) || graph->vertex_count < 3 ||
           repeats_count_parallel(graph) > 0;
}

static void matrix_write(const Graph *graph, Sink sink) {
    NameRoom room;
    bool labelled = needs_labels(graph);
    Edge *entries = list_entries(graph);
    for (uint32_t column = 0; labelled && column < graph->vertex_count; column++) {
        buffer_add_byte(sink.out, ',');
        csv_write_name(sink.out, graph_vertex_name(graph, column, &room));
    }
    if (labelled && graph->vertex_count)
        sink_end_line(sink);
    const Edge *next = entries;
    for (uint32_t row = 0; row < graph->vertex_count; row++) {
        if (labelled)
            csv_write_name(sink.out, graph_vertex_name(graph, row, &room));
        for (uint32_t column = 0; column < graph->vertex_count; column++) {
            const Edge *first = next;
            while (next->from == row && next->to == column)
                next++;
            if (labelled || column)
                buffer_add_byte(sink.out, labelled ? ',' : ' ');
            buffer_add_count(sink.out, (uint64_t)(next - first));
        }
        sink_end_line(sink);
    }
    free(entries);
}

const FormatSpec format_matrix = {
    .choice = {"matrix", NULL, "an adjacency matrix, with or without labels"},
    .read = matrix_read,
    .check = matrix_check,
    .write = matrix_write,
    .loses = LOSS_ATTRIBUTES | LOSS_STATES | LOSS_MULTIPLICITY,
};
