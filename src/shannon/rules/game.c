#include "shannon/rules/game.h"

#include "base/memory.h"

void shannon_game_init(ShannonGame *game, const ShannonPosition *start) {
    const Graph *graph = &start->graph;
    uint32_t count = graph->edge_count;
    *game = (ShannonGame){.start = start,
                          .graph = graph,
                          .states = memory_allocate(count, sizeof(uint8_t)),
                          .played = memory_allocate(count, sizeof(uint32_t)),
                          .open = memory_allocate(count, sizeof(uint32_t)),
                          .open_index = memory_allocate(count, sizeof(uint32_t)),
                          .on_route = memory_allocate(count, sizeof(bool)),
                          .closed = memory_allocate(count, 2 * sizeof(bool))};
    breadth_first_prepare(&game->search, graph->edges, count, graph->vertex_count);
}

void shannon_game_destroy(ShannonGame *game) {
    free(game->states);
    free(game->played);
    free(game->open);
    free(game->open_index);
    free(game->on_route);
    free(game->closed);
    union_find_destroy(&game->joined);
    breadth_first_destroy(&game->search);
}

static void set_state(ShannonGame *game, uint32_t tunnel, TunnelState state) {
    Edge ends = game->graph->edges[tunnel];
    game->states[tunnel] = (uint8_t)state;
    game->closed[2 * tunnel] = game->closed[2 * tunnel + 1] = state == TUNNEL_DESTROYED;
    if (state == TUNNEL_REINFORCED)
        union_find_join(&game->joined, ends.from, ends.to);
}

static void look_for_path(ShannonGame *game) {
    if (position_goal_is_joined(game->start, &game->joined))
        game->winner = SIDE_WOODCHUCK;
}

static bool find_intact_path(ShannonGame *game) {
    BreadthFirst *search = &game->search;
    uint32_t hole = game->start->hole, garden = game->start->garden;
    if (!breadth_first_run(search, hole, garden, game->closed))
        return false;
    for (uint32_t vertex = garden; vertex != hole; vertex = breadth_first_previous(search, vertex))
        game->on_route[search->via[vertex] / 2] = true;
    return true;
}

static bool find_intact_tree(ShannonGame *game) {
    BreadthFirst *search = &game->search;
    breadth_first_run(search, 0, NO_VERTEX, game->closed);
    for (uint32_t vertex = 1; vertex < game->graph->vertex_count; vertex++) {
        if (search->distance[vertex] == UNREACHED)
            return false;
        game->on_route[search->via[vertex] / 2] = true;
    }
    return true;
}

static void look_for_route(ShannonGame *game) {
    memset(game->on_route, false, game->graph->edge_count * sizeof(bool));
    if (!(game->graph->spanning ? find_intact_tree(game) : find_intact_path(game)))
        game->winner = SIDE_GARDENER;
}

void shannon_game_restart(ShannonGame *game, Side first) {
    game->first = game->turn = first;
    game->winner = SIDE_NONE;
    game->played_count = game->open_count = 0;
    union_find_reset(&game->joined, game->graph->vertex_count);
    for (uint32_t tunnel = 0; tunnel < game->graph->edge_count; tunnel++) {
        set_state(game, tunnel, graph_state(game->graph, tunnel));
        game->open_index[tunnel] = game->open_count;
        if (game->states[tunnel] == TUNNEL_OPEN)
            game->open[game->open_count++] = tunnel;
    }
    look_for_path(game);
    look_for_route(game);
}

void shannon_game_play(ShannonGame *game, uint32_t tunnel) {
    uint32_t last = game->open[--game->open_count];
    game->open[game->open_index[tunnel]] = last;
    game->open_index[last] = game->open_index[tunnel];
    game->played[game->played_count++] = tunnel;
    set_state(game, tunnel, side_tunnel_state(game->turn));
    if (game->turn == SIDE_WOODCHUCK)
        look_for_path(game);
    else if (game->on_route[tunnel])
        look_for_route(game);
    game->turn = side_opposite(game->turn);
}

void shannon_game_take_back(ShannonGame *game, uint32_t kept) {
    shannon_game_restart(game, game->first);
    while (game->played_count < kept)
        shannon_game_play(game, game->played[game->played_count]);
}
