/* Graphviz's DOT. This file detects and writes it, and parser.c reads it. Terminals and states
 * are written both as styles, for Graphviz to draw, and as attributes, for us to read back. */
#include "graph/syntax/dot.h"
#include "graph/formats/common/attributes.h"
#include "graph/formats/dot/parser.h"
#include "graph/losses.h"
#include "graph/view/palette.h"

static const char *dot_check(const Graph *graph) {
    return format_all_names(graph, dot_can_quote) && dot_can_quote(buffer_span(&graph->name))
               ? NULL
               : "a name holds a control character other than a tab or a line end, or a backslash "
                 "that DOT would take for an escape; tunnels and json hold any name";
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

static void dot_write(const Graph *graph, Sink sink) {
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

/* Whether a separator of cells comes before any { or comment, and outside the graph's name. */
static bool has_cells(Span line) {
    char closing = 0;
    for (; line.length; line = span_after(line, 1)) {
        char sign = line.text[0];
        if (closing == '"' && sign == '\\' && line.length > 1)
            line = span_after(line, 1);
        else if (closing)
            closing = sign == closing ? 0 : closing;
        else if (sign == '"' || sign == '<')
            closing = sign == '"' ? '"' : '>';
        else if (sign == '{' || span_starts_with(line, "/*") || span_starts_with(line, "//"))
            return false;
        else if (sign == ',' || sign == ';')
            return true;
    }
    return false;
}

/* The keyword is not enough: GML has it too, before a [, and so may a list with a vertex of that
 * name. DOT goes on with a {, a comment, or a quoted name that runs over several lines. */
static bool starts_graph(Span line, Span rest) {
    if (!dot_take_graph_keyword(&line) || span_starts_with(line, "[") || has_cells(line))
        return false;
    if (memchr(line.text, '{', line.length) || span_starts_with(line, "/*") ||
        span_starts_with(line, "//") ||
        (span_starts_with(line, "\"") && span_count(line, '"') == 1))
        return true;
    bool is_alone = line.length == 0;
    if (!sample_next_line(&rest, &line))
        return false;
    if (line.text[0] == '{' || span_starts_with(line, "//") || span_starts_with(line, "/*"))
        return true;
    /* The graph's name may be on the line after the keyword. */
    return is_alone && line.text[0] != '[' &&
           (span_count(line, '{') || (sample_next_line(&rest, &line) && line.text[0] == '{'));
}

static bool matches_first_line(FirstLine line) {
    return span_starts_with(line.text, "/*") || starts_graph(line.text, span_of(""));
}

static const char *find_marker(Span text) {
    return sample_find_line(text, SAMPLE_MOST_TITLES, starts_graph);
}

const FormatSpec format_dot = {
    .choice = {"dot", NULL, "Graphviz's DOT language"},
    .matches_first_line = matches_first_line,
    .find_marker = find_marker,
    .read = dot_parser_read,
    .check = dot_check,
    .write = dot_write,
    .loses = LOSS_MOVES,
    .holds_many = true,
};
