#include "shannon/solver/contraction.h"

#include "base/memory.h"

void contraction_destroy(Contraction *contraction) {
    union_find_destroy(&contraction->sets);
    free(contraction->links);
}

static const Link *contract(Contraction *contraction, const Graph *graph) {
    UnionFind *sets = &contraction->sets;
    const Edge *edges = graph->edges;
    union_find_reset(sets, graph->vertex_count);
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        if (graph_state(graph, edge) == TUNNEL_REINFORCED)
            union_find_join(sets, edges[edge].from, edges[edge].to);
    contraction->links =
        memory_grow(contraction->links, &contraction->capacity, graph->edge_count, sizeof(Link));
    for (uint32_t edge = 0; edge < graph->edge_count; edge++) {
        uint32_t from = union_find_root(sets, edges[edge].from);
        bool open = graph_state(graph, edge) == TUNNEL_OPEN;
        contraction->links[edge] =
            (Link){from, open ? union_find_root(sets, edges[edge].to) : from};
    }
    return contraction->links;
}

Network contraction_network(Contraction *contraction, const Graph *graph) {
    contraction->all_open = graph->state_count == 0;
    return (Network){graph->vertex_count, graph->edge_count,
                     contraction->all_open ? graph->edges : contract(contraction, graph)};
}
