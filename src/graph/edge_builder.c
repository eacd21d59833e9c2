#include "graph/edge_builder.h"

#include "graph/numbering.h"

static void queue_name(EdgeBuilder *builder, Span name) {
    buffer_add(&builder->text, name);
    builder->queued[builder->count++].length = name.length;
}

void edge_builder_add(EdgeBuilder *builder, Span from, Span to) {
    Graph *graph = builder->graph;
    Edge edge = {0};
    if (graph->naming != NAMING_TEXT &&
        !(graph_name_is_number(from, &edge.from) && graph_name_is_number(to, &edge.to)))
        numbering_to_names(graph);
    graph_add_edge(graph, edge.from, edge.to);
    if (graph->naming != NAMING_TEXT || graph->over_limit)
        return;
    queue_name(builder, from);
    queue_name(builder, to);
    if (builder->count == NAMES_BATCH)
        edge_builder_flush(builder);
}

void edge_builder_flush(EdgeBuilder *builder) {
    if (builder->count == 0)
        return;
    Graph *graph = builder->graph;
    const char *text = buffer_span(&builder->text).text;
    for (size_t at = 0; at < builder->count; text += builder->queued[at++].length)
        builder->queued[at].text = text;
    uint32_t vertices[NAMES_BATCH];
    names_add_batch(&graph->names, builder->queued, builder->count, vertices);
    Edge *edges = graph->edges + graph->edge_count - builder->count / 2;
    for (size_t at = 0; at < builder->count / 2; at++)
        edges[at] = (Edge){vertices[2 * at], vertices[2 * at + 1]};
    graph->vertex_count = graph->names.count;
    graph->over_limit |= graph->vertex_count > GRAPH_MOST_VERTICES;
    builder->count = builder->text.length = 0;
}

void edge_builder_finish(EdgeBuilder *builder) {
    edge_builder_flush(builder);
    buffer_destroy(&builder->text);
}
