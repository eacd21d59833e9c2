/* Two searches find the shortest paths. The cut comes from a largest flow, which is kept from move
 * to move, so that mending it takes a few searches however wide the cut is. */
#include "shannon/strategies/greedy.h"

#include "base/memory.h"

void greedy_init(Greedy *greedy, const Graph *graph) {
    *greedy = (Greedy){.remembered = memory_allocate(graph->edge_count, 2 * sizeof(bool)),
                       .full = memory_allocate(graph->edge_count, 2 * sizeof(bool)),
                       .excess = memory_allocate(graph->vertex_count, sizeof(int32_t)),
                       .choices = memory_allocate(graph->edge_count, sizeof(uint32_t)),
                       .distance = memory_allocate(graph->vertex_count, sizeof(uint32_t))};
}

void greedy_destroy(Greedy *greedy) {
    search_destroy(&greedy->search);
    free(greedy->remembered);
    free(greedy->full);
    free(greedy->excess);
    free(greedy->choices);
    free(greedy->distance);
}

uint32_t greedy_on_path(Greedy *greedy, const Field *field, Random *random) {
    Search *search = &greedy->search;
    search_prepare(search, field->links, field->link_count, field->vertex_count);
    search_run(search, FIELD_HOLE, FIELD_GARDEN, NULL);
    const uint32_t *from_hole =
        memcpy(greedy->distance, search->distance, field->vertex_count * sizeof(uint32_t));
    search_run(search, FIELD_GARDEN, FIELD_HOLE, NULL);
    uint32_t count = 0;
    for (uint32_t arc = 0; arc < 2 * field->link_count; arc++) {
        uint64_t before = from_hole[search_head(search, arc ^ 1)];
        if (before + 1 + search->distance[search_head(search, arc)] == from_hole[FIELD_GARDEN])
            greedy->choices[count++] = field->tunnels[arc / 2];
    }
    return greedy->choices[random_below(random, count)];
}

static void recall_flow(Greedy *greedy, const Field *field) {
    memset(greedy->excess, 0, field->vertex_count * sizeof(int32_t));
    for (uint32_t link = 0; link < field->link_count; link++) {
        bool *full = memcpy(&greedy->full[2 * link], &greedy->remembered[2 * field->tunnels[link]],
                            2 * sizeof(bool));
        greedy->excess[field->links[link].to] += full[0] - full[1];
        greedy->excess[field->links[link].from] -= full[0] - full[1];
    }
}

/* Takes away one unit of the flow that a destroyed tunnel has left hanging at the vertex: upstream
 * for an excess, and downstream for a lack. */
static void trim_flow(Greedy *greedy, uint32_t vertex) {
    const Search *search = &greedy->search;
    bool upstream = greedy->excess[vertex] > 0;
    int32_t unit = upstream ? 1 : -1;
    while (vertex > FIELD_GARDEN && greedy->excess[vertex] * unit > 0) {
        const uint32_t *arc = &search->arcs[search->first[vertex]];
        while (!greedy->full[*arc ^ upstream])
            arc++;
        greedy->full[*arc ^ upstream] = false;
        greedy->excess[vertex] -= unit;
        vertex = search_head(search, *arc);
        greedy->excess[vertex] += unit;
    }
}

/* Leaves the search with the hole's side of the cut. */
static void fill_flow(Greedy *greedy) {
    Search *search = &greedy->search;
    while (search_run(search, FIELD_HOLE, FIELD_GARDEN, greedy->full))
        for (uint32_t at = FIELD_GARDEN; at != FIELD_HOLE; at = search_previous(search, at)) {
            uint32_t arc = search->via[at];
            greedy->full[arc] = !greedy->full[arc ^ 1];
            greedy->full[arc ^ 1] = false;
        }
}

uint32_t greedy_in_cut(Greedy *greedy, const Field *field, Random *random) {
    Search *search = &greedy->search;
    search_prepare(search, field->links, field->link_count, field->vertex_count);
    recall_flow(greedy, field);
    for (uint32_t vertex = FIELD_GARDEN + 1; vertex < field->vertex_count; vertex++)
        while (greedy->excess[vertex] != 0)
            trim_flow(greedy, vertex);
    fill_flow(greedy);
    uint32_t count = 0;
    for (uint32_t link = 0; link < field->link_count; link++) {
        Edge ends = field->links[link];
        uint32_t tunnel = field->tunnels[link];
        memcpy(&greedy->remembered[2 * tunnel], &greedy->full[2 * link], 2 * sizeof(bool));
        if ((search->distance[ends.from] == UNREACHED) != (search->distance[ends.to] == UNREACHED))
            greedy->choices[count++] = tunnel;
    }
    return greedy->choices[random_below(random, count)];
}
