#include "cmd/graphload/game_edits.h"

#include "cmd/common/graph_options.h"

const Option option_position = {0, "position", NULL,
                                "make a record's moves, and write the position that they reach"};

GameEdits game_edits_read(const Arguments *arguments) {
    return (GameEdits){arguments_text(arguments, &option_hole, NULL),
                       arguments_text(arguments, &option_garden, NULL),
                       arguments_has(arguments, &option_position)};
}

/* The terminals that the judge would take, or NO_VERTEX for both if there are not two. */
static Edge terminals_of(const Graph *graph) {
    bool guessed = false;
    Edge terminals = {graph_default_hole(graph, &guessed), graph_default_garden(graph, &guessed)};
    return graph->spanning || terminals.from == terminals.to ? (Edge){NO_VERTEX, NO_VERTEX}
                                                             : terminals;
}

static bool set_terminals(GameEdits edits, Graph *graph, Buffer *fault) {
    if (edits.hole &&
        !graph_options_find_vertex(graph, &option_hole, edits.hole, &graph->hole, fault))
        return false;
    if (edits.garden &&
        !graph_options_find_vertex(graph, &option_garden, edits.garden, &graph->garden, fault))
        return false;
    if (terminals_of(graph).from != NO_VERTEX)
        return true;
    buffer_add_string(fault,
                      graph->spanning
                          ? "this graph is for the spanning game, which has no terminals to choose"
                          : "the hole and the garden would be the same vertex; name two with "
                            "--hole and --garden");
    return false;
}

static bool make_moves(ShannonPosition *position, Buffer *fault) {
    Graph *graph = &position->graph;
    Edge terminals = terminals_of(graph);
    position->hole = terminals.from;
    position->garden = terminals.to;
    if (!position_play_record(position, fault))
        return false;
    graph->turn = position->turn;
    graph->move_count = 0;
    return true;
}

Status game_edits_apply(GameEdits edits, ShannonPosition *position, Place place) {
    Buffer fault = {0};
    Status status = STATUS_DONE;
    if ((edits.hole || edits.garden) && !set_terminals(edits, &position->graph, &fault)) {
        status = STATUS_INVALID;
    } else if (edits.makes_moves && !make_moves(position, &fault)) {
        status = STATUS_NO;
        place.line = position->graph.moves[position->played_count].line;
    }
    if (status != STATUS_DONE)
        message_error(status, place, "%s", buffer_string(&fault));
    buffer_destroy(&fault);
    return status;
}
