/* A JSON object or a Python dict that maps each vertex to its neighbours. Those are a list, or the
 * keys of another dict. */
#include "graph/formats/common/adjacency.h"
#include "graph/formats/common/edge_values.h"
#include "graph/losses.h"
#include "graph/syntax/json.h"
#include "text/json_writer.h"

/* An object with one of these keys is taken to be in the node-link form. */
static const char *const node_link_keys[] = {"nodes", "vertices", "links",
                                             "edges", "elements", NULL};

typedef struct {
    NodeTable table;
    Buffer vertex, neighbour, key, value;
    bool stops_at_node_link_keys;
    bool has_tuples; /* the vertices are tuples, so a tuple in a list is not a neighbour and its
                        weight */
} DictParser;

static void add_edge(DictParser *dict) {
    node_table_add_edge(&dict->table, buffer_span(&dict->vertex), buffer_span(&dict->neighbour),
                        scan_line(dict->table.loader->reader));
}

/* For a multigraph, NetworkX nests the attributes of each parallel edge under a number. */
static void read_attributes(DictParser *dict, JsonList *attributes) {
    GraphLoader *loader = dict->table.loader;
    Graph *graph = dict->table.graph;
    uint32_t number = 0, edge_count = 0;
    for (JsonList inner; json_next(attributes, &dict->key);) {
        Span key = buffer_span(&dict->key);
        if (graph_name_is_number(key, &number) && json_enter(attributes, '{', &inner)) {
            if (edge_count++)
                add_edge(dict);
            read_attributes(dict, &inner);
        } else if (json_read_value(attributes, &dict->value) && span_is(key, "weight")) {
            edge_values_drop_weight(loader, buffer_span(&dict->value), scan_line(loader->reader));
        } else if (span_is(key, "state")) {
            graph_set_state(graph, graph->edge_count - 1,
                            edge_values_read_state(loader, buffer_span(&dict->value),
                                                   scan_line(loader->reader)));
        }
    }
}

/* Reads what follows a neighbour: a weight, or a dict of attributes. */
static void read_values(DictParser *dict, const JsonList *parent) {
    JsonList attributes;
    char first = scan_skip_comments(parent->reader);
    if (json_enter(parent, '{', &attributes))
        read_attributes(dict, &attributes);
    else if (!ascii_is_digit(first) && first != '-')
        scan_fail_expected(parent->reader, "a weight or a dict of attributes");
    else if (json_read_value(parent, &dict->value))
        edge_values_drop_weight(dict->table.loader, buffer_span(&dict->value),
                                scan_line(parent->reader));
}

static void read_item(DictParser *dict, const JsonList *list) {
    JsonList pair;
    if (scan_skip_comments(list->reader) == '{') {
        scan_fail_expected(list->reader, "a neighbour");
    } else if (dict->has_tuples || !json_enter(list, '[', &pair)) {
        if (json_read_value(list, &dict->neighbour))
            add_edge(dict);
    } else if (json_next(&pair, &dict->key) && json_read_value(&pair, &dict->neighbour)) {
        add_edge(dict);
        while (json_next(&pair, &dict->key))
            read_values(dict, &pair);
    }
}

static void read_neighbours(DictParser *dict, const JsonList *object) {
    JsonList list;
    if (json_enter(object, '[', &list)) {
        while (json_next(&list, &dict->key))
            read_item(dict, &list);
    } else if (json_enter(object, '{', &list)) {
        while (json_next(&list, &dict->neighbour)) {
            add_edge(dict);
            read_values(dict, &list);
        }
    } else {
        scan_fail_expected(object->reader, "a list of neighbours");
    }
}

static void read_object(DictParser *dict) {
    Reader *reader = dict->table.loader->reader;
    JsonList stream = json_stream(reader), object;
    if (!json_enter(&stream, '{', &object)) {
        scan_fail_expected(reader, "'{'");
        return;
    }
    dict->has_tuples = scan_skip_comments(reader) == '(';
    while (json_next(&object, &dict->vertex)) {
        Span vertex = buffer_span(&dict->vertex);
        if (dict->stops_at_node_link_keys && span_find_keyword(vertex, node_link_keys) >= 0)
            reader_fail(reader, "this is the node-link form");
        adjacency_add_vertex(&dict->table, vertex, scan_line(reader));
        read_neighbours(dict, &object);
    }
    Buffer *buffers[] = {&dict->vertex, &dict->neighbour, &dict->key, &dict->value};
    for (size_t at = 0; at < COUNT_OF(buffers); at++)
        buffer_destroy(buffers[at]);
}

/* Whether some neighbour has a list of its own, which other objects of arrays rarely show. */
static bool is_linked(const NodeTable *table) {
    for (uint32_t edge = 0; edge < table->graph->edge_count; edge++)
        if (names_find(&table->ids, names_get(&table->ends, table->graph->edges[edge].to)) !=
            NAMES_ABSENT)
            return true;
    return false;
}

static bool dict_read(GraphLoader *loader, Graph *graph) {
    DictParser dict = {.table = adjacency_table(loader, graph)};
    if (!scan_skip_comments(loader->reader))
        return false;
    loader->first_line = scan_line(loader->reader);
    read_object(&dict);
    if (!loader->options.format && graph->edge_count && !is_linked(&dict.table))
        graph_loader_guess(loader, loader->first_line,
                           "this was taken as the neighbours of each key, as by --from dict, "
                           "though no neighbour is a key");
    adjacency_finish(&dict.table);
    return true;
}

static bool is_free_name(Span name) {
    return span_find_keyword(name, node_link_keys) < 0;
}

static const char *dict_check(const Graph *graph) {
    if (graph->vertex_count == 0)
        return "an empty dict would not be read back as a graph; try json";
    return format_all_names(graph, is_free_name)
               ? NULL
               : "a vertex called nodes, vertices, links, edges or elements would make this look "
                 "like the node-link form; try json";
}

static void dict_write(const Graph *graph, Sink sink) {
    Adjacency adjacency = adjacency_of(graph, true);
    NameRoom room;
    json_open(sink.out, NULL, '{');
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        sink_drain_if_full(sink);
        json_add_text(sink.out, NULL, graph_vertex_name(graph, vertex, &room));
        json_make_key(sink.out);
        json_open(sink.out, NULL, '[');
        for (uint32_t at = adjacency.starts[vertex]; at < adjacency.starts[vertex + 1]; at++)
            json_add_text(sink.out, NULL,
                          graph_vertex_name(graph, adjacency.neighbours[at], &room));
        json_close(sink.out, ']');
    }
    json_close_line(sink.out, '}');
    adjacency_destroy(&adjacency);
}

static bool matches_prefix(Reader *prefix, bool *is_settled) {
    GraphLoader loader = {.reader = prefix};
    Graph graph;
    graph_init(&graph);
    DictParser dict = {.table = adjacency_table(&loader, &graph), .stops_at_node_link_keys = true};
    read_object(&dict);
    bool is_cut = reader_failed(prefix) && prefix->ended && reader_window(prefix).length == 0;
    bool matches =
        is_cut ? is_linked(&dict.table) : !reader_failed(prefix) && dict.table.ids.count > 0;
    *is_settled = !is_cut || matches;
    node_table_finish(&dict.table);
    graph_destroy(&graph);
    return matches;
}

const FormatSpec format_dict = {
    .choice = {"dict", NULL, "a JSON object or Python dict with the neighbours of each vertex"},
    .resembles = &format_json,
    .matches_prefix = matches_prefix,
    .read = dict_read,
    .check = dict_check,
    .write = dict_write,
    .loses = LOSS_ATTRIBUTES | LOSS_STATES,
    .holds_many = true,
};
