#include "cmd/shannon-judge/play/session_view.h"

#include "cli/terminal.h"
#include "shannon/strategies/perfect.h"
#include "shannon/view/view.h"

/* SPARE_ROWS are left free under a view, for messages and the prompt. */
enum { LEAST_COLUMNS = 30, LEAST_ROWS = 12, SPARE_ROWS = 4 };

/* The terminal is measured each time, since it may have been resized. */
static ShannonView current_view(const PlaySession *session) {
    TerminalSize size = terminal_size(session->console->descriptor);
    return (ShannonView){&session->game,
                         session->focus,
                         size.columns > LEAST_COLUMNS ? size.columns : LEAST_COLUMNS,
                         (size.rows > LEAST_ROWS ? size.rows : LEAST_ROWS) - SPARE_ROWS,
                         session->console->colour,
                         terminal_has_unicode()};
}

/* Says "OPENING U V.". */
static void say_tunnel(PlaySession *session, Ink ink, const char *opening, uint32_t tunnel) {
    const Graph *graph = session->game.graph;
    Buffer ends = {0};
    shannon_view_name(graph, graph->edges[tunnel].from, &ends);
    buffer_add_byte(&ends, ' ');
    shannon_view_name(graph, graph->edges[tunnel].to, &ends);
    console_say(session->console, ink, "%s %s.", opening, buffer_string(&ends));
    buffer_destroy(&ends);
}

/* Prefers the end that is not the hole or the garden. On a board those may run down a whole side,
 * and so would not say which row to show. */
static void focus_on(PlaySession *session, uint32_t tunnel) {
    const ShannonPosition *start = session->game.start;
    Edge ends = start->graph.edges[tunnel];
    session->focus = ends.from == start->hole || ends.from == start->garden ? ends.to : ends.from;
}

void session_view_graph(PlaySession *session) {
    ShannonView view = current_view(session);
    Buffer *out = &session->console->said;
    if (!shannon_view_board(&view, out) && !shannon_view_map(&view, out))
        shannon_view_list(&view, out);
}

void session_view_position(PlaySession *session) {
    const ShannonGame *game = &session->game;
    uint32_t last = game->played_count ? game->played[game->played_count - 1] : NO_TUNNEL;
    if (last != NO_TUNNEL)
        focus_on(session, last);
    buffer_add_byte(&session->console->said, '\n');
    session_view_graph(session);
    if (last != NO_TUNNEL)
        say_tunnel(session, INK_YELLOW,
                   game->turn == SIDE_GARDENER ? "The woodchuck reinforced"
                                               : "The gardener destroyed",
                   last);
}

void session_view_rules(PlaySession *session) {
    buffer_add_string(
        &session->console->said,
        session->game.graph->spanning
            ? "The woodchuck wins when reinforced tunnels connect every vertex.\n"
              "The gardener wins by destroying tunnels until some vertex is cut off.\n"
            : "The woodchuck wins with a reinforced path from the hole to the garden.\n"
              "The gardener wins by destroying tunnels until no path is left.\n");
}

/* Says "VERB 'hole' JOINING 'garden'.", and then `ending`. */
static void say_terminals(PlaySession *session, const char *verb, const char *joining,
                          const char *ending) {
    const ShannonGame *game = &session->game;
    NameRoom rooms[2];
    Span hole = graph_vertex_name(game->graph, game->start->hole, &rooms[0]);
    Span garden = graph_vertex_name(game->graph, game->start->garden, &rooms[1]);
    console_say(session->console, INK_PLAIN, "%s '%.*s' %s '%.*s'.%s", verb, SPAN_SHOWN(hole),
                joining, SPAN_SHOWN(garden), ending);
}

void session_view_introduction(PlaySession *session) {
    Side first = session->game.turn, second = side_opposite(first);
    session_view_rules(session);
    if (!session->game.graph->spanning)
        say_terminals(session, "The hole is", "and the garden is", "");
    console_say(session->console, INK_BOLD, "The %s (%s) begins against the %s (%s).",
                side_name(first), session->movers[first].who.name, side_name(second),
                session->movers[second].who.name);
}

void session_view_goal(PlaySession *session) {
    static const char how[] = " Type a tunnel's two ends, or 'help'.";
    bool cuts = session->game.turn == SIDE_GARDENER;
    if (session->game.graph->spanning)
        console_say(session->console, INK_PLAIN, "%s%s",
                    cuts ? "Cut the graph in two." : "Connect every vertex.", how);
    else
        say_terminals(session, cuts ? "Cut" : "Join", cuts ? "off from" : "to", how);
}

/* The hint comes from a separate player, so that asking cannot change the opponent's moves. */
void session_view_hint(PlaySession *session) {
    ShannonPlayer adviser;
    shannon_player_init(&adviser, &shannon_strategy_perfect, &session->game, session->seed);
    bool winning = perfect_winner(&adviser) == session->game.turn;
    uint32_t tunnel = shannon_player_choose(&adviser);
    say_tunnel(session, INK_PLAIN,
               winning ? "You can win: take" : "Against perfect play this is lost. Try", tunnel);
    focus_on(session, tunnel);
    shannon_player_destroy(&adviser);
}

void session_view_list(PlaySession *session) {
    ShannonView view = current_view(session);
    shannon_view_list(&view, &session->console->said);
}

void session_view_matrix(PlaySession *session) {
    ShannonView view = current_view(session);
    if (view.game->graph->vertex_count <= SHANNON_VIEW_MATRIX_MOST_VERTICES)
        shannon_view_matrix(&view, &session->console->said);
    else
        console_say(session->console, INK_RED,
                    "the matrix is shown for up to %d vertices; try 'list'",
                    SHANNON_VIEW_MATRIX_MOST_VERTICES);
}

static const char *describe_win(const ShannonGame *game) {
    if (game->graph->spanning)
        return game->winner == SIDE_GARDENER ? "the graph is cut in two"
                                             : "reinforced tunnels connect every vertex";
    return game->winner == SIDE_GARDENER ? "no path to the garden is left"
                                         : "a reinforced path reaches the garden";
}

void session_view_outcome(PlaySession *session) {
    Side winner = session->game.winner;
    if (winner != SIDE_NONE) {
        session_view_position(session);
        console_say(session->console, INK_BOLD, "The %s (%s) wins: %s.", side_name(winner),
                    session->movers[winner].who.name, describe_win(&session->game));
    }
    Mover *mover = &session->movers[session->game.turn];
    if (mover->forfeit)
        console_say(session->console, INK_BOLD, "The %s (%s) forfeits: %s.",
                    side_name(session->game.turn), mover->who.name,
                    buffer_string(&mover->bot.reason));
    console_flush(session->console);
}
