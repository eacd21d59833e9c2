/* Two searches find the shortest paths. The cut comes from a largest flow, which is kept from move
 * to move, so that mending it takes a few searches however wide the cut is. */
#include "shannon/strategies/greedy.h"

#include "base/memory.h"

void greedy_init(Greedy *greedy, const Graph *graph) {
    *greedy = (Greedy){.last_flow = memory_allocate(graph->edge_count, 2 * sizeof(bool)),
                       .full = memory_allocate(graph->edge_count, 2 * sizeof(bool)),
                       .excess = memory_allocate(graph->vertex_count, sizeof(int32_t)),
                       .choices = memory_allocate(graph->edge_count, sizeof(uint32_t)),
                       .distance = memory_allocate(graph->vertex_count, sizeof(uint32_t))};
}

void greedy_destroy(Greedy *greedy) {
    breadth_first_destroy(&greedy->search);
    free(greedy->last_flow);
    free(greedy->full);
    free(greedy->excess);
    free(greedy->choices);
    free(greedy->distance);
}

uint32_t greedy_on_path(Greedy *greedy, const ContractedGraph *contracted, Random *random) {
    BreadthFirst *search = &greedy->search;
    breadth_first_prepare(search, contracted->links, contracted->link_count,
                          contracted->vertex_count);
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
    return greedy->choices[random_below(random, count)];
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

/* Takes away one unit of the flow that a destroyed tunnel has left hanging at the vertex: upstream
 * for an excess, and downstream for a lack. */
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

/* Leaves the search with the hole's side of the cut. */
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

uint32_t greedy_in_cut(Greedy *greedy, const ContractedGraph *contracted, Random *random) {
    BreadthFirst *search = &greedy->search;
    breadth_first_prepare(search, contracted->links, contracted->link_count,
                          contracted->vertex_count);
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
    return greedy->choices[random_below(random, count)];
}
