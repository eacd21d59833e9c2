#include "shannon/strategies/contracted_graph.h"

#include "base/memory.h"

void contracted_graph_init(ContractedGraph *contracted, const Graph *graph) {
    *contracted =
        (ContractedGraph){.links = memory_allocate(graph->edge_count, sizeof(Edge)),
                          .tunnels = memory_allocate(graph->edge_count, sizeof(uint32_t)),
                          .vertices = memory_allocate(graph->vertex_count, sizeof(uint32_t)),
                          .numbers = memory_allocate(graph->vertex_count, sizeof(uint32_t))};
}

void contracted_graph_destroy(ContractedGraph *contracted) {
    free(contracted->links);
    free(contracted->tunnels);
    free(contracted->vertices);
    free(contracted->numbers);
}

static inline uint32_t number_of(ContractedGraph *contracted, uint32_t root) {
    if (contracted->numbers[root] == NO_VERTEX) {
        contracted->vertices[contracted->vertex_count] = root;
        contracted->numbers[root] = contracted->vertex_count++;
    }
    return contracted->numbers[root];
}

void contracted_graph_update(ContractedGraph *contracted, ShannonGame *game) {
    const Graph *graph = game->graph;
    memset(contracted->numbers, 0xFF, graph->vertex_count * sizeof(uint32_t));
    contracted->vertex_count = contracted->link_count = 0;
    number_of(contracted, union_find_root(&game->joined, game->start->hole));
    number_of(contracted, union_find_root(&game->joined, game->start->garden));
    for (uint32_t tunnel = 0; tunnel < graph->edge_count; tunnel++) {
        if (game->states[tunnel] != TUNNEL_OPEN)
            continue;
        uint32_t from = union_find_root(&game->joined, graph->edges[tunnel].from);
        uint32_t to = union_find_root(&game->joined, graph->edges[tunnel].to);
        if (from == to)
            continue;
        from = number_of(contracted, from);
        contracted->links[contracted->link_count] = (Edge){from, number_of(contracted, to)};
        contracted->tunnels[contracted->link_count++] = tunnel;
    }
}
