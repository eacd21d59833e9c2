#include "graph/formats/json/writer.h"

#include "graph/formats/common/attributes.h"
#include "text/json_writer.h"

static void add_vertex(Buffer *out, const char *key, const Graph *graph, uint32_t vertex) {
    NameRoom room;
    json_add_text(out, key, graph_vertex_name(graph, vertex, &room));
}

static void write_nodes(const Graph *graph, Sink sink) {
    json_open(sink.out, "nodes", '[');
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        sink_drain_if_full(sink);
        json_open(sink.out, NULL, '{');
        add_vertex(sink.out, "id", graph, vertex);
        json_close(sink.out, '}');
    }
    json_close(sink.out, ']');
}

static void write_links(const Graph *graph, Sink sink) {
    json_open(sink.out, "links", '[');
    for (uint32_t edge = 0; edge < graph->edge_count; edge++) {
        sink_drain_if_full(sink);
        json_open(sink.out, NULL, '{');
        add_vertex(sink.out, "source", graph, graph->edges[edge].from);
        add_vertex(sink.out, "target", graph, graph->edges[edge].to);
        if (graph_state(graph, edge) != TUNNEL_OPEN)
            json_add_word(sink.out, "state", tunnel_state_names[graph_state(graph, edge)]);
        json_close(sink.out, '}');
    }
    json_close(sink.out, ']');
}

void node_link_write(const Graph *graph, Sink sink) {
    Attribute attributes[MOST_ATTRIBUTES + 1];
    attributes_list(graph, attributes);
    json_open(sink.out, NULL, '{');
    json_add_bool(sink.out, "directed", false);
    json_add_bool(sink.out, "multigraph", true);
    json_open(sink.out, "graph", '{');
    for (const Attribute *attribute = attributes; attribute->key; attribute++)
        json_add_text(sink.out, attribute->key, attribute->value);
    json_close(sink.out, '}');
    write_nodes(graph, sink);
    write_links(graph, sink);
    json_close_line(sink.out, '}');
}
