/* JSON in the node-link form of D3 and NetworkX, and the similar forms of Cytoscape, vis and the
 * JSON Graph Format. A stream may hold many graphs, and we write each on one line. */
#include "graph/formats/node_table.h"
#include "graph/losses.h"
#include "graph/syntax/json.h"
#include "text/json_writer.h"

/* The fields that we read from a node or a link. They come in pairs of synonyms, and the first of a
 * pair is preferred. */
enum { ID, KEY, NAME, LABEL, SOURCE, FROM, TARGET, TO, STATE, STATUS, FIELD_COUNT };

typedef struct {
    Reader *reader;
    NodeTable table;
    Buffer key, value;
    Buffer fields[FIELD_COUNT];
    unsigned given; /* a bit for each field */
    bool has_links, has_ids, has_quoted_ends;
} NodeLinkParser;

/* The value of field `first`, or else of its synonym. Its text is NULL if neither is given. */
static Span either_field(const NodeLinkParser *json, int first) {
    int field = json->given >> first & 1 ? first : first + 1;
    return json->given >> field & 1 ? buffer_span(&json->fields[field]) : (Span){0};
}

/* D3 replaces the ends of a link by the node objects. We take the id, else the name or the
 * index. */
static void read_embedded_node(NodeLinkParser *json, JsonList *node, Buffer *out) {
    static const char *const keys[] = {"index", "name", "id", NULL};
    for (int best = -1; json_next(node, &json->key);) {
        int rank = span_find_keyword(buffer_span(&json->key), keys);
        json_read_value(node, rank > best ? out : &json->value);
        best = rank > best ? rank : best;
    }
}

static void read_field(NodeLinkParser *json, const JsonList *parent, int field) {
    JsonList node;
    char first = scan_skip_comments(json->reader);
    json->has_quoted_ends |= field >= SOURCE && field < STATE && first == '"';
    json->fields[field].length = 0;
    if (json_enter(parent, '{', &node))
        read_embedded_node(json, &node, &json->fields[field]);
    else
        json_read_value(parent, &json->fields[field]);
    if (first != 'n')
        json->given |= 1U << field;
}

static void read_fields(NodeLinkParser *json, JsonList *object) {
    static const char *const keys[] = {"id",     "key", "name",  "label",  "source", "from",
                                       "target", "to",  "state", "status", NULL};
    for (JsonList data; json_next(object, &json->key);) {
        int field = span_find_keyword(buffer_span(&json->key), keys);
        if (span_is(buffer_span(&json->key), "data") && json_enter(object, '{', &data))
            read_fields(json, &data);
        else if (field >= 0 && !(json->given >> field & 1))
            read_field(json, object, field);
        else
            json_read_value(object, &json->value);
    }
}

static void add_node(NodeLinkParser *json, uint64_t line) {
    NameRoom room;
    Span id = either_field(json, ID);
    json->has_ids |= id.text != NULL;
    id = id.text ? id : graph_spell_number(json->table.ids.count, &room);
    node_table_set_label(&json->table, node_table_add_node(&json->table, id, line),
                         either_field(json, NAME));
}

static void add_link(NodeLinkParser *json, uint64_t line) {
    Graph *graph = json->table.graph;
    if (!either_field(json, SOURCE).text || !either_field(json, TARGET).text) {
        reader_fail_at(json->reader, line, "a link needs a source and a target");
        return;
    }
    node_table_add_edge(&json->table, either_field(json, SOURCE), either_field(json, TARGET), line);
    graph_set_state(graph, graph->edge_count - 1, format_parse_state(either_field(json, STATE)));
}

/* An array of nodes, or an object of them by id. */
static void read_nodes(NodeLinkParser *json, JsonList *nodes) {
    while (json_next(nodes, &json->fields[ID])) {
        JsonList object;
        json->given = nodes->closing == '}' ? 1U << ID : 0;
        bool is_object = json_enter(nodes, '{', &object);
        uint64_t line = scan_line(json->reader);
        if (is_object)
            read_fields(json, &object);
        else
            read_field(json, nodes, KEY);
        add_node(json, line);
    }
}

/* Reads a link that is written as [U, V]. Further items are an error if the array could be a row of
 * a matrix, and are skipped otherwise. */
static void read_pair(NodeLinkParser *json, JsonList *pair, bool may_be_longer) {
    for (int count = 0; json_next(pair, &json->key); count++)
        if (count < 2)
            read_field(json, pair, count ? TARGET : SOURCE);
        else if (may_be_longer || scan_peek(json->reader) == '{')
            json_read_value(pair, &json->value);
        else
            reader_fail_at(json->reader, scan_line(json->reader),
                           "expected a pair; if this is a matrix, remove its brackets");
}

/* With `among_nodes`, the array may also hold nodes, as Cytoscape's "elements" does. */
static void read_links(NodeLinkParser *json, JsonList *links, bool among_nodes) {
    json->has_links = true;
    for (JsonList link; json_next(links, &json->key);) {
        uint64_t line = scan_line(json->reader);
        json->given = 0;
        if (json_enter(links, '{', &link))
            read_fields(json, &link);
        else if (json_enter(links, '[', &link))
            read_pair(json, &link, !among_nodes);
        else
            scan_fail_expected(json->reader, "a link");
        if (among_nodes && either_field(json, ID).text && !either_field(json, SOURCE).text &&
            !either_field(json, TARGET).text)
            add_node(json, line);
        else
            add_link(json, line);
    }
}

static void read_attribute(NodeLinkParser *json, const JsonList *object) {
    NodeTable *table = &json->table;
    char first = scan_skip_comments(json->reader);
    json_read_value(object, &json->value);
    if (span_is(buffer_span(&json->key), "directed"))
        table->loader->lists_arcs = first != 'f';
    else if (first != 'n' && first != '{')
        attributes_set(&table->attributes, table->graph, buffer_span(&json->key),
                       buffer_span(&json->value), scan_line(json->reader));
}

static void read_members(NodeLinkParser *json, JsonList *object) {
    for (JsonList list; json_next(object, &json->key);) {
        Span key = buffer_span(&json->key);
        bool nodes = span_is(key, "nodes") || span_is(key, "vertices");
        bool links = span_is(key, "links") || span_is(key, "edges");
        if (links && json->has_links && json->table.graph->edge_count &&
            scan_skip_comments(json->reader) == '[')
            reader_fail_at(json->reader, scan_line(json->reader),
                           "this is a second array of links; a graph may have only one");
        else if (nodes && (json_enter(object, '[', &list) || json_enter(object, '{', &list)))
            read_nodes(json, &list);
        else if ((links || span_is(key, "elements")) && json_enter(object, '[', &list))
            read_links(json, &list, !links);
        else if ((span_is(key, "graph") || span_is(key, "elements")) &&
                 json_enter(object, '{', &list))
            read_members(json, &list);
        else
            read_attribute(json, object);
    }
}

static bool node_link_read(GraphLoader *loader, Graph *graph) {
    NodeLinkParser json = {loader->reader, .table = {.loader = loader, .graph = graph}};
    JsonList stream = json_stream(loader->reader), list;
    if (!scan_skip_comments(loader->reader))
        return false;
    loader->first_line = scan_line(loader->reader);
    loader->lists_arcs = true;
    if (json_enter(&stream, '{', &list))
        read_members(&json, &list);
    else if (json_enter(&stream, '[', &list))
        read_links(&json, &list, true);
    else
        scan_fail_expected(loader->reader, "'{'");
    if (!json.has_links)
        reader_fail_at(
            loader->reader, loader->first_line,
            "this JSON has no array \"links\" or \"edges\"; expected the node-link form");
    json.table.allows_label_or_index = true;
    json.table.prefers_labels = json.has_quoted_ends && !json.has_ids;
    node_table_finish(&json.table);
    for (int field = 0; field < FIELD_COUNT; field++)
        buffer_destroy(&json.fields[field]);
    buffer_destroy(&json.key);
    buffer_destroy(&json.value);
    return true;
}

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

static void node_link_write(const Graph *graph, Sink sink) {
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

static bool starts_value(Span line, Span rest) {
    (void)rest;
    return span_starts_with(line, "{") || span_starts_with(line, "[");
}

static bool matches_first_line(FirstLine line) {
    return starts_value(line.text, span_of(""));
}

/* Only // comments may come before the value. */
static const char *find_marker(Span text) {
    return sample_find_line(text, 0, starts_value);
}

const FormatSpec format_json = {
    .choice = {"json", NULL, "the node-link JSON of D3 and NetworkX"},
    .matches_first_line = matches_first_line,
    .find_marker = find_marker,
    .read = node_link_read,
    .write = node_link_write,
    .loses = LOSS_MOVES,
    .holds_many = true,
};
