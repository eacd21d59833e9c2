/* The svg format: a picture of the position after a graph's moves. */
#include "graph/formats/format.h"
#include "graph/view/view.h"

typedef struct {
    uint8_t states[GRAPH_VIEW_MOST_EDGES];
    uint32_t played[GRAPH_VIEW_MOST_EDGES]; /* the edge that each move took */
} Replay;

static bool join_one_pair(Edge first, Edge second) {
    first = edge_ascending(first);
    second = edge_ascending(second);
    return first.from == second.from && first.to == second.to;
}

static bool make_move(const Graph *graph, size_t index, Replay *replay) {
    const Move *move = &graph->moves[index];
    Edge taken = {graph_find_vertex(graph, graph_move_end(graph, move, 0)),
                  graph_find_vertex(graph, graph_move_end(graph, move, 1))};
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        if (replay->states[edge] == TUNNEL_OPEN && join_one_pair(graph->edges[edge], taken)) {
            replay->states[edge] =
                move->side == SIDE_GARDENER ? TUNNEL_DESTROYED : TUNNEL_REINFORCED;
            replay->played[index] = edge;
            return true;
        }
    return false;
}

/* False if a move names no open tunnel. */
static bool make_moves(const Graph *graph, Replay *replay) {
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        replay->states[edge] = (uint8_t)graph_state(graph, edge);
    for (size_t at = 0; at < graph->move_count; at++)
        if (!make_move(graph, at, replay))
            return false;
    return true;
}

static const char *svg_view_check(const Graph *graph) {
    Replay replay;
    const char *refusal = graph_view_check(graph);
    return refusal || make_moves(graph, &replay)
               ? refusal
               : "one of the moves names no open tunnel; run shannon-judge to see which";
}

static void svg_view_write(const Graph *graph, Sink sink) {
    Replay replay;
    bool guessed = false;
    make_moves(graph, &replay);
    GraphView view = {.graph = graph,
                      .hole = graph_default_hole(graph, &guessed),
                      .garden = graph_default_garden(graph, &guessed),
                      .played = replay.played,
                      .played_count = graph->move_count,
                      .colouring = {graph_view_state_styles, replay.states}};
    graph_view_write(&view, sink.out);
}

const FormatSpec format_svg = {
    .choice = {"svg", NULL, "a drawing of the position after the moves"},
    .check = svg_view_check,
    .write = svg_view_write,
};
