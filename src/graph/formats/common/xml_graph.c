#include "graph/formats/common/xml_graph.h"

#include "text/escape.h"

uint32_t xml_graph_add_node(const Xml *xml, NodeTable *table) {
    Span id = xml_attribute(xml, "id");
    if (!id.text)
        reader_fail_at(xml->reader, xml->line, "a node needs an id");
    return id.text ? node_table_add_node(table, id, xml->line) : 0;
}

uint32_t xml_graph_add_edge(const Xml *xml, NodeTable *table, EdgeDirection direction,
                            TunnelState state) {
    Span source = xml_attribute(xml, "source"), target = xml_attribute(xml, "target");
    uint32_t edge = table->graph->edge_count;
    if (source.text && target.text)
        node_table_add_edge(table, source, target, xml->line);
    else
        reader_fail_at(xml->reader, xml->line, "an edge needs a source and a target");
    graph_loader_direct(table->loader, table->graph, direction);
    graph_set_state(table->graph, edge, state);
    return edge;
}

/* Text that is valid UTF-8 is taken as that whatever it declares, since iconv and editors convert
 * a file without changing its declaration. */
void xml_graph_finish(const Xml *xml, NodeTable *table) {
    static const char *const latin1[] = {"iso-8859-1",   "iso8859-1", "latin1", "latin-1",
                                         "windows-1252", "cp1252",    NULL};
    Span encoding = buffer_span(&xml->encoding);
    table->loader->declares_latin1 = span_find_keyword(encoding, latin1) >= 0;
    if (xml->reader->decoder.met_latin1 && encoding.length && !table->loader->declares_latin1 &&
        !span_starts_with(encoding, "utf") && !span_is(encoding, "us-ascii"))
        reader_fail_at(xml->reader, 1,
                       "the encoding is %.*s; convert it first: iconv -f %.*s -t UTF-8 FILE",
                       SPAN_SHOWN(encoding), SPAN_SHOWN(encoding));
    node_table_finish(table);
}

const char *xml_graph_check(const Graph *graph) {
    return format_all_names(graph, xml_can_hold) && xml_can_hold(buffer_span(&graph->name))
               ? NULL
               : "a name holds a control character, which XML cannot represent; tunnels and json "
                 "hold any name";
}

void xml_graph_write_vertex(const Graph *graph, const char *opening, uint32_t vertex, Buffer *out) {
    NameRoom room;
    buffer_add_string(out, opening);
    escape_xml(out, graph_vertex_name(graph, vertex, &room));
}

/* <http...> is a vertex in a list. */
bool xml_graph_starts_document(Span line) {
    if (line.length < 2 || line.text[0] != '<' || span_starts_with(line, "<http"))
        return false;
    Span tag = span_after(line, 1);
    return tag.text[0] == '?' || tag.text[0] == '!' || sample_leading_letters(tag).length;
}
