#include "graph/formats/dot/edges.h"

#include "base/memory.h"
#include "graph/syntax/scan.h"

enum { LARGEST_MADE_AT_ONCE = 16, MOST_RESTATED = 10000000 };

void vertex_list_add(VertexList *list, uint32_t vertex) {
    if (list->count == list->capacity)
        list->items = memory_grow(list->items, &list->capacity, list->count + 1, sizeof vertex);
    list->items[list->count++] = vertex;
}

VertexList *dot_edges_list(DotEdges *edges, size_t number) {
    while (edges->list_count <= number) {
        edges->lists = memory_grow(edges->lists, &edges->list_capacity, edges->list_count + 1,
                                   sizeof(VertexList));
        edges->lists[edges->list_count++] = (VertexList){0};
    }
    return &edges->lists[number];
}

/* The edge that a statement refers to again, or else the index that a new one will have. */
static uint32_t find_edge(DotEdges *edges, Edge edge, uint32_t key) {
    Edge pair = edges->is_directed ? edge : edge_ascending(edge);
    if (edges->is_strict)
        return key_set_add(&edges->pairs, (uint64_t)pair.from << 32 | pair.to);
    if (key == 0)
        return edges->graph->edge_count;
    uint32_t identity[] = {pair.from, pair.to, key};
    uint32_t number = names_add(&edges->keyed, (Span){(const char *)identity, sizeof identity});
    if (number == edges->keyed_edges.count)
        vertex_list_add(&edges->keyed_edges, edges->graph->edge_count);
    return edges->keyed_edges.items[number];
}

static void make_edges(DotEdges *edges, const DotJoin *join) {
    const uint32_t *from = edges->lists[join->from.list].items + join->from.start;
    const uint32_t *to = edges->lists[join->to.list].items + join->to.start;
    Graph *graph = edges->graph;
    for (size_t one = 0; one < join->from.count; one++)
        for (size_t other = 0; other < join->to.count; other++) {
            uint32_t edge = find_edge(edges, (Edge){from[one], to[other]}, join->key);
            bool is_new = edge == graph->edge_count;
            if (is_new)
                graph_add_edge(graph, from[one], to[other]);
            if (is_new ? join->state != TUNNEL_OPEN : join->sets_state)
                graph_set_state(graph, edge, join->state);
            edges->restated += !is_new;
        }
}

/* In a strict graph, joining two subgraphs again changes nothing unless they have grown. */
static bool is_redundant(DotEdges *edges, const DotJoin *join) {
    DotEnd ends[] = {join->from, join->to};
    uint32_t count = edges->large_joins.count;
    return edges->is_strict &&
           names_add(&edges->large_joins, (Span){(const char *)ends, sizeof ends}) < count &&
           !join->sets_state;
}

bool dot_edges_join(DotEdges *edges, const DotJoin *join) {
    uint64_t count = (uint64_t)join->from.count * join->to.count;
    if (count == 0 || (count > LARGEST_MADE_AT_ONCE && is_redundant(edges, join)))
        return true;
    edges->described += count;
    if (edges->described > GRAPH_MOST_EDGES)
        return reader_fail_at(edges->reader, scan_line(edges->reader),
                              "the graph is over the limit of %d edges", GRAPH_MOST_EDGES);
    if (count <= LARGEST_MADE_AT_ONCE && edges->waiting_count == 0) {
        make_edges(edges, join);
        edges->restated = 0;
        return true;
    }
    edges->waiting = memory_grow(edges->waiting, &edges->waiting_capacity, edges->waiting_count + 1,
                                 sizeof *join);
    edges->waiting[edges->waiting_count++] = *join;
    return true;
}

void dot_edges_finish(DotEdges *edges) {
    for (size_t at = 0; at < edges->waiting_count && !reader_failed(edges->reader); at++) {
        make_edges(edges, &edges->waiting[at]);
        if (edges->restated > MOST_RESTATED)
            reader_fail_at(edges->reader, scan_line(edges->reader),
                           "the graph is over the limit of %d edges that are described again",
                           MOST_RESTATED);
    }
    for (size_t at = 0; at < edges->list_count; at++)
        free(edges->lists[at].items);
    free(edges->lists);
    free(edges->waiting);
    free(edges->keyed_edges.items);
    key_set_destroy(&edges->pairs);
    names_destroy(&edges->large_joins);
    names_destroy(&edges->keyed);
}
