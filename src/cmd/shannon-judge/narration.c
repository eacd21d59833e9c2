#include "cmd/shannon-judge/narration.h"

#include "cli/terminal.h"
#include "shannon/view/view.h"

/* SPARE_ROWS are kept for what is said under a picture. */
enum { LEAST_COLUMNS = 30, LEAST_ROWS = 12, SPARE_ROWS = 4 };

/* With the size that the terminal has now. */
static View current_view(const Sitting *sitting) {
    TerminalSize size = terminal_size(sitting->console->descriptor);
    return (View){&sitting->duel,
                  sitting->focus,
                  size.columns > LEAST_COLUMNS ? size.columns : LEAST_COLUMNS,
                  (size.rows > LEAST_ROWS ? size.rows : LEAST_ROWS) - SPARE_ROWS,
                  sitting->console->colour,
                  terminal_has_unicode()};
}

/* Says "OPENING U V.". */
static void say_tunnel(Sitting *sitting, Ink ink, const char *opening, uint32_t tunnel) {
    const Graph *graph = sitting->duel.graph;
    Buffer ends = {0};
    view_name(graph, graph->edges[tunnel].from, &ends);
    buffer_add_byte(&ends, ' ');
    view_name(graph, graph->edges[tunnel].to, &ends);
    console_say(sitting->console, ink, "%s %s.", opening, buffer_string(&ends));
    buffer_destroy(&ends);
}

/* A terminal may be a bank, which says nothing of the row. */
static void focus_on(Sitting *sitting, uint32_t tunnel) {
    const Position *start = sitting->duel.start;
    Edge ends = start->graph.edges[tunnel];
    sitting->focus = ends.from == start->hole || ends.from == start->garden ? ends.to : ends.from;
}

void narration_draw(Sitting *sitting) {
    View view = current_view(sitting);
    Buffer *out = &sitting->console->said;
    if (!view_board(&view, out) && !view_map(&view, out))
        view_list(&view, out);
}

void narration_position(Sitting *sitting) {
    const Duel *duel = &sitting->duel;
    uint32_t last = duel->played_count ? duel->played[duel->played_count - 1] : NO_TUNNEL;
    if (last != NO_TUNNEL)
        focus_on(sitting, last);
    buffer_add_byte(&sitting->console->said, '\n');
    narration_draw(sitting);
    if (last != NO_TUNNEL)
        say_tunnel(sitting, INK_YELLOW,
                   duel->turn == SIDE_GARDENER ? "The woodchuck reinforced"
                                               : "The gardener destroyed",
                   last);
}

void narration_task(Sitting *sitting) {
    const Duel *duel = &sitting->duel;
    NameRoom rooms[2];
    Span hole = graph_vertex_name(duel->graph, duel->start->hole, &rooms[0]);
    Span garden = graph_vertex_name(duel->graph, duel->start->garden, &rooms[1]);
    console_say(sitting->console, INK_PLAIN,
                duel->turn == SIDE_GARDENER ? "Cut '%.*s' off from '%.*s'. %s"
                                            : "Join '%.*s' to '%.*s'. %s",
                SPAN_SHOWN(hole), SPAN_SHOWN(garden), "Type a tunnel's two ends, or 'help'.");
}

/* An adviser of its own, so that asking changes none of a strategy's moves. */
void narration_hint(Sitting *sitting) {
    Player adviser;
    player_init(&adviser, STRATEGY_PERFECT, &sitting->duel, sitting->seed);
    bool winning = player_foresee(&adviser) == sitting->duel.turn;
    uint32_t tunnel = player_choose(&adviser);
    say_tunnel(sitting, INK_PLAIN,
               winning ? "You can win: take" : "Against perfect play this is lost. Try", tunnel);
    focus_on(sitting, tunnel);
    player_destroy(&adviser);
}

void narration_list(Sitting *sitting) {
    View view = current_view(sitting);
    view_list(&view, &sitting->console->said);
}

void narration_matrix(Sitting *sitting) {
    View view = current_view(sitting);
    if (view.duel->graph->vertex_count <= VIEW_MATRIX_MOST_VERTICES)
        view_matrix(&view, &sitting->console->said);
    else
        console_say(sitting->console, INK_RED,
                    "the matrix is shown for up to %d vertices; try 'list'",
                    VIEW_MATRIX_MOST_VERTICES);
}

void narration_outcome(Sitting *sitting) {
    Side victor = sitting->duel.victor;
    if (victor != SIDE_NONE) {
        narration_position(sitting);
        console_say(sitting->console, INK_BOLD, "The %s (%s) wins: %s.", side_name(victor),
                    who_name(sitting->who[victor]),
                    victor == SIDE_GARDENER ? "no way to the garden is left"
                                            : "the way to the garden is safe");
    }
    console_flush(sitting->console);
}
