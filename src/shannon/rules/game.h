/* A game in progress from some position. Many games may share one position. */
#ifndef SHANNON_RULES_GAME_H
#define SHANNON_RULES_GAME_H

#include "shannon/rules/breadth_first.h"
#include "shannon/rules/position.h"

typedef struct {
    const Position *start;
    const Graph *graph;
    Side first, turn;
    Side victor;     /* SIDE_NONE while the game is open */
    uint8_t *states; /* a TunnelState for each tunnel */
    uint32_t *played, played_count;
    uint32_t *open, open_count, *open_index; /* the open tunnels, and where each is in that list */
    UnionFind joined;                        /* by reinforced tunnels */

    /* A way from hole to garden. Only its destruction can end the game, so only that is followed
     * by a search. */
    bool *on_route, *closed;
    Search search;
} Duel;

/* duel_restart must follow. */
void duel_init(Duel *duel, const Position *start);
void duel_destroy(Duel *duel);
void duel_restart(Duel *duel, Side first);

/* The side whose turn it is takes an open tunnel, in a game that is open. */
void duel_play(Duel *duel, uint32_t tunnel);

void duel_take_back(Duel *duel, uint32_t kept);

static inline Side duel_side_of_move(const Duel *duel, uint32_t index) {
    return index % 2 ? side_opposite(duel->first) : duel->first;
}

#endif
