#include "graph/formats/common/attributes.h"

static void replace(Buffer *buffer, Span text) {
    buffer->length = 0;
    buffer_add(buffer, text);
}

void attributes_set(Attributes *attributes, Graph *graph, Span key, Span value, uint64_t line) {
    if (span_is(key, "name")) {
        replace(&graph->name, value);
    } else if (span_is(key, "turn")) {
        graph->turn = side_from_name(value);
        replace(&attributes->turn.name, value);
        attributes->turn.line = line;
    } else if (span_is(key, "hole") || span_is(key, "garden")) {
        GivenWord *terminal = span_is(key, "hole") ? &attributes->hole : &attributes->garden;
        replace(&terminal->name, value);
        terminal->line = line;
    }
}

static uint32_t find_terminal(GivenWord *terminal, Reader *reader, const Graph *graph) {
    Span name = buffer_span(&terminal->name);
    uint32_t vertex = terminal->line ? graph_find_vertex(graph, name) : NO_VERTEX;
    if (terminal->line && vertex == NO_VERTEX && !reader_failed(reader)) {
        Buffer reason = {0};
        graph_describe_unknown(graph, name, &reason);
        reader_fail_at(reader, terminal->line, "%s", buffer_string(&reason));
        buffer_destroy(&reason);
    }
    buffer_destroy(&terminal->name);
    return vertex;
}

void attributes_finish(Attributes *attributes, GraphLoader *loader, Graph *graph) {
    Reader *reader = loader->reader;
    if (attributes->turn.name.length && graph->turn == SIDE_NONE)
        graph_loader_guess(loader, attributes->turn.line,
                           "the turn '%.*s' was dropped; expected gardener or woodchuck",
                           SPAN_SHOWN(buffer_span(&attributes->turn.name)));
    buffer_destroy(&attributes->turn.name);
    uint64_t hole_line = attributes->hole.line, garden_line = attributes->garden.line;
    graph->terminals_line = hole_line > garden_line ? hole_line : garden_line;
    graph->hole = find_terminal(&attributes->hole, reader, graph);
    graph->garden = find_terminal(&attributes->garden, reader, graph);
}

static Attribute *list_terminal(const Graph *graph, const char *key, uint32_t vertex,
                                Attribute *next) {
    if (vertex == NO_VERTEX)
        return next;
    next->key = key;
    next->value = graph_vertex_name(graph, vertex, &next->room);
    return next + 1;
}

void attributes_list(const Graph *graph, Attribute list[MOST_ATTRIBUTES + 1]) {
    if (graph->name.length)
        *list++ = (Attribute){.key = "name", .value = buffer_span(&graph->name)};
    list = list_terminal(graph, "hole", graph->hole, list);
    list = list_terminal(graph, "garden", graph->garden, list);
    if (graph->turn != SIDE_NONE)
        *list++ = (Attribute){.key = "turn", .value = span_of(side_name(graph->turn))};
    list->key = NULL;
}
