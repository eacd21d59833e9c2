/* Writes DOT, with the terminals and the states both styled for the eye and named for the reader.
 */
#include "graph/syntax/dot.h"
#include "graph/formats/attributes.h"
#include "graph/formats/formats.h"
#include "graph/view/palette.h"

const char *dot_check(const Graph *graph) {
    return format_all_names(graph, dot_can_quote) && dot_can_quote(buffer_span(&graph->name))
               ? NULL
               : "a name holds a control character, or a backslash that DOT would take for an "
                 "escape; tunnels and json hold any name";
}

static void write_header(const Graph *graph, Buffer *out) {
    Attribute attributes[MOST_ATTRIBUTES + 1];
    attributes_list(graph, attributes);
    const Attribute *attribute = attributes;
    buffer_add_string(out, "graph ");
    if (graph->name.length) {
        dot_quote(out, attribute++->value);
        buffer_add_byte(out, ' ');
    }
    buffer_add_string(out, "{\n");
    for (; attribute->key; attribute++) {
        buffer_format(out, "  %s=", attribute->key);
        dot_quote(out, attribute->value);
        buffer_add_string(out, ";\n");
    }
}

static void write_vertex(const Graph *graph, const char *opening, uint32_t vertex, Buffer *out) {
    NameRoom room;
    buffer_add_string(out, opening);
    dot_quote(out, graph_vertex_name(graph, vertex, &room));
}

void dot_write(const Graph *graph, Sink sink) {
    static const char *const endings[] = {
        ";", " [state=reinforced, penwidth=4, color=\"" PALETTE_REINFORCED "\"];",
        " [state=destroyed, style=dashed, color=\"" PALETTE_DESTROYED "\"];"};
    write_header(graph, sink.out);
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        write_vertex(graph, "  ", vertex, sink.out);
        if (vertex == graph->hole || vertex == graph->garden)
            buffer_format(sink.out, " [peripheries=2, style=filled, fillcolor=\"%s\"]",
                          vertex == graph->hole ? PALETTE_HOLE : PALETTE_GARDEN);
        buffer_add_byte(sink.out, ';');
        sink_end_line(sink);
    }
    for (uint32_t edge = 0; edge < graph->edge_count; edge++) {
        write_vertex(graph, "  ", graph->edges[edge].from, sink.out);
        write_vertex(graph, " -- ", graph->edges[edge].to, sink.out);
        buffer_add_string(sink.out, endings[graph_state(graph, edge)]);
        sink_end_line(sink);
    }
    buffer_add_string(sink.out, "}\n");
}
