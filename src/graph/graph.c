/* Creates and clears a graph, and keeps its edges, states and moves. Vertices are in vertices.c. */
#include "graph/graph.h"

#include "base/memory.h"

const char *const tunnel_state_names[] = {"open", "reinforced", "destroyed", NULL};

void graph_init(Graph *graph) {
    *graph = (Graph){.hole = NO_VERTEX, .garden = NO_VERTEX};
}

void graph_destroy(Graph *graph) {
    buffer_destroy(&graph->name);
    names_destroy(&graph->names);
    names_destroy(&graph->move_names);
    free(graph->edges);
    free(graph->moves);
    free(graph->numbers);
    free(graph->states);
    graph_init(graph);
}

void graph_clear(Graph *graph) {
    if (graph->names.count)
        names_clear(&graph->names);
    if (graph->move_names.count)
        names_clear(&graph->move_names);
    graph->name.length = graph->move_count = 0;
    graph->vertex_count = graph->edge_count = graph->state_count = graph->first_number = 0;
    graph->hole = graph->garden = NO_VERTEX;
    graph->terminals_line = 0;
    graph->turn = SIDE_NONE;
    graph->naming = NAMING_COUNTED;
    graph->spanning = graph->over_limit = false;
}

bool graph_reserve_edges(Graph *graph, uint64_t extra) {
    if (extra > GRAPH_MOST_EDGES - graph->edge_count) {
        graph->over_limit = true;
        return false;
    }
    graph->edges =
        memory_grow(graph->edges, &graph->edge_capacity, graph->edge_count + extra, sizeof(Edge));
    if (graph->edge_capacity > GRAPH_MOST_EDGES)
        graph->edge_capacity = GRAPH_MOST_EDGES;
    return true;
}

void graph_set_state(Graph *graph, uint32_t edge, TunnelState state) {
    if (edge >= graph->state_count) {
        if (state == TUNNEL_OPEN)
            return;
        graph->states = memory_grow(graph->states, &graph->state_capacity, (size_t)edge + 1, 1);
        memset(graph->states + graph->state_count, TUNNEL_OPEN, edge - graph->state_count);
        graph->state_count = edge + 1;
    }
    graph->states[edge] = (uint8_t)state;
}

uint32_t graph_count_loops(const Graph *graph) {
    uint32_t count = 0;
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        count += graph->edges[edge].from == graph->edges[edge].to;
    return count;
}

void graph_add_move(Graph *graph, Side side, Span from, Span to, uint64_t line) {
    Move move = {.side = side, .line = line};
    move.ends[0] = names_add(&graph->move_names, from);
    move.ends[1] = names_add(&graph->move_names, to);
    graph->moves =
        memory_grow(graph->moves, &graph->move_capacity, graph->move_count + 1, sizeof move);
    graph->moves[graph->move_count++] = move;
}

const char *side_name(Side side) {
    return side == SIDE_GARDENER ? "gardener" : "woodchuck";
}

Side side_from_name(Span name) {
    if (span_is(name, "gardener") || span_is(name, "cut"))
        return SIDE_GARDENER;
    return span_is(name, "woodchuck") || span_is(name, "short") ? SIDE_WOODCHUCK : SIDE_NONE;
}
