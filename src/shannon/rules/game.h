/* A game in progress from some position. Many games may share one position. */
#ifndef SHANNON_RULES_GAME_H
#define SHANNON_RULES_GAME_H

#include "shannon/rules/breadth_first.h"
#include "shannon/rules/position.h"

typedef struct {
    const ShannonPosition *start;
    const Graph *graph;
    Side first, turn;
    Side winner;     /* SIDE_NONE while the game is open */
    uint8_t *states; /* a TunnelState for each tunnel */
    uint32_t *played, played_count;
    uint32_t *open, open_count, *open_index; /* the open tunnels, and where each is in that list */
    UnionFind joined;                        /* by reinforced tunnels */

    /* A way from hole to garden. Only its destruction can end the game, so only that is followed
     * by a search. */
    bool *on_route, *closed;
    BreadthFirst search;
} ShannonGame;

/* shannon_game_restart must follow. */
void shannon_game_init(ShannonGame *game, const ShannonPosition *start);
void shannon_game_destroy(ShannonGame *game);
void shannon_game_restart(ShannonGame *game, Side first);

/* The side whose turn it is takes an open tunnel, in a game that is open. */
void shannon_game_play(ShannonGame *game, uint32_t tunnel);

void shannon_game_take_back(ShannonGame *game, uint32_t kept);

static inline Side shannon_game_side_of_move(const ShannonGame *game, uint32_t index) {
    return index % 2 ? side_opposite(game->first) : game->first;
}

#endif
