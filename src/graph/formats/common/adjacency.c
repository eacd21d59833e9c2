#include "graph/formats/common/adjacency.h"

#include "base/memory.h"
#include "graph/repeats.h"

#include <inttypes.h>

/* A counting sort. Each vertex's place is first kept one slot further on, where filling its list
 * moves it to the start of the next. */
Adjacency adjacency_of(const Graph *graph, bool from_both_ends) {
    uint32_t *starts = memory_allocate((size_t)graph->vertex_count + 2, sizeof *starts);
    uint32_t *neighbours =
        memory_allocate((size_t)graph->edge_count << from_both_ends, sizeof *neighbours);
    for (uint32_t at = 0; at < graph->edge_count; at++) {
        Edge edge = edge_ascending(graph->edges[at]);
        starts[edge.from + 2]++;
        starts[edge.to + 2] += from_both_ends && edge.from != edge.to;
    }
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++)
        starts[vertex + 2] += starts[vertex + 1];
    for (uint32_t at = 0; at < graph->edge_count; at++) {
        Edge edge = edge_ascending(graph->edges[at]);
        neighbours[starts[edge.from + 1]++] = edge.to;
        if (from_both_ends && edge.from != edge.to)
            neighbours[starts[edge.to + 1]++] = edge.from;
    }
    return (Adjacency){starts, neighbours};
}

void adjacency_destroy(Adjacency *adjacency) {
    free(adjacency->starts);
    free(adjacency->neighbours);
}

NodeTable adjacency_table(GraphLoader *loader, Graph *graph) {
    return (NodeTable){
        .loader = loader, .graph = graph, .adds_unknown_ends = true, .expects_unknown_ends = true};
}

bool adjacency_add_vertex(NodeTable *table, Span name, uint64_t line) {
    bool is_new = names_find(&table->ids, name) == NAMES_ABSENT;
    if (is_new)
        node_table_add_node(table, name, line);
    return is_new;
}

void adjacency_merge(GraphLoader *loader, Graph *graph) {
    if (reader_failed(loader->reader))
        return;
    Symmetry symmetry = repeats_merge_symmetric(loader, graph, 0);
    if (symmetry.one_way && symmetry.both_ways && loader->options.repeats == REPEATS_AUTO)
        graph_loader_guess(
            loader, loader->number ? loader->first_line : 0,
            "only %" PRIu32 " of %" PRIu32
            " edges are listed from both their ends; each was read as one "
            "undirected edge, as by --repeats mutual; --repeats keep reads them as two",
            symmetry.both_ways, symmetry.both_ways + symmetry.one_way);
}

void adjacency_finish(NodeTable *table) {
    node_table_finish(table);
    adjacency_merge(table->loader, table->graph);
}
