/* GraphML. A document may hold several graphs, and a graph inside a node adds to the outer one. */
#include "base/memory.h"
#include "graph/formats/common/edge_values.h"
#include "graph/formats/common/xml_graph.h"
#include "graph/losses.h"
#include "text/escape.h"

typedef enum { NAME, LABEL, STATE, WEIGHT, HOLE, GARDEN, TURN, IGNORED } KeyRole;

static const char *const roles[] = {"name", "label",  "state", "weight",
                                    "hole", "garden", "turn",  NULL};

typedef enum { OF_GRAPH, OF_NODE, OF_EDGE, OF_OTHER } DataOwnerKind;

/* The state that is kept from one graph of a document to the next. */
typedef struct {
    Xml xml;
    Names keys;
    uint8_t *roles; /* of each key */
    size_t role_capacity;
    Names label_keys; /* the keys that have labelled a node, in order of first use */
    Buffer graph_defaults[IGNORED];
    TunnelState default_state;
} GraphmlDocument;

typedef struct {
    DataOwnerKind kind;
    uint32_t index;
    EdgeDirection direction; /* the default in the nearest <graph> around it */
} DataOwner;

static void document_free(void *state) {
    GraphmlDocument *document = state;
    xml_destroy(&document->xml);
    names_destroy(&document->keys);
    names_destroy(&document->label_keys);
    for (KeyRole role = 0; role < IGNORED; role++)
        buffer_destroy(&document->graph_defaults[role]);
    free(document->roles);
    free(document);
}

static KeyRole role_of(Span name) {
    int index = span_find_keyword(name, roles);
    return index < 0 ? IGNORED : (KeyRole)index;
}

static bool key_applies_to(const Xml *xml, const char *owner) {
    Span domain = xml_attribute(xml, "for");
    return !domain.text || span_is(domain, "all") || span_is(domain, owner);
}

static void read_default(GraphmlDocument *document, GraphLoader *loader, KeyRole role) {
    Xml *xml = &document->xml;
    bool of_edges = key_applies_to(xml, "edge"), of_graphs = key_applies_to(xml, "graph");
    while (xml_next(xml) == XML_OPEN) {
        bool is_default = span_is(xml->name, "default");
        xml_skip_element(xml);
        Span text = buffer_span(&xml->text);
        if (is_default && of_edges && role == STATE)
            document->default_state = edge_values_read_state(loader, text, xml->line);
        else if (is_default && of_edges && role == WEIGHT)
            edge_values_drop_weight(loader, text, xml->line);
        else if (is_default && of_graphs && role != IGNORED)
            buffer_add(&document->graph_defaults[role], text);
    }
}

static void read_key(GraphmlDocument *document, GraphLoader *loader) {
    Span id = xml_attribute(&document->xml, "id"),
         name = xml_attribute(&document->xml, "attr.name");
    if (!id.text)
        return;
    uint32_t key = names_add(&document->keys, id);
    document->roles = memory_grow(document->roles, &document->role_capacity, (size_t)key + 1, 1);
    document->roles[key] = (uint8_t)role_of(name.text ? name : id);
    read_default(document, loader, (KeyRole)document->roles[key]);
}

static void apply(GraphmlDocument *document, NodeTable *table, DataOwner owner, uint32_t key,
                  KeyRole role) {
    Span text = buffer_span(&document->xml.text);
    uint64_t line = document->xml.line;
    if (owner.kind == OF_NODE && role <= LABEL)
        node_table_set_label(
            table, owner.index,
            names_add(&document->label_keys, (Span){(const char *)&key, sizeof key}),
            span_trim(text));
    else if (owner.kind == OF_EDGE && role == STATE)
        graph_set_state(table->graph, owner.index,
                        edge_values_read_state(table->loader, text, line));
    else if (owner.kind == OF_EDGE && role == WEIGHT)
        edge_values_drop_weight(table->loader, text, line);
    else if (owner.kind == OF_GRAPH && role != IGNORED)
        attributes_set(&table->attributes, table->graph, span_of(roles[role]), text, line);
}

/* Reads a <data> element. yEd puts a node's label in a <NodeLabel> nested inside one. */
static void read_data(GraphmlDocument *document, NodeTable *table, DataOwner owner) {
    Xml *xml = &document->xml;
    Span id = xml_attribute(xml, "key");
    uint32_t key = id.text ? names_find(&document->keys, id) : NAMES_ABSENT;
    KeyRole role = key == NAMES_ABSENT ? role_of(id) : (KeyRole)document->roles[key];
    size_t depth = xml->depth;
    for (XmlEvent event; xml->depth >= depth && (event = xml_next(xml));)
        if (event == XML_CLOSE && (xml->depth < depth || span_is(xml->name, "NodeLabel")))
            apply(document, table, owner, key, xml->depth < depth ? role : LABEL);
}

static DataOwner open_edge(GraphmlDocument *document, NodeTable *table, EdgeDirection direction) {
    Span directed = xml_attribute(&document->xml, "directed");
    if (directed.text)
        direction =
            span_is(directed, "true") || span_is(directed, "1") ? EDGES_DIRECTED : EDGES_UNDIRECTED;
    return (DataOwner){
        OF_EDGE, xml_graph_add_edge(&document->xml, table, direction, document->default_state),
        direction};
}

static EdgeDirection default_direction(const Xml *xml, EdgeDirection fallback) {
    Span word = xml_attribute(xml, "edgedefault");
    return !word.text ? fallback : span_is(word, "undirected") ? EDGES_UNDIRECTED : EDGES_DIRECTED;
}

static void read_content(GraphmlDocument *document, NodeTable *table, DataOwner owner) {
    Xml *xml = &document->xml;
    while (xml_next(xml) == XML_OPEN)
        if (span_is(xml->name, "data"))
            read_data(document, table, owner);
        else if (span_is(xml->name, "node"))
            read_content(document, table,
                         (DataOwner){OF_NODE, xml_graph_add_node(xml, table), owner.direction});
        else if (span_is(xml->name, "edge"))
            read_content(document, table, open_edge(document, table, owner.direction));
        else if (span_is(xml->name, "hyperedge"))
            reader_fail_at(xml->reader, xml->line,
                           "a hyperedge is not supported; every edge must have exactly two ends");
        else if (span_is(xml->name, "locator"))
            reader_fail_at(xml->reader, xml->line,
                           "a <locator> refers to another file, and other files are never loaded");
        else
            read_content(document, table,
                         (DataOwner){OF_OTHER, 0, default_direction(xml, owner.direction)});
}

static bool find_graph(GraphmlDocument *document, GraphLoader *loader) {
    Xml *xml = &document->xml;
    for (XmlEvent event; (event = xml_next(xml));) {
        if (event == XML_CLOSE)
            continue;
        if (span_is(xml->name, "graph"))
            return true;
        if (xml->depth == 1 && !span_is(xml->name, "graphml"))
            return reader_fail_at(
                xml->reader, xml->line,
                "this XML is <%.*s>; expected <graphml> or <gexf>, so export it as one of those",
                SPAN_SHOWN(xml->name));
        if (xml->depth == 2 && (span_is(xml->name, "node") || span_is(xml->name, "edge")))
            return reader_fail_at(xml->reader, xml->line, "<%.*s> is outside <graph>",
                                  SPAN_SHOWN(xml->name));
        if (span_is(xml->name, "key"))
            read_key(document, loader);
    }
    return loader->number == 0 &&
           (xml->tag.length || span_trim(buffer_span(&xml->text)).length ||
            loader->options.format == FORMAT_UNKNOWN) &&
           reader_fail_at(xml->reader, xml->line, "the file ends without a <graph>");
}

static bool graphml_read(GraphLoader *loader, Graph *graph) {
    if (!loader->state) {
        loader->state = memory_copy(&(GraphmlDocument){.xml.reader = loader->reader}, 1,
                                    sizeof(GraphmlDocument));
        loader->free_state = document_free;
    }
    GraphmlDocument *document = loader->state;
    if (!find_graph(document, loader))
        return false;
    NodeTable table = {.loader = loader, .graph = graph, .adds_unknown_ends = true};
    loader->first_line = document->xml.line;
    for (KeyRole role = 0; role < IGNORED; role++)
        if (document->graph_defaults[role].length)
            attributes_set(&table.attributes, graph, span_of(roles[role]),
                           buffer_span(&document->graph_defaults[role]), loader->first_line);
    read_content(document, &table,
                 (DataOwner){OF_GRAPH, 0, default_direction(&document->xml, EDGES_UNSTATED)});
    xml_graph_finish(&document->xml, &table);
    return true;
}

static void write_key(Buffer *out, const char *owner, const char *name) {
    buffer_format(out, "  <key id=\"%s\" for=\"%s\" attr.name=\"%s\" attr.type=\"string\"/>\n",
                  name, owner, name);
}

static void write_header(const Graph *graph, Buffer *out) {
    Attribute attributes[MOST_ATTRIBUTES + 1];
    attributes_list(graph, attributes);
    buffer_add_string(out, "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                           "<graphml xmlns=\"http://graphml.graphdrawing.org/xmlns\">\n");
    for (const Attribute *attribute = attributes; attribute->key; attribute++)
        write_key(out, "graph", attribute->key);
    if (graph->state_count)
        write_key(out, "edge", "state");
    buffer_add_string(out, "  <graph edgedefault=\"undirected\">\n");
    for (const Attribute *attribute = attributes; attribute->key; attribute++) {
        buffer_format(out, "    <data key=\"%s\">", attribute->key);
        escape_xml(out, attribute->value);
        buffer_add_string(out, "</data>\n");
    }
}

static void graphml_write(const Graph *graph, Sink sink) {
    write_header(graph, sink.out);
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        xml_graph_write_vertex(graph, "    <node id=\"", vertex, sink.out);
        buffer_add_string(sink.out, "\"/>");
        sink_end_line(sink);
    }
    for (uint32_t edge = 0; edge < graph->edge_count; edge++) {
        xml_graph_write_vertex(graph, "    <edge source=\"", graph->edges[edge].from, sink.out);
        xml_graph_write_vertex(graph, "\" target=\"", graph->edges[edge].to, sink.out);
        if (graph_state(graph, edge) == TUNNEL_OPEN)
            buffer_add_string(sink.out, "\"/>");
        else
            buffer_format(sink.out, "\"><data key=\"state\">%s</data></edge>",
                          tunnel_state_names[graph_state(graph, edge)]);
        sink_end_line(sink);
    }
    buffer_add_string(sink.out, "  </graph>\n</graphml>\n");
}

/* Accepts any XML, so that the reader can name what it is. */
static bool matches_first_line(FirstLine line) {
    return xml_graph_starts_document(line.text);
}

const FormatSpec format_graphml = {
    .choice = {"graphml", NULL, "GraphML, as from NetworkX, Gephi and yEd"},
    .matches_first_line = matches_first_line,
    .read = graphml_read,
    .check = xml_graph_check,
    .write = graphml_write,
    .loses = LOSS_MOVES,
};
