/* The greedy strategy. The woodchuck reinforces a tunnel of a path with the fewest open tunnels,
 * and two breadth-first searches find all of those. The gardener destroys a tunnel of the minimum
 * cut that is nearest the hole, which Ford and Fulkerson's maximum flow gives. The flow is kept
 * from move to move, so repairing it takes a few searches however wide the cut is. */
#include "base/memory.h"
#include "shannon/strategies/contracted_graph.h"
#include "shannon/strategies/strategy.h"

typedef struct {
    ContractedGraph contracted;
    BreadthFirst search;
    bool *full;      /* by arc of the contracted graph: whether it carries a unit of flow */
    bool *last_flow; /* the same by arc of the game's graph, kept for the next move */
    int32_t *excess; /* by vertex: the flow in, less the flow out */
    uint32_t *choices, *distance;
} Greedy;

static void *create(const ShannonGame *game) {
    const Graph *graph = game->graph;
    Greedy *greedy = memory_allocate(1, sizeof *greedy);
    contracted_graph_init(&greedy->contracted, graph);
    greedy->full = memory_allocate(graph->edge_count, 2 * sizeof(bool));
    greedy->last_flow = memory_allocate(graph->edge_count, 2 * sizeof(bool));
    greedy->excess = memory_allocate(graph->vertex_count, sizeof(int32_t));
    greedy->choices = memory_allocate(graph->edge_count, sizeof(uint32_t));
    greedy->distance = memory_allocate(graph->vertex_count, sizeof(uint32_t));
    return greedy;
}

static void destroy(void *state) {
    Greedy *greedy = state;
    contracted_graph_destroy(&greedy->contracted);
    breadth_first_destroy(&greedy->search);
    free(greedy->last_flow);
    free(greedy->full);
    free(greedy->excess);
    free(greedy->choices);
    free(greedy->distance);
    free(greedy);
}

/* Fills `choices` with the tunnels of all shortest paths, and returns their number. */
static uint32_t list_path_tunnels(Greedy *greedy, const ContractedGraph *contracted) {
    BreadthFirst *search = &greedy->search;
    breadth_first_run(search, CONTRACTED_HOLE, CONTRACTED_GARDEN, NULL);
    const uint32_t *from_hole =
        memcpy(greedy->distance, search->distance, contracted->vertex_count * sizeof(uint32_t));
    breadth_first_run(search, CONTRACTED_GARDEN, CONTRACTED_HOLE, NULL);
    uint32_t count = 0;
    for (uint32_t arc = 0; arc < 2 * contracted->link_count; arc++) {
        uint64_t before = from_hole[breadth_first_head(search, arc ^ 1)];
        if (before + 1 + search->distance[breadth_first_head(search, arc)] ==
            from_hole[CONTRACTED_GARDEN])
            greedy->choices[count++] = contracted->tunnels[arc / 2];
    }
    return count;
}

static void recall_flow(Greedy *greedy, const ContractedGraph *contracted) {
    memset(greedy->excess, 0, contracted->vertex_count * sizeof(int32_t));
    for (uint32_t link = 0; link < contracted->link_count; link++) {
        bool *full = memcpy(&greedy->full[2 * link],
                            &greedy->last_flow[2 * contracted->tunnels[link]], 2 * sizeof(bool));
        greedy->excess[contracted->links[link].to] += full[0] - full[1];
        greedy->excess[contracted->links[link].from] -= full[0] - full[1];
    }
}

/* Destroying a tunnel that carried flow leaves its ends unbalanced. This cancels one unit of flow
 * along a path from such a vertex: upstream if too much flows in, and otherwise downstream. */
static void trim_flow(Greedy *greedy, uint32_t vertex) {
    const BreadthFirst *search = &greedy->search;
    bool upstream = greedy->excess[vertex] > 0;
    int32_t unit = upstream ? 1 : -1;
    while (vertex > CONTRACTED_GARDEN && greedy->excess[vertex] * unit > 0) {
        const uint32_t *arc = &search->arcs[search->first[vertex]];
        while (!greedy->full[*arc ^ upstream])
            arc++;
        greedy->full[*arc ^ upstream] = false;
        greedy->excess[vertex] -= unit;
        vertex = breadth_first_head(search, *arc);
        greedy->excess[vertex] += unit;
    }
}

/* Augments the flow until it is a maximum. The last search, which fails, reaches exactly the hole's
 * side of the cut. */
static void fill_flow(Greedy *greedy) {
    BreadthFirst *search = &greedy->search;
    while (breadth_first_run(search, CONTRACTED_HOLE, CONTRACTED_GARDEN, greedy->full))
        for (uint32_t at = CONTRACTED_GARDEN; at != CONTRACTED_HOLE;
             at = breadth_first_previous(search, at)) {
            uint32_t arc = search->via[at];
            greedy->full[arc] = !greedy->full[arc ^ 1];
            greedy->full[arc ^ 1] = false;
        }
}

/* Fills `choices` with the tunnels of the cut, and returns their number. */
static uint32_t list_cut_tunnels(Greedy *greedy, const ContractedGraph *contracted) {
    const BreadthFirst *search = &greedy->search;
    recall_flow(greedy, contracted);
    for (uint32_t vertex = CONTRACTED_GARDEN + 1; vertex < contracted->vertex_count; vertex++)
        while (greedy->excess[vertex] != 0)
            trim_flow(greedy, vertex);
    fill_flow(greedy);
    uint32_t count = 0;
    for (uint32_t link = 0; link < contracted->link_count; link++) {
        Edge ends = contracted->links[link];
        uint32_t tunnel = contracted->tunnels[link];
        memcpy(&greedy->last_flow[2 * tunnel], &greedy->full[2 * link], 2 * sizeof(bool));
        if ((search->distance[ends.from] == UNREACHED) != (search->distance[ends.to] == UNREACHED))
            greedy->choices[count++] = tunnel;
    }
    return count;
}

static uint32_t choose(void *state, ShannonGame *game, Random *random) {
    Greedy *greedy = state;
    ContractedGraph *contracted = &greedy->contracted;
    contracted_graph_update(contracted, game);
    breadth_first_prepare(&greedy->search, contracted->links, contracted->link_count,
                          contracted->vertex_count);
    uint32_t count = game->turn == SIDE_GARDENER ? list_cut_tunnels(greedy, contracted)
                                                 : list_path_tunnels(greedy, contracted);
    return greedy->choices[random_below(random, count)];
}

const ShannonStrategy shannon_strategy_greedy = {
    {"greedy", NULL, "reinforce on a shortest path, or destroy in a smallest cut"},
    choose,
    create,
    destroy};
