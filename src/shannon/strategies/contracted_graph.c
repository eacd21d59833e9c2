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

static inline Edge merged_ends(ShannonGame *game, uint32_t tunnel) {
    Edge ends = game->graph->edges[tunnel];
    return (Edge){union_find_root(&game->joined, ends.from),
                  union_find_root(&game->joined, ends.to)};
}

/* Of two vertices with the same degree, it takes the earlier. `degrees` is room for a number for
 * each vertex. */
static Edge find_two_of_least_degree(ShannonGame *game, uint32_t *degrees) {
    Edge least = {NO_VERTEX, NO_VERTEX};
    memset(degrees, 0, game->graph->vertex_count * sizeof *degrees);
    for (uint32_t at = 0; at < game->open_count; at++) {
        Edge ends = merged_ends(game, game->open[at]);
        if (ends.from != ends.to)
            degrees[ends.from]++, degrees[ends.to]++;
    }
    for (uint32_t vertex = 0; vertex < game->graph->vertex_count; vertex++) {
        if (degrees[vertex] == 0)
            continue;
        if (least.from == NO_VERTEX || degrees[vertex] < degrees[least.from])
            least = (Edge){vertex, least.from};
        else if (least.to == NO_VERTEX || degrees[vertex] < degrees[least.to])
            least.to = vertex;
    }
    return least;
}

void contracted_graph_update(ContractedGraph *contracted, ShannonGame *game) {
    const Graph *graph = game->graph;
    Edge terminals = graph->spanning ? find_two_of_least_degree(game, contracted->numbers)
                                     : (Edge){game->start->hole, game->start->garden};
    memset(contracted->numbers, 0xFF, graph->vertex_count * sizeof(uint32_t));
    contracted->vertex_count = contracted->link_count = 0;
    number_of(contracted, union_find_root(&game->joined, terminals.from));
    number_of(contracted, union_find_root(&game->joined, terminals.to));
    for (uint32_t tunnel = 0; tunnel < graph->edge_count; tunnel++) {
        if (game->states[tunnel] != TUNNEL_OPEN)
            continue;
        Edge ends = merged_ends(game, tunnel);
        if (ends.from == ends.to)
            continue;
        uint32_t from = number_of(contracted, ends.from);
        contracted->links[contracted->link_count] = (Edge){from, number_of(contracted, ends.to)};
        contracted->tunnels[contracted->link_count++] = tunnel;
    }
}
