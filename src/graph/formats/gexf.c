/* GEXF, Gephi's format. A node inside a node is a vertex like any other. The times of a dynamic
 * graph are dropped with a notice, so every edge that ever exists is read. */
#include "graph/formats/common/edge_values.h"
#include "graph/formats/common/xml_graph.h"
#include "graph/losses.h"

typedef struct {
    Xml xml;
    NodeTable table;
    EdgeDirection direction;     /* the default */
    TunnelState state;           /* the default */
    Names state_ids, weight_ids; /* the ids of the edges' attributes with those titles */
} GexfParser;

static EdgeDirection direction_of(Span type, EdgeDirection fallback) {
    return !type.text ? fallback : span_is(type, "directed") ? EDGES_DIRECTED : EDGES_UNDIRECTED;
}

static void read_attribute(GexfParser *gexf) {
    Xml *xml = &gexf->xml;
    Span id = xml_attribute(xml, "id"), title = xml_attribute(xml, "title");
    bool is_state = id.text && span_is(title, "state");
    if (is_state || (id.text && span_is(title, "weight")))
        names_add(is_state ? &gexf->state_ids : &gexf->weight_ids, id);
    while (xml_next(xml) == XML_OPEN) {
        bool is_default = span_is(xml->name, "default");
        xml_skip_element(xml);
        if (is_state && is_default)
            gexf->state =
                edge_values_read_state(gexf->table.loader, buffer_span(&xml->text), xml->line);
    }
}

/* Version 1.0 names the attribute by "id", and later ones by "for". */
static void read_value(GexfParser *gexf, uint32_t edge) {
    const Xml *xml = &gexf->xml;
    Span id = xml_attribute(xml, "for"), value = xml_attribute(xml, "value");
    id = id.text ? id : xml_attribute(xml, "id");
    if (!id.text || !value.text)
        return;
    if (names_find(&gexf->state_ids, id) != NAMES_ABSENT)
        graph_set_state(gexf->table.graph, edge,
                        edge_values_read_state(gexf->table.loader, value, xml->line));
    else if (names_find(&gexf->weight_ids, id) != NAMES_ABSENT)
        edge_values_drop_weight(gexf->table.loader, value, xml->line);
}

static void read_edge(GexfParser *gexf) {
    Xml *xml = &gexf->xml;
    Span weight = xml_attribute(xml, "weight");
    uint32_t edge = xml_graph_add_edge(
        xml, &gexf->table, direction_of(xml_attribute(xml, "type"), gexf->direction), gexf->state);
    if (weight.text)
        edge_values_drop_weight(gexf->table.loader, weight, xml->line);
    size_t depth = xml->depth;
    for (XmlEvent event; xml->depth >= depth && (event = xml_next(xml));)
        if (event == XML_OPEN && span_is(xml->name, "attvalue"))
            read_value(gexf, edge);
}

static void read_graph(GexfParser *gexf) {
    Xml *xml = &gexf->xml;
    NodeTable *table = &gexf->table;
    gexf->direction = direction_of(xml_attribute(xml, "defaultedgetype"), EDGES_UNDIRECTED);
    if (span_is(xml_attribute(xml, "mode"), "dynamic"))
        graph_loader_notice(
            table->loader, xml->line,
            "the graph changes over time; its times were dropped, and every edge was read");
    bool of_edges = false;
    size_t depth = xml->depth;
    for (XmlEvent event; xml->depth >= depth && (event = xml_next(xml));)
        if (event == XML_CLOSE)
            continue;
        else if (span_is(xml->name, "node"))
            node_table_set_label(table, xml_graph_add_node(xml, table), 0,
                                 xml_attribute(xml, "label"));
        else if (span_is(xml->name, "edge"))
            read_edge(gexf);
        else if (span_is(xml->name, "attributes"))
            of_edges = span_is(xml_attribute(xml, "class"), "edge");
        else if (of_edges && span_is(xml->name, "attribute"))
            read_attribute(gexf);
}

static bool find_graph(Xml *xml, const GraphLoader *loader) {
    for (XmlEvent event; (event = xml_next(xml));)
        if (event == XML_OPEN && xml->depth == 1 && !span_is(xml->name, "gexf"))
            return reader_fail_at(xml->reader, xml->line, "this XML is <%.*s>; expected <gexf>",
                                  SPAN_SHOWN(xml->name));
        else if (event == XML_OPEN && span_is(xml->name, "graph"))
            return true;
    return loader->number == 0 && (xml->tag.length || span_trim(buffer_span(&xml->text)).length) &&
           reader_fail_at(xml->reader, xml->line, "the file ends without a <graph>");
}

static bool gexf_read(GraphLoader *loader, Graph *graph) {
    GexfParser gexf = {.xml.reader = loader->reader,
                       .table = {.loader = loader, .graph = graph, .adds_unknown_ends = true}};
    bool found = find_graph(&gexf.xml, loader);
    loader->first_line = gexf.xml.line;
    if (found) {
        read_graph(&gexf);
        while (gexf.xml.depth && xml_next(&gexf.xml))
            if (span_is(gexf.xml.name, "graph"))
                reader_fail_at(loader->reader, gexf.xml.line,
                               "a GEXF document may have only one <graph>");
        xml_graph_finish(&gexf.xml, &gexf.table);
    }
    xml_destroy(&gexf.xml);
    names_destroy(&gexf.state_ids);
    names_destroy(&gexf.weight_ids);
    return found;
}

static void write_edge(const Graph *graph, uint32_t edge, Buffer *out) {
    buffer_add_string(out, "      <edge id=\"");
    buffer_add_count(out, edge);
    xml_graph_write_vertex(graph, "\" source=\"", graph->edges[edge].from, out);
    xml_graph_write_vertex(graph, "\" target=\"", graph->edges[edge].to, out);
    if (graph_state(graph, edge) == TUNNEL_OPEN)
        buffer_add_string(out, "\"/>");
    else
        buffer_format(out,
                      "\"><attvalues><attvalue for=\"state\" value=\"%s\"/></attvalues></edge>",
                      tunnel_state_names[graph_state(graph, edge)]);
}

/* Version 1.2 is written, as more programs read it than 1.3. */
static void gexf_write(const Graph *graph, Sink sink) {
    buffer_add_string(sink.out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                                "<gexf xmlns=\"http://www.gexf.net/1.2draft\" version=\"1.2\">\n"
                                "  <graph defaultedgetype=\"undirected\">\n");
    if (graph->state_count)
        buffer_add_string(sink.out,
                          "    <attributes class=\"edge\">\n"
                          "      <attribute id=\"state\" title=\"state\" type=\"string\"/>\n"
                          "    </attributes>\n");
    buffer_add_string(sink.out, "    <nodes>\n");
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        xml_graph_write_vertex(graph, "      <node id=\"", vertex, sink.out);
        xml_graph_write_vertex(graph, "\" label=\"", vertex, sink.out);
        buffer_add_string(sink.out, "\"/>");
        sink_end_line(sink);
    }
    buffer_add_string(sink.out, "    </nodes>\n    <edges>\n");
    for (uint32_t edge = 0; edge < graph->edge_count; edge++) {
        write_edge(graph, edge, sink.out);
        sink_end_line(sink);
    }
    buffer_add_string(sink.out, "    </edges>\n  </graph>\n</gexf>\n");
}

static bool matches_prefix(Reader *prefix, bool *is_settled) {
    Xml xml = {.reader = prefix};
    *is_settled = xml_next(&xml) == XML_OPEN;
    bool matches = *is_settled && span_is(xml.name, "gexf");
    xml_destroy(&xml);
    return matches;
}

const FormatSpec format_gexf = {
    .choice = {"gexf", NULL, "Gephi's GEXF"},
    .resembles = &format_graphml,
    .matches_prefix = matches_prefix,
    .read = gexf_read,
    .check = xml_graph_check,
    .write = gexf_write,
    .loses = LOSS_ATTRIBUTES,
};
