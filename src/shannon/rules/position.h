/* A graph, its terminals, and the rules that the moves of its record must keep. */
#ifndef SHANNON_RULES_POSITION_H
#define SHANNON_RULES_POSITION_H

#include "base/union_find.h"
#include "graph/graph.h"

#define NO_TUNNEL UINT32_MAX

typedef struct {
    Graph graph;
    uint32_t hole, garden; /* both NO_VERTEX if the game is to have no end */
    Side turn;             /* who moves next; SIDE_NONE if nothing says */

    /* The tunnel that each of the graph's first `played_count` moves took. Their states show it. */
    uint32_t *played;
    size_t played_count, played_capacity;

    UnionFind sets;
} ShannonPosition;

void position_init(ShannonPosition *position);
void position_destroy(ShannonPosition *position);

/* Makes the moves of a graph that is newly loaded, in near-linear time. If one is illegal, this is
 * false, `played_count` is its index, and `reason` has why. */
bool position_play_record(ShannonPosition *position, Buffer *reason);

/* Opens again the tunnels of all moves but the first `kept`. */
void position_take_back(ShannonPosition *position, size_t kept);

/* Who has won already, or SIDE_NONE. */
Side position_winner(ShannonPosition *position);

/* Why no move can be made between two vertices, given the states of their tunnels or-ed together.
 */
void position_explain_no_tunnel(const Graph *graph, Edge ends, unsigned states, Buffer *reason);

/* Appends the line of a record. */
void position_write_move(const ShannonPosition *position, Side side, uint32_t tunnel, Buffer *out);

/* What that side's move makes of a tunnel. */
static inline TunnelState side_tunnel_state(Side side) {
    return side == SIDE_GARDENER ? TUNNEL_DESTROYED : TUNNEL_REINFORCED;
}

#endif
