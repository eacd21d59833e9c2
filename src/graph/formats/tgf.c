/* Trivial Graph Format: a line "ID [LABEL]" for each vertex, a line with only #, and then a line
 * "ID ID [LABEL]" for each edge. */
#include "graph/formats/common/edge_values.h"
#include "graph/formats/common/node_table.h"
#include "graph/tabular/readings/reading.h"

/* Returns whether the line # was found. */
static bool read_vertices(NodeTable *table) {
    Reader *reader = table->loader->reader;
    for (Span line; reader_line(reader, &line);) {
        if (span_is(span_trim(line), "#") && table->ids.count)
            return true;
        Span id = span_take_word(&line);
        if (id.length && !sample_is_comment(id))
            node_table_set_label(table, node_table_add_node(table, id, reader->line), 0,
                                 span_trim(line));
    }
    return false;
}

static void read_edges(NodeTable *table) {
    Reader *reader = table->loader->reader;
    for (Span line; reader_line(reader, &line);) {
        Span from = span_take_word(&line), to = span_take_word(&line), label = span_trim(line);
        if (from.length == 0 || sample_is_comment(from))
            continue;
        if (to.length == 0)
            reader_fail(reader, "'%.*s' is not an edge, because it does not have two ends",
                        SPAN_SHOWN(from));
        node_table_add_edge(table, from, to, reader->line);
        edge_values_drop_number(table->loader, label);
        if (label.length && span_find_keyword(label, tunnel_state_names) >= 0)
            graph_set_state(table->graph, table->graph->edge_count - 1,
                            edge_values_read_state(table->loader, label, reader->line));
    }
}

static bool tgf_read(GraphLoader *loader, Graph *graph) {
    NodeTable table = {.loader = loader, .graph = graph};
    if (!read_vertices(&table) && table.ids.count)
        reader_fail(loader->reader,
                    "TGF needs a line with only # after its vertices; is the file truncated?");
    read_edges(&table);
    bool begun = table.ids.count > 0;
    node_table_finish(&table);
    loader->direction = EDGES_UNSTATED;
    return begun;
}

static bool has_mark(Span text) {
    for (Span line; text.length;) {
        span_cut(&text, '\n', &line);
        if (line.length && line.text[0] == '#' && span_is(span_trim(line), "#"))
            return true;
    }
    return false;
}

/* The text from the first vertex on, since a # among the comments above it is no mark. */
static Span from_first_vertex(Span text) {
    Span rest = text, line = {text.text, 0};
    sample_next_line(&rest, &line);
    return span_after(text, (size_t)(line.text - text.text));
}

Support tgf_weigh(const Evidence *evidence, Layout *layout) {
    const Excerpt *excerpt = &evidence->cells;
    Sample sample = sample_take(evidence->reader, SAMPLE_LINES);
    (void)layout;
    /* Numbered rows without a second column of numbers may be the start of many vertices. */
    bool may_be_long =
        excerpt_column_is_serial(excerpt, 0, 0) && !excerpt_count_numbers(excerpt, 0, 1);
    while (!has_mark(from_first_vertex(sample.text)))
        if (!may_be_long || !sample_grow(evidence->reader, &sample))
            return SUPPORT_NONE;
    Reader reader;
    GraphLoader loader = {.reader = &reader};
    Graph graph;
    graph_init(&graph);
    reader_from_memory(&reader, sample.text, "");
    bool fits = tgf_read(&loader, &graph) && !reader_failed(&reader);
    /* An edge list with a # among its rows fits too, but there the labels are vertices, or no edge
     * follows. */
    bool has_vertex_labels = graph.vertex_count &&
                             excerpt_column_has(excerpt, 1, 0, excerpt_cell(excerpt, 0, 1)) &&
                             !span_equals(excerpt_cell(excerpt, 0, 0), excerpt_cell(excerpt, 0, 1));
    bool is_doubtful = evidence->fits_list && (has_vertex_labels || graph.edge_count == 0);
    graph_destroy(&graph);
    reader_destroy(&reader);
    return fits && !is_doubtful ? SUPPORT_PROVEN : SUPPORT_NONE;
}

const FormatSpec format_tgf = {
    .choice = {"tgf", NULL, "Trivial Graph Format"},
    .read = tgf_read,
};
