/* A position is a graph with its hole and garden, or a graph for the spanning game. This checks the
 * moves that were recorded with the graph, and makes them. */
#ifndef SHANNON_RULES_POSITION_H
#define SHANNON_RULES_POSITION_H

#include "base/union_find.h"
#include "graph/graph.h"

#define NO_TUNNEL UINT32_MAX

typedef struct {
    Graph graph;
    /* Both are NO_VERTEX in the spanning game. Otherwise that means that nobody can win. */
    uint32_t hole, garden;
    Side turn; /* who moves next, or SIDE_NONE if that is not known */

    /* The tunnel taken by each of the graph's first `played_count` moves. The graph's tunnel states
     * include those moves. */
    uint32_t *played;
    size_t played_count, played_capacity;

    UnionFind sets;
} ShannonPosition;

void position_init(ShannonPosition *position);
void position_destroy(ShannonPosition *position);

/* Makes the moves of a newly loaded graph, in near-linear time. If one is illegal, it returns
 * false, leaves that move's index in `played_count`, and explains in `reason`. */
bool position_play_record(ShannonPosition *position, Buffer *reason);

/* Undoes all moves but the first `kept`. */
void position_take_back(ShannonPosition *position, size_t kept);

/* Who has won already, or SIDE_NONE. */
Side position_winner(ShannonPosition *position);

/* The hole, or in the spanning game the first vertex. Searches and views start from it. */
static inline uint32_t position_origin(const ShannonPosition *position) {
    return position->graph.spanning ? 0 : position->hole;
}

/* Whether one of the sets holds all that the woodchuck must connect. */
static inline bool position_goal_is_joined(const ShannonPosition *position, UnionFind *sets) {
    uint32_t root = union_find_root(sets, position_origin(position));
    return position->graph.spanning ? -sets->parent[root] == (int32_t)position->graph.vertex_count
                                    : root == union_find_root(sets, position->garden);
}

/* Explains why no move can be made between two vertices. `states` is the bitwise or of the states
 * of the tunnels between them. */
void position_explain_no_tunnel(const Graph *graph, Edge ends, unsigned states, Buffer *reason);

/* Appends a move as a line of a record. */
void position_write_move(const ShannonPosition *position, Side side, uint32_t tunnel, Buffer *out);

/* The state in which a move by this side leaves a tunnel. */
static inline TunnelState side_tunnel_state(Side side) {
    return side == SIDE_GARDENER ? TUNNEL_DESTROYED : TUNNEL_REINFORCED;
}

#endif
