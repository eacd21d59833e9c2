#include "shannon/strategies/game_length.h"

bool game_length_init(GameLength *length, ShannonGame *game, Side winner) {
    ContractedGraph *contracted = &length->contracted;
    contracted_graph_init(contracted, game->graph);
    contracted_graph_update(contracted, game);
    Problem problem = {{contracted->vertex_count, contracted->link_count, contracted->links},
                       CONTRACTED_HOLE,
                       CONTRACTED_GARDEN,
                       game->graph->spanning ? contracted->vertex_count : 0};
    length->search = contracted->link_count <= FASTEST_MOST_LINKS
                         ? fastest_create(problem, game->turn, winner)
                         : NULL;
    return length->search != NULL;
}

void game_length_destroy(GameLength *length) {
    contracted_graph_destroy(&length->contracted);
    if (length->search)
        fastest_destroy(length->search);
}

static uint32_t link_of(const GameLength *length, uint32_t tunnel) {
    for (uint32_t link = 0; link < length->contracted.link_count; link++)
        if (length->contracted.tunnels[link] == tunnel)
            return link;
    return FASTEST_PASS;
}

uint32_t game_length_of_best_move(GameLength *length, uint32_t *tunnel) {
    uint32_t link = link_of(length, *tunnel), moves = fastest_best_move(length->search, &link);
    *tunnel = length->contracted.tunnels[link];
    return moves;
}

uint32_t game_length_after(GameLength *length, uint32_t tunnel) {
    return fastest_length_after(length->search, link_of(length, tunnel));
}
