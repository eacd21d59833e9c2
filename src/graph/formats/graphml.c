/* GraphML. A document may hold several graphs, and a graph inside a node adds to the outer one. */
#include "base/memory.h"
#include "graph/formats/node_table.h"
#include "graph/losses.h"
#include "graph/syntax/xml.h"
#include "text/escape.h"

/* The state that is kept from one graph of a document to the next. */
typedef struct {
    Xml xml;
    Names keys;
    uint8_t *roles; /* of each key */
    size_t role_capacity;
} GraphmlDocument;

typedef enum { NAME, LABEL, STATE, HOLE, GARDEN, TURN, IGNORED } KeyRole;

static const char *const roles[] = {"name", "label", "state", "hole", "garden", "turn", NULL};

typedef enum { OF_GRAPH, OF_NODE, OF_EDGE } DataOwnerKind;

typedef struct {
    DataOwnerKind kind;
    uint32_t index;
} DataOwner;

static void document_free(void *state) {
    GraphmlDocument *document = state;
    xml_destroy(&document->xml);
    names_destroy(&document->keys);
    free(document->roles);
    free(document);
}

static KeyRole role_of(Span name) {
    int index = span_find_keyword(name, roles);
    return index < 0 ? IGNORED : (KeyRole)index;
}

static void read_key(GraphmlDocument *document) {
    Span id = xml_attribute(&document->xml, "id"),
         name = xml_attribute(&document->xml, "attr.name");
    if (!id.text)
        return;
    uint32_t key = names_add(&document->keys, id);
    document->roles = memory_grow(document->roles, &document->role_capacity, (size_t)key + 1, 1);
    document->roles[key] = (uint8_t)role_of(name.text ? name : id);
}

static void apply(NodeTable *table, DataOwner owner, KeyRole role, const Xml *xml) {
    Span text = buffer_span(&xml->text);
    if (owner.kind == OF_NODE && role <= LABEL)
        node_table_set_label(table, owner.index, span_trim(text));
    else if (owner.kind == OF_EDGE && role == STATE)
        graph_set_state(table->graph, owner.index, format_parse_state(text));
    else if (owner.kind == OF_GRAPH && role != IGNORED)
        attributes_set(&table->attributes, table->graph, span_of(roles[role]), text, xml->line);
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
            apply(table, owner, xml->depth < depth ? role : LABEL, xml);
}

static DataOwner open_node(const Xml *xml, NodeTable *table) {
    Span id = xml_attribute(xml, "id");
    if (!id.text)
        reader_fail_at(xml->reader, xml->line, "a node needs an id");
    return (DataOwner){OF_NODE, id.text ? node_table_add_node(table, id, xml->line) : 0};
}

static DataOwner open_edge(const Xml *xml, NodeTable *table) {
    Span source = xml_attribute(xml, "source"), target = xml_attribute(xml, "target");
    if (source.text && target.text)
        node_table_add_edge(table, source, target, xml->line);
    else
        reader_fail_at(xml->reader, xml->line, "an edge needs a source and a target");
    table->loader->lists_arcs |= span_is(xml_attribute(xml, "directed"), "true");
    return (DataOwner){OF_EDGE, table->graph->edge_count - 1};
}

static void read_content(GraphmlDocument *document, NodeTable *table, DataOwner owner) {
    Xml *xml = &document->xml;
    while (xml_next(xml) == XML_OPEN)
        if (span_is(xml->name, "data"))
            read_data(document, table, owner);
        else if (span_is(xml->name, "node"))
            read_content(document, table, open_node(xml, table));
        else if (span_is(xml->name, "edge"))
            read_content(document, table, open_edge(xml, table));
        else if (span_is(xml->name, "hyperedge"))
            reader_fail_at(xml->reader, xml->line,
                           "a hyperedge is not supported; every edge must have exactly two ends");
        else if (span_is(xml->name, "locator"))
            reader_fail_at(xml->reader, xml->line,
                           "a <locator> refers to another file, and other files are never loaded");
        else
            read_content(document, table, (DataOwner){OF_NODE, NO_VERTEX});
}

static bool find_graph(GraphmlDocument *document, const GraphLoader *loader) {
    Xml *xml = &document->xml;
    for (XmlEvent event; (event = xml_next(xml));) {
        if (event == XML_CLOSE)
            continue;
        if (span_is(xml->name, "graph"))
            return true;
        if (xml->depth == 1 && !span_is(xml->name, "graphml"))
            return reader_fail_at(xml->reader, xml->line,
                                  "this XML is <%.*s>; expected <graphml>, so export it as GraphML",
                                  SPAN_SHOWN(xml->name));
        if (xml->depth == 2 && (span_is(xml->name, "node") || span_is(xml->name, "edge")))
            return reader_fail_at(xml->reader, xml->line, "<%.*s> is outside <graph>",
                                  SPAN_SHOWN(xml->name));
        if (span_is(xml->name, "key"))
            read_key(document);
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
    loader->lists_arcs = !span_is(xml_attribute(&document->xml, "edgedefault"), "undirected");
    read_content(document, &table, (DataOwner){OF_GRAPH, 0});
    node_table_finish(&table);
    return true;
}

/* XML 1.0 cannot represent most C0 controls, U+FFFE or U+FFFF, and our reader drops U+FEFF. */
static bool fits_xml(Span text) {
    for (; text.length; text = span_after(text, 1))
        if (((unsigned char)text.text[0] < ' ' && !strchr("\t\n\r", text.text[0])) ||
            span_starts_with(text, "\xEF\xBF\xBE") || span_starts_with(text, "\xEF\xBF\xBF") ||
            span_starts_with(text, "\xEF\xBB\xBF"))
            return false;
    return true;
}

static const char *graphml_check(const Graph *graph) {
    return format_all_names(graph, fits_xml) && fits_xml(buffer_span(&graph->name))
               ? NULL
               : "a name holds a control character, which XML cannot represent; tunnels and json "
                 "hold any name";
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

static void write_vertex(const Graph *graph, const char *opening, uint32_t vertex, Buffer *out) {
    NameRoom room;
    buffer_add_string(out, opening);
    escape_xml(out, graph_vertex_name(graph, vertex, &room));
}

static void graphml_write(const Graph *graph, Sink sink) {
    write_header(graph, sink.out);
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        write_vertex(graph, "    <node id=\"", vertex, sink.out);
        buffer_add_string(sink.out, "\"/>");
        sink_end_line(sink);
    }
    for (uint32_t edge = 0; edge < graph->edge_count; edge++) {
        write_vertex(graph, "    <edge source=\"", graph->edges[edge].from, sink.out);
        write_vertex(graph, "\" target=\"", graph->edges[edge].to, sink.out);
        if (graph_state(graph, edge) == TUNNEL_OPEN)
            buffer_add_string(sink.out, "\"/>");
        else
            buffer_format(sink.out, "\"><data key=\"state\">%s</data></edge>",
                          tunnel_state_names[graph_state(graph, edge)]);
        sink_end_line(sink);
    }
    buffer_add_string(sink.out, "  </graph>\n</graphml>\n");
}

/* Accepts any XML, so that the reader can name what it is. <http...> is a vertex in a list. */
static bool matches_first_line(FirstLine line) {
    if (line.text.length < 2 || line.text.text[0] != '<' || span_starts_with(line.text, "<http"))
        return false;
    Span tag = span_after(line.text, 1);
    return tag.text[0] == '?' || tag.text[0] == '!' || sample_leading_letters(tag).length;
}

const FormatSpec format_graphml = {
    .choice = {"graphml", NULL, "GraphML, as from NetworkX, Gephi and yEd"},
    .matches_first_line = matches_first_line,
    .read = graphml_read,
    .check = graphml_check,
    .write = graphml_write,
    .loses = LOSS_MOVES,
};
