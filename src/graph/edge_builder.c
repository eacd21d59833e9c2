#include "graph/edge_builder.h"

#include "graph/numbering.h"

static void hold(Pairs *pairs, Span name) {
    buffer_add(&pairs->text, name);
    pairs->waiting[pairs->count++].length = name.length;
}

void pairs_add(Pairs *pairs, Span from, Span to) {
    Graph *graph = pairs->graph;
    Edge edge = {0};
    if (graph->naming != NAMING_TEXT &&
        !(graph_name_is_number(from, &edge.from) && graph_name_is_number(to, &edge.to)))
        numbering_to_names(graph);
    graph_add_edge(graph, edge.from, edge.to);
    if (graph->naming != NAMING_TEXT || graph->over_limit)
        return;
    hold(pairs, from);
    hold(pairs, to);
    if (pairs->count == NAMES_BATCH)
        pairs_flush(pairs);
}

void pairs_flush(Pairs *pairs) {
    if (pairs->count == 0)
        return;
    Graph *graph = pairs->graph;
    const char *text = buffer_span(&pairs->text).text;
    for (size_t at = 0; at < pairs->count; text += pairs->waiting[at++].length)
        pairs->waiting[at].text = text;
    uint32_t vertices[NAMES_BATCH];
    names_add_batch(&graph->names, pairs->waiting, pairs->count, vertices);
    Edge *edges = graph->edges + graph->edge_count - pairs->count / 2;
    for (size_t at = 0; at < pairs->count / 2; at++)
        edges[at] = (Edge){vertices[2 * at], vertices[2 * at + 1]};
    graph->vertex_count = graph->names.count;
    graph->over_limit |= graph->vertex_count > GRAPH_MOST_VERTICES;
    pairs->count = pairs->text.length = 0;
}

void pairs_finish(Pairs *pairs) {
    pairs_flush(pairs);
    buffer_destroy(&pairs->text);
}
