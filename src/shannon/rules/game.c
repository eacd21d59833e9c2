#include "shannon/rules/game.h"

#include "base/memory.h"

void duel_init(Duel *duel, const Position *start) {
    const Graph *graph = &start->graph;
    uint32_t count = graph->edge_count;
    *duel = (Duel){.start = start,
                   .graph = graph,
                   .states = memory_allocate(count, sizeof(uint8_t)),
                   .played = memory_allocate(count, sizeof(uint32_t)),
                   .open = memory_allocate(count, sizeof(uint32_t)),
                   .open_index = memory_allocate(count, sizeof(uint32_t)),
                   .on_route = memory_allocate(count, sizeof(bool)),
                   .closed = memory_allocate(count, 2 * sizeof(bool))};
    search_prepare(&duel->search, graph->edges, count, graph->vertex_count);
}

void duel_destroy(Duel *duel) {
    free(duel->states);
    free(duel->played);
    free(duel->open);
    free(duel->open_index);
    free(duel->on_route);
    free(duel->closed);
    union_find_destroy(&duel->joined);
    search_destroy(&duel->search);
}

static void set_state(Duel *duel, uint32_t tunnel, TunnelState state) {
    Edge ends = duel->graph->edges[tunnel];
    duel->states[tunnel] = (uint8_t)state;
    duel->closed[2 * tunnel] = duel->closed[2 * tunnel + 1] = state == TUNNEL_DESTROYED;
    if (state == TUNNEL_REINFORCED)
        union_find_join(&duel->joined, ends.from, ends.to);
}

static void look_for_path(Duel *duel) {
    if (union_find_root(&duel->joined, duel->start->hole) ==
        union_find_root(&duel->joined, duel->start->garden))
        duel->victor = SIDE_WOODCHUCK;
}

static void look_for_route(Duel *duel) {
    Search *search = &duel->search;
    uint32_t hole = duel->start->hole, garden = duel->start->garden;
    if (!search_run(search, hole, garden, duel->closed)) {
        duel->victor = SIDE_GARDENER;
        return;
    }
    memset(duel->on_route, false, duel->graph->edge_count * sizeof(bool));
    for (uint32_t vertex = garden; vertex != hole; vertex = search_previous(search, vertex))
        duel->on_route[search->via[vertex] / 2] = true;
}

void duel_restart(Duel *duel, Side first) {
    duel->first = duel->turn = first;
    duel->victor = SIDE_NONE;
    duel->played_count = duel->open_count = 0;
    union_find_reset(&duel->joined, duel->graph->vertex_count);
    for (uint32_t tunnel = 0; tunnel < duel->graph->edge_count; tunnel++) {
        set_state(duel, tunnel, graph_state(duel->graph, tunnel));
        duel->open_index[tunnel] = duel->open_count;
        if (duel->states[tunnel] == TUNNEL_OPEN)
            duel->open[duel->open_count++] = tunnel;
    }
    look_for_path(duel);
    look_for_route(duel);
}

void duel_play(Duel *duel, uint32_t tunnel) {
    uint32_t last = duel->open[--duel->open_count];
    duel->open[duel->open_index[tunnel]] = last;
    duel->open_index[last] = duel->open_index[tunnel];
    duel->played[duel->played_count++] = tunnel;
    set_state(duel, tunnel, side_mark(duel->turn));
    if (duel->turn == SIDE_WOODCHUCK)
        look_for_path(duel);
    else if (duel->on_route[tunnel])
        look_for_route(duel);
    duel->turn = side_opposite(duel->turn);
}

void duel_take_back(Duel *duel, uint32_t kept) {
    duel_restart(duel, duel->first);
    while (duel->played_count < kept)
        duel_play(duel, duel->played[duel->played_count]);
}
