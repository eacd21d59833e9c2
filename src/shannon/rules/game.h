/* A switching game that is played one move at a time. It never changes its starting position, so
 * many games can share one. */
#ifndef SHANNON_RULES_GAME_H
#define SHANNON_RULES_GAME_H

#include "shannon/rules/breadth_first.h"
#include "shannon/rules/position.h"

typedef struct {
    const ShannonPosition *start;
    const Graph *graph;
    Side first, turn;
    Side winner;     /* SIDE_NONE until the game is over */
    uint8_t *states; /* a TunnelState for each tunnel */
    uint32_t *played, played_count;
    uint32_t *open, open_count, *open_index; /* the open tunnels, and where each is in that list */
    UnionFind joined;                        /* the sets of vertices that reinforced tunnels join */

    /* `on_route` marks the tunnels of one intact path from the hole to the garden, or in the
     * spanning game of one intact tree. The gardener cannot have won while it stands, so a new
     * search is needed only when one of them is destroyed. `closed` marks the arcs of destroyed
     * tunnels, for that search. */
    bool *on_route, *closed;
    BreadthFirst search;
} ShannonGame;

/* Call shannon_game_restart before the first move. */
void shannon_game_init(ShannonGame *game, const ShannonPosition *start);
void shannon_game_destroy(ShannonGame *game);
void shannon_game_restart(ShannonGame *game, Side first);

/* The side whose turn it is takes the tunnel, which must be open. The game must not be over. */
void shannon_game_play(ShannonGame *game, uint32_t tunnel);

/* Undoes all moves but the first `kept`. */
void shannon_game_take_back(ShannonGame *game, uint32_t kept);

static inline Side shannon_game_side_of_move(const ShannonGame *game, uint32_t index) {
    return index % 2 ? side_opposite(game->first) : game->first;
}

#endif
