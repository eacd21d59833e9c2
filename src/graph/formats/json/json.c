/* JSON in the node-link form of D3 and NetworkX, and the similar forms of Cytoscape, vis and the
 * JSON Graph Format, and NetworkX's adjacency form. A stream may hold many graphs. */
#include "graph/syntax/json.h"
#include "graph/formats/common/adjacency.h"
#include "graph/formats/common/edge_values.h"
#include "graph/formats/common/node_table.h"
#include "graph/formats/json/writer.h"
#include "graph/losses.h"

/* The fields that we read from a node or a link. Most come in pairs of synonyms, and the first of a
 * pair is preferred. */
enum { ID, KEY, NAME, LABEL, SOURCE, FROM, TARGET, TO, STATE, STATUS, WEIGHT, FIELD_COUNT };

/* Keys are case-sensitive, so one in another case counts only where the exact one is absent. */
typedef enum { KEY_ABSENT, KEY_IN_OTHER_CASE, KEY_EXACT } KeyMatch;

typedef struct {
    Reader *reader;
    NodeTable table;
    Buffer key, value;
    Buffer fields[FIELD_COUNT];
    uint8_t given[FIELD_COUNT]; /* a KeyMatch for each */
    bool has_links, has_ids, has_quoted_ends, has_adjacency;
} NodeLinkParser;

/* Its text is NULL if the field is not given. */
static Span field_of(const NodeLinkParser *json, int field) {
    return json->given[field] ? buffer_span(&json->fields[field]) : (Span){0};
}

/* The value of field `first`, or else of its synonym. */
static Span either_field(const NodeLinkParser *json, int first) {
    return field_of(json, json->given[first] >= json->given[first + 1] ? first : first + 1);
}

static void clear_fields(NodeLinkParser *json) {
    memset(json->given, KEY_ABSENT, sizeof json->given);
}

/* D3 replaces the ends of a link by the node objects. We take the id, else the name or the
 * index. */
static void read_embedded_node(NodeLinkParser *json, JsonList *node, Buffer *out) {
    static const char *const keys[] = {"index", "name", "id", NULL};
    for (int best = -1; json_next(node, &json->key);) {
        int key = span_find_keyword(buffer_span(&json->key), keys);
        int rank =
            key < 0 ? -1 : 2 * key + span_equals(buffer_span(&json->key), span_of(keys[key]));
        json_read_value(node, rank > best ? out : &json->value);
        best = rank > best ? rank : best;
    }
}

static void read_field(NodeLinkParser *json, const JsonList *parent, int field, KeyMatch match) {
    JsonList node;
    char first = scan_skip_comments(json->reader);
    json->has_quoted_ends |= field >= SOURCE && field < STATE && (first == '"' || first == '\'');
    json->fields[field].length = 0;
    if (json_enter(parent, '{', &node))
        read_embedded_node(json, &node, &json->fields[field]);
    else
        json_read_value(parent, &json->fields[field]);
    json->given[field] = first == 'n' ? KEY_ABSENT : match;
}

static void read_fields(NodeLinkParser *json, JsonList *object) {
    static const char *const keys[] = {"id",     "key", "name",  "label",  "source", "from",
                                       "target", "to",  "state", "status", "weight", NULL};
    for (JsonList data; json_next(object, &json->key);) {
        int field = span_find_keyword(buffer_span(&json->key), keys);
        KeyMatch match = field >= 0 && span_equals(buffer_span(&json->key), span_of(keys[field]))
                             ? KEY_EXACT
                             : KEY_IN_OTHER_CASE;
        if (span_is(buffer_span(&json->key), "data") && json_enter(object, '{', &data))
            read_fields(json, &data);
        else if (field >= 0 && match > json->given[field])
            read_field(json, object, field, match);
        else
            json_read_value(object, &json->value);
    }
}

static void add_node(NodeLinkParser *json, uint64_t line) {
    NameRoom room;
    Span id = either_field(json, ID);
    json->has_ids |= id.text != NULL;
    id = id.text ? id : graph_spell_number(json->table.ids.count, &room);
    uint32_t node = node_table_add_node(&json->table, id, line);
    node_table_set_label(&json->table, node, 0, field_of(json, NAME));
    node_table_set_label(&json->table, node, 1, field_of(json, LABEL));
}

/* A "status" counts as the state only if it looks like one. */
static void add_edge(NodeLinkParser *json, Span from, Span to, uint64_t line) {
    NodeTable *table = &json->table;
    Span state = either_field(json, STATE);
    node_table_add_edge(table, from, to, line);
    if (state.text && (json->given[STATE] || edge_values_resembles_state(state)))
        graph_set_state(table->graph, table->graph->edge_count - 1,
                        edge_values_read_state(table->loader, state, line));
    if (json->given[WEIGHT])
        edge_values_drop_weight(table->loader, field_of(json, WEIGHT), line);
}

/* Beside "from" and "to", a lone "source" or "target" is some other attribute. */
static void add_link(NodeLinkParser *json, uint64_t line) {
    if (json->given[FROM] && json->given[TO] && !(json->given[SOURCE] && json->given[TARGET]))
        json->given[SOURCE] = json->given[TARGET] = KEY_ABSENT;
    Span from = either_field(json, SOURCE), to = either_field(json, TARGET);
    if (from.text && to.text)
        add_edge(json, from, to, line);
    else
        reader_fail_at(json->reader, line, "a link needs a source and a target");
}

/* An array of nodes, or an object of them by id. */
static void read_nodes(NodeLinkParser *json, JsonList *nodes) {
    while (json_next(nodes, &json->fields[ID])) {
        JsonList object;
        clear_fields(json);
        json->given[ID] = nodes->closing == '}' ? KEY_EXACT : KEY_ABSENT;
        bool is_object = json_enter(nodes, '{', &object);
        uint64_t line = scan_line(json->reader);
        if (is_object)
            read_fields(json, &object);
        else
            read_field(json, nodes, KEY, KEY_EXACT);
        add_node(json, line);
    }
}

static void doubt_pair(const NodeLinkParser *json) {
    GraphLoader *loader = json->table.loader;
    if (!loader->options.format && graph_loader_is_first_time(loader, ONCE_DOUBTFUL_PAIR))
        graph_loader_guess(loader, scan_line(json->reader),
                           "this was taken as one link between its first two items, as by --from "
                           "json; lists of neighbours need a dict, as in {\"a\": [\"b\", \"c\"]}");
}

/* Reads a link that is written as [U, V] or (U, V). Further items are an error if the array could
 * be a row of a matrix, and are skipped otherwise. A long array, or a plain vertex before an array,
 * may be a list of neighbours. */
static void read_pair(NodeLinkParser *json, JsonList *pair, bool may_be_longer) {
    JsonList attributes;
    bool follows_array = false;
    for (size_t count = 0; json_next(pair, &json->key); count++) {
        bool is_array = scan_skip_comments(json->reader) == '[';
        if ((count == 1 && is_array && !follows_array) || (count == 3 && pair->closing == ']'))
            doubt_pair(json);
        follows_array = is_array;
        if (count < 2)
            read_field(json, pair, count ? TARGET : SOURCE, KEY_EXACT);
        else if (json_enter(pair, '{', &attributes))
            read_fields(json, &attributes);
        else if (may_be_longer || pair->closing == ')')
            read_field(json, pair, WEIGHT, KEY_EXACT);
        else
            reader_fail_at(json->reader, scan_line(json->reader),
                           "expected a pair; if this is a matrix, remove its brackets");
    }
}

/* With `among_nodes`, the array may also hold nodes, as Cytoscape's "elements" does. */
static void read_links(NodeLinkParser *json, JsonList *links, bool among_nodes) {
    json->has_links = true;
    for (JsonList link; json_next(links, &json->key);) {
        uint64_t line = scan_line(json->reader);
        clear_fields(json);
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

/* Reads a list of neighbours for each node, in the order of the nodes. */
static void read_adjacency(NodeLinkParser *json, JsonList *lists) {
    const Names *ids = &json->table.ids;
    uint32_t node = 0;
    json->has_links = json->has_adjacency = true;
    for (JsonList list, neighbour; json_next(lists, &json->key); node++) {
        if (node == ids->count || !json_enter(lists, '[', &list))
            break;
        while (json_next(&list, &json->key)) {
            uint64_t line = scan_line(json->reader);
            clear_fields(json);
            if (json_enter(&list, '{', &neighbour))
                read_fields(json, &neighbour);
            if (json->given[ID])
                add_edge(json, names_get(ids, node), field_of(json, ID), line);
            else
                reader_fail_at(json->reader, line, "a neighbour must be an object with an id");
        }
    }
    if (node != ids->count || !lists->ended)
        reader_fail_at(json->reader, scan_line(json->reader),
                       "\"adjacency\" must follow \"nodes\", with one array for each node");
}

static void read_attribute(NodeLinkParser *json, const JsonList *object) {
    NodeTable *table = &json->table;
    char first = scan_skip_comments(json->reader);
    json_read_value(object, &json->value);
    if (span_is(buffer_span(&json->key), "directed"))
        table->loader->direction = ascii_lower(first) == 'f' ? EDGES_UNDIRECTED : EDGES_DIRECTED;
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
        else if (span_is(key, "adjacency") && !json->has_links && json_enter(object, '[', &list))
            read_adjacency(json, &list);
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
    loader->direction = EDGES_UNSTATED;
    if (json_enter(&stream, '{', &list))
        read_members(&json, &list);
    else if (json_enter(&stream, '[', &list))
        read_links(&json, &list, true);
    else
        scan_fail_expected(loader->reader, "'{'");
    if (!json.has_links)
        reader_fail_at(loader->reader, loader->first_line,
                       "this JSON has no array \"links\" or \"edges\"; expected the node-link "
                       "form, or give --from dict for an object of lists");
    json.table.allows_label_or_index = true;
    json.table.prefers_labels = json.has_quoted_ends && !json.has_ids;
    node_table_finish(&json.table);
    if (json.has_adjacency && loader->direction == EDGES_UNDIRECTED)
        adjacency_merge(loader, graph);
    for (int field = 0; field < FIELD_COUNT; field++)
        buffer_destroy(&json.fields[field]);
    buffer_destroy(&json.key);
    buffer_destroy(&json.value);
    return true;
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
