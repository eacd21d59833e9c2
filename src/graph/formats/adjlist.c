/* Adjacency lists with a vertex and its neighbours on each line, as "a b c", "a: b c" or "a -> b
 * c". They are written as NetworkX writes them, with each edge listed once. */
#include "graph/formats/common/adjacency.h"
#include "graph/losses.h"
#include "graph/tabular/cell.h"
#include "graph/tabular/list/doubts.h"

static bool has_sign_after_vertex(Dialect dialect) {
    return dialect.notation == NOTATION_COLON || dialect.notation == NOTATION_ARROW;
}

static bool check_row(Rows *rows) {
    if (has_sign_after_vertex(rows->dialect) && rows->line.text != rows->rewritten.text)
        return reader_fail(rows->reader,
                           "expected a vertex, %s and its neighbours, as in the lines above",
                           rows->dialect.notation == NOTATION_COLON ? "a colon" : "an arrow");
    for (size_t at = 0; at < rows->filled; at++) {
        Span cell = rows->cell[at];
        if (cell.length == 0 && rows->dialect.separator != ' ')
            return reader_fail(rows->reader,
                               "column %zu is empty; expected a vertex and its neighbours", at + 1);
        if (!rows_is_quoted(rows, cell) && cell.length && cell_has_open_bracket(cell))
            return reader_fail(rows->reader,
                               "'%.*s' has a stray bracket; expected neighbours without weights, "
                               "with quotes around a name that includes a bracket",
                               SPAN_SHOWN(cell));
    }
    return true;
}

/* The vertices from `row_count` on have no rows. After a colon that is usual, but not for a number
 * among words, which may be a weight. */
static void check_rowless(const GraphLoader *loader, const Graph *graph, uint32_t row_count,
                          bool has_sign) {
    if (graph->vertex_count <= row_count)
        return;
    bool has_words = !cell_is_number(names_get(&graph->names, 0));
    for (uint32_t vertex = row_count; vertex < graph->vertex_count; vertex++) {
        Span name = names_get(&graph->names, vertex);
        if (has_sign && !(cell_is_number(name) && (has_words || span_count(name, '.'))))
            continue;
        graph_loader_guess(loader, 0,
                           "this was taken as an adjacency list, as by --from adjlist, though "
                           "'%.*s' has no row; %s",
                           SPAN_SHOWN(name),
                           has_sign ? "if it is a weight, remove the weights"
                                    : "is the file truncated?");
        return;
    }
}

/* A title of one word has the shape of a vertex without neighbours, and would become the hole. */
static void check_for_title(const GraphLoader *loader, const Graph *graph) {
    for (uint32_t at = 0; at < graph->edge_count; at++)
        if (edge_ascending(graph->edges[at]).from == 0)
            return;
    NameRoom room;
    Span name = graph_vertex_name(graph, 0, &room);
    if (!cell_is_number(name))
        graph_loader_guess(loader, loader->first_line,
                           "'%.*s' was taken as a vertex without neighbours, as by --from adjlist; "
                           "if it is a title, give --skip %llu",
                           SPAN_SHOWN(name), (unsigned long long)loader->first_line);
}

/* Bare rows are detected by what their sample shows, which the whole file must bear out. */
static bool adjlist_read(GraphLoader *loader, Graph *graph) {
    Reader *reader = loader->reader;
    NodeTable table = adjacency_table(loader, graph);
    Rows rows;
    Layout layout = layout_open(loader, &rows);
    bool is_guessed = !loader->options.format && !has_sign_after_vertex(layout.dialect);
    while (rows_next(&rows) && check_row(&rows)) {
        if (table.ids.count == 0)
            loader->first_line = reader->line;
        if (!adjacency_add_vertex(&table, rows.cell[0], reader->line) && is_guessed)
            reader_fail(
                reader,
                "'%.*s' has a second row; give --from adjlist if these are lists of neighbours, or "
                "--columns 1,2 if they are edges",
                SPAN_SHOWN(rows.cell[0]));
        for (size_t at = 1; at < rows.filled; at++)
            node_table_add_edge(&table, rows.cell[0], rows.cell[at], reader->line);
    }
    uint32_t row_count = table.ids.count;
    adjacency_finish(&table);
    if (!loader->options.format)
        check_rowless(loader, graph, row_count, !is_guessed);
    if (!loader->options.format && layout.reading)
        doubts_check_names(loader, graph, "--from adjlist");
    if (is_guessed && layout.reading && !layout.trusts_first_row && row_count)
        check_for_title(loader, graph);
    rows_destroy(&rows);
    return row_count > 0;
}

/* A name in braces at the end of a line would be taken for NetworkX's attributes. */
static void write_name(const Graph *graph, uint32_t vertex, Buffer *out) {
    NameRoom room;
    Span name = graph_vertex_name(graph, vertex, &room);
    if (span_count(name, '}'))
        words_quote_always(out, name);
    else
        list_write_name(graph, vertex, out);
}

static void adjlist_write(const Graph *graph, Sink sink) {
    Adjacency adjacency = adjacency_of(graph, false);
    if (graph->vertex_count)
        buffer_add_string(sink.out, "# " LAYOUT_ADJACENCY "\n");
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        write_name(graph, vertex, sink.out);
        for (uint32_t at = adjacency.starts[vertex]; at < adjacency.starts[vertex + 1]; at++) {
            buffer_add_byte(sink.out, ' ');
            write_name(graph, adjacency.neighbours[at], sink.out);
        }
        sink_end_line(sink);
    }
    adjacency_destroy(&adjacency);
}

const FormatSpec format_adjlist = {
    .choice = {"adjlist", NULL, "a vertex and its neighbours on each line"},
    .read = adjlist_read,
    .write = adjlist_write,
    .loses = LOSS_ATTRIBUTES | LOSS_STATES,
};
