/* Checks a whole record in near-linear time, without a search after each move. One pass over the
 * edges finds the tunnels that the moves name, and all the moves are made. If a side has then won,
 * union-find locates the winning move, and any move after it is illegal. */
#include "shannon/rules/position.h"

#include "base/memory.h"
#include "graph/writer.h"

/* All the tunnels between two vertices that some move names. */
typedef struct {
    uint32_t first_open; /* the open ones form a list, linked by MoveLookup.next_open */
    unsigned states;     /* the bitwise or of the states of the others */
} ParallelTunnels;

typedef struct {
    Names pairs; /* maps the bytes of an ascending Edge to an index in `by_pair` */
    ParallelTunnels *by_pair;
    uint32_t *next_open;
} MoveLookup;

void position_init(ShannonPosition *position) {
    *position = (ShannonPosition){.hole = NO_VERTEX, .garden = NO_VERTEX};
    graph_init(&position->graph);
}

void position_destroy(ShannonPosition *position) {
    graph_destroy(&position->graph);
    union_find_destroy(&position->sets);
    free(position->played);
}

static Edge ends_of(const Graph *graph, const Move *move) {
    return (Edge){graph_find_vertex(graph, graph_move_end(graph, move, 0)),
                  graph_find_vertex(graph, graph_move_end(graph, move, 1))};
}

static ParallelTunnels *find_parallel(const MoveLookup *lookup, Edge ends) {
    Edge pair = edge_ascending(ends);
    uint32_t number = names_find(&lookup->pairs, (Span){(const char *)&pair, sizeof pair});
    return number == NAMES_ABSENT ? NULL : &lookup->by_pair[number];
}

static void lookup_init(MoveLookup *lookup, const Graph *graph) {
    *lookup = (MoveLookup){.by_pair = memory_allocate(graph->move_count, sizeof(ParallelTunnels)),
                           .next_open = memory_allocate(graph->edge_count, sizeof(uint32_t))};
    for (size_t at = 0; at < graph->move_count; at++) {
        Edge pair = edge_ascending(ends_of(graph, &graph->moves[at]));
        names_add(&lookup->pairs, (Span){(const char *)&pair, sizeof pair});
        lookup->by_pair[at].first_open = NO_TUNNEL;
    }
    for (uint32_t tunnel = graph->edge_count; tunnel-- > 0;) {
        ParallelTunnels *parallel = find_parallel(lookup, graph->edges[tunnel]);
        if (parallel && graph_state(graph, tunnel) == TUNNEL_OPEN) {
            lookup->next_open[tunnel] = parallel->first_open;
            parallel->first_open = tunnel;
        } else if (parallel) {
            parallel->states |= graph_state(graph, tunnel);
        }
    }
}

static void lookup_destroy(MoveLookup *lookup) {
    names_destroy(&lookup->pairs);
    free(lookup->by_pair);
    free(lookup->next_open);
}

void position_explain_no_tunnel(const Graph *graph, Edge ends, unsigned states, Buffer *reason) {
    NameRoom rooms[2];
    Span from = graph_vertex_name(graph, ends.from, &rooms[0]);
    Span to = graph_vertex_name(graph, ends.to, &rooms[1]);
    buffer_format(reason, "there is no %stunnel between '%.*s' and '%.*s'", states ? "open " : "",
                  SPAN_SHOWN(from), SPAN_SHOWN(to));
    if (states == (TUNNEL_REINFORCED | TUNNEL_DESTROYED))
        buffer_add_string(reason, "; each is already reinforced or destroyed");
    else if (states)
        buffer_format(reason, "; it is already %s", tunnel_state_names[states]);
}

/* Makes a move if it is legal, without asking whether the game is already over. */
static bool play_move(ShannonPosition *position, MoveLookup *lookup, const Move *move,
                      Buffer *reason) {
    Graph *graph = &position->graph;
    Span from = graph_move_end(graph, move, 0), to = graph_move_end(graph, move, 1);
    Edge ends = ends_of(graph, move);
    ParallelTunnels *parallel = find_parallel(lookup, ends);
    if (position->turn == side_opposite(move->side)) {
        buffer_format(reason, "out of turn: it is the %s's move", side_name(position->turn));
    } else if (ends.from == NO_VERTEX || ends.to == NO_VERTEX) {
        graph_describe_unknown(graph, ends.from == NO_VERTEX ? from : to, reason);
    } else if (parallel->first_open == NO_TUNNEL) {
        position_explain_no_tunnel(graph, ends, parallel->states, reason);
    } else {
        uint32_t tunnel = position->played[position->played_count++] = parallel->first_open;
        parallel->first_open = lookup->next_open[tunnel];
        parallel->states |= side_tunnel_state(move->side);
        graph_set_state(graph, tunnel, side_tunnel_state(move->side));
        position->turn = side_opposite(move->side);
        return true;
    }
    return false;
}

static void join_tunnel(ShannonPosition *position, uint32_t tunnel) {
    Edge ends = position->graph.edges[tunnel];
    union_find_join(&position->sets, ends.from, ends.to);
}

static bool join_all(ShannonPosition *position, TunnelState state) {
    for (uint32_t tunnel = 0; tunnel < position->graph.edge_count; tunnel++)
        if (graph_state(&position->graph, tunnel) == state)
            join_tunnel(position, tunnel);
    return position_goal_is_joined(position, &position->sets);
}

Side position_winner(ShannonPosition *position) {
    union_find_reset(&position->sets, position->graph.vertex_count);
    if (join_all(position, TUNNEL_REINFORCED))
        return SIDE_WOODCHUCK;
    return join_all(position, TUNNEL_OPEN) ? SIDE_NONE : SIDE_GARDENER;
}

void position_take_back(ShannonPosition *position, size_t kept) {
    while (position->played_count > kept) {
        size_t last = --position->played_count;
        graph_set_state(&position->graph, position->played[last], TUNNEL_OPEN);
        position->turn = position->graph.moves[last].side;
    }
}

/* Goes back to the move with which the gardener won, by restoring tunnels from the last move
 * backwards until the woodchuck could win again. It starts from the sets that position_winner
 * left. */
static void return_to_cut(ShannonPosition *position) {
    size_t kept = position->played_count;
    for (; kept > 0; kept--) {
        join_tunnel(position, position->played[kept - 1]);
        if (position_goal_is_joined(position, &position->sets))
            break;
    }
    position_take_back(position, kept);
}

/* Goes back to the move with which the woodchuck won, by replaying the moves from the start. */
static void return_to_path(ShannonPosition *position) {
    position_take_back(position, 0);
    union_find_reset(&position->sets, position->graph.vertex_count);
    for (join_all(position, TUNNEL_REINFORCED);
         !position_goal_is_joined(position, &position->sets);) {
        Side side = position->graph.moves[position->played_count].side;
        uint32_t tunnel = position->played[position->played_count++];
        graph_set_state(&position->graph, tunnel, side_tunnel_state(side));
        position->turn = side_opposite(side);
        if (side == SIDE_WOODCHUCK)
            join_tunnel(position, tunnel);
    }
}

static void check_for_end(ShannonPosition *position, Buffer *reason) {
    Side winner = position_winner(position);
    if (winner == SIDE_GARDENER)
        return_to_cut(position);
    if (winner == SIDE_WOODCHUCK)
        return_to_path(position);
    if (winner != SIDE_NONE && position->played_count < position->graph.move_count) {
        reason->length = 0;
        buffer_format(reason, "a move after the end: the %s has already won", side_name(winner));
    }
}

bool position_play_record(ShannonPosition *position, Buffer *reason) {
    const Graph *graph = &position->graph;
    position->turn = graph->turn;
    position->played_count = 0;
    if (graph->move_count == 0)
        return true;
    position->played = memory_grow(position->played, &position->played_capacity, graph->move_count,
                                   sizeof(uint32_t));
    MoveLookup lookup;
    lookup_init(&lookup, graph);
    for (size_t at = 0; at < graph->move_count; at++)
        if (!play_move(position, &lookup, &graph->moves[at], reason))
            break;
    lookup_destroy(&lookup);
    if (position_origin(position) < graph->vertex_count)
        check_for_end(position, reason);
    return position->played_count == graph->move_count;
}

void position_write_move(const ShannonPosition *position, Side side, uint32_t tunnel, Buffer *out) {
    const Graph *graph = &position->graph;
    NameRoom rooms[2];
    graph_write_move(side, graph_vertex_name(graph, graph->edges[tunnel].from, &rooms[0]),
                     graph_vertex_name(graph, graph->edges[tunnel].to, &rooms[1]), out);
}
