/* CSV with an edge in each row. This file writes it, and tabular/list/list.c reads it. Each edge is
 * written lower vertex first, for the reason given in edges.c. */
#include "graph/formats/csv.h"

#include "graph/losses.h"
#include "graph/tabular/list/list.h"
#include "text/escape.h"

/* A leading apostrophe stops a spreadsheet from running a name as a formula. A name that is already
 * apostrophes and a formula gets one more, so that reading can always remove exactly one. */
static bool needs_apostrophe(Span name) {
    while (span_starts_with(name, "'"))
        name = span_after(name, 1);
    return escape_is_formula(name);
}

Span csv_read_name(Span field) {
    return field.length && field.text[0] == '\'' && needs_apostrophe(field) ? span_after(field, 1)
                                                                            : field;
}

/* We quote more than CSV requires: also any name that detection could mistake for a comment, a
 * header or the start of another format. */
static bool needs_quotes(Span name) {
    for (Span rest = name; rest.length; rest = span_after(rest, 1))
        if (span_blank_length(rest) || strchr(",;|\"{[", rest.text[0]))
            return true;
    return list_name_needs_quotes(name) || name.text[0] == '*' || span_is(name, "target");
}

void csv_write_name(Buffer *out, Span name) {
    bool apostrophe = needs_apostrophe(name);
    if (!apostrophe && !needs_quotes(name)) {
        buffer_add(out, name);
        return;
    }
    buffer_add_string(out, apostrophe ? "\"'" : "\"");
    for (bool more = true; more;) {
        Span part;
        more = span_cut(&name, '"', &part);
        buffer_add(out, part);
        buffer_add_string(out, more ? "\"\"" : "\"");
    }
}

static bool fits_a_field(Span name) {
    return name.length && format_is_plain_text(name, "\t");
}

const char *csv_check(const Graph *graph) {
    return format_all_names(graph, fits_a_field)
               ? NULL
               : "a name is empty, or holds a control character other than a tab, which "
                 "CSV cannot escape; tunnels and json hold any name";
}

static void csv_write(const Graph *graph, Sink sink) {
    buffer_add_string(sink.out, graph->state_count ? "source,target,state\n" : "source,target\n");
    for (uint32_t at = 0; at < graph->edge_count; at++) {
        NameRoom room;
        Edge edge = edge_ascending(graph->edges[at]);
        csv_write_name(sink.out, graph_vertex_name(graph, edge.from, &room));
        buffer_add_byte(sink.out, ',');
        csv_write_name(sink.out, graph_vertex_name(graph, edge.to, &room));
        if (graph->state_count)
            buffer_format(sink.out, ",%s", tunnel_state_names[graph_state(graph, at)]);
        sink_end_line(sink);
    }
}

const FormatSpec format_csv = {
    .choice = {"csv", NULL, "a spreadsheet with an edge in each row"},
    .read = list_read,
    .check = csv_check,
    .write = csv_write,
    .loses = LOSS_ATTRIBUTES | LOSS_ISOLATED | LOSS_ORDER,
};
