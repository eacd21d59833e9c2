/* Puts each control character into every kind of name, and writes the graph in every format. The
 * format must refuse it, or write no control character of the user's and read the graph back. The
 * exceptions are the tabs and line ends that CSV and DOT hold inside quotes. */
#include "base/utf8.h"
#include "round_trip.h"
#include "text/escape.h"

typedef enum { IN_VERTEX, IN_GRAPH_NAME, IN_MOVE, NAME_USES } NameUse;

static void make_graph(Graph *graph, NameUse use, uint32_t code) {
    Buffer text = {0};
    buffer_add_string(&text, "old");
    buffer_add_character(&text, code);
    buffer_add_string(&text, "well");
    Span name = buffer_span(&text), plain = span_of("den");
    graph_clear(graph);
    graph->hole = graph_add_vertex(graph, use == IN_VERTEX ? name : plain);
    graph_add_edge(graph, graph->hole, graph_add_vertex(graph, span_of("oak")));
    buffer_add(&graph->name, use == IN_GRAPH_NAME ? name : plain);
    if (use == IN_MOVE)
        graph_add_move(graph, SIDE_GARDENER, name, plain, 0);
    buffer_destroy(&text);
}

/* A format has control characters of its own, such as its line ends. A refusal writes none. */
static size_t count_controls(const Graph *graph, GraphFormat format) {
    Buffer out = {0};
    size_t count = 0;
    graph_write(graph, format, &out, NULL);
    for (Span rest = buffer_span(&out); rest.length;)
        count += escape_is_control(utf8_take(&rest));
    buffer_destroy(&out);
    return count;
}

static bool is_written_raw(GraphFormat format, uint32_t code) {
    return format == &format_dot
               ? code == '\t' || code == '\n'
               : code == '\t' && (format == &format_csv || format == &format_matrix);
}

static void check_format(GraphFormat format, NameUse use, Graph *graph) {
    make_graph(graph, use, '_');
    size_t own = count_controls(graph, format);
    for (uint32_t code = 1; code <= 0xFF; code++) {
        make_graph(graph, use, code);
        if (count_controls(graph, format) > own && !is_written_raw(format, code))
            printf("%s writes U+%04X raw\n", graph_format_name(format), (unsigned)code);
        if (format->read)
            check_round_trip(graph, format);
    }
}

int main(void) {
    Graph graph;
    graph_init(&graph);
    for (const GraphFormat *row = graph_formats; *row; row++)
        for (NameUse use = 0; (*row)->write && use < NAME_USES; use++)
            check_format(*row, use, &graph);
    graph_destroy(&graph);
    return 0;
}
