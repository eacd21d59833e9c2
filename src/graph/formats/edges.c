/* A list with an edge on each line. This file writes it, and tabular/list/list.c reads it.
 *
 * Each edge is written lower vertex first, so that two parallel edges are never read back as one
 * edge that was listed in both directions. If the list could be misread, as another format or as
 * having a title, a header or counts, the comment "# no header" is written above it. */
#include "graph/detect/detect.h"
#include "graph/losses.h"
#include "graph/tabular/list/doubts.h"

static bool holds_any(Span text, const char *bytes) {
    for (size_t at = 0; at < text.length; at++)
        if (strchr(bytes, text.text[at]))
            return true;
    return false;
}

void list_write_name(const Graph *graph, uint32_t vertex, Buffer *out) {
    NameRoom room;
    Span name = graph_vertex_name(graph, vertex, &room);
    if (graph->naming != NAMING_TEXT)
        buffer_add(out, name);
    else if (list_name_needs_quotes(name) || holds_any(name, ",;|\""))
        words_quote_always(out, name);
    else
        words_quote(out, name);
}

static void write_edges(const Graph *graph, uint32_t count, Sink sink) {
    for (uint32_t at = 0; at < count && at < graph->edge_count; at++) {
        Edge edge = edge_ascending(graph->edges[at]);
        list_write_name(graph, edge.from, sink.out);
        buffer_add_byte(sink.out, ' ');
        list_write_name(graph, edge.to, sink.out);
        sink_end_line(sink);
    }
}

static bool is_detected_as_edges(const Graph *graph) {
    Buffer text = {0};
    Reader reader;
    write_edges(graph, 2 * SAMPLE_LINES, (Sink){&text, NULL});
    reader_from_memory(&reader, buffer_span(&text), "");
    bool plain = detect_format(&reader, &(LoadOptions){0}) == &format_edges;
    Layout layout = layout_find(&reader, &(LoadOptions){0});
    reader_destroy(&reader);
    buffer_destroy(&text);
    return plain && !layout.title_count && !layout.header && layout.first_row != FIRST_ROW_COUNTS &&
           !layout.rival && !layout.doubt;
}

static void edges_write(const Graph *graph, Sink sink) {
    if (graph->edge_count && (!is_detected_as_edges(graph) || doubts_arise_in_plain_list(graph)))
        buffer_add_string(sink.out, "# " LAYOUT_NO_HEADER "\n");
    write_edges(graph, graph->edge_count, sink);
}

const FormatSpec format_edges = {
    .choice = {"edges", NULL, "an edge on each line, with blanks between its ends"},
    .read = list_read,
    .write = edges_write,
    .loses = LOSS_ATTRIBUTES | LOSS_STATES | LOSS_ISOLATED | LOSS_ORDER,
};
