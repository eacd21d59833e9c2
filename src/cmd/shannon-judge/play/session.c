#include "cmd/shannon-judge/play/session.h"

#include "base/suggestion.h"
#include "cli/interrupt.h"
#include "cmd/shannon-judge/play/session_view.h"
#include "shannon/format/move_parser.h"

#include <time.h>

typedef enum { HINT, UNDO, SHOW, LIST, MATRIX, QUIT, HELP } Command;

static const char *const command_names[] = {"hint",   "undo", "show", "list",
                                            "matrix", "quit", "help", NULL};
static const char *const command_letters[] = {"h", "u", "s", "l", "m", "q", "?", NULL};

static const char help[] =
    "  U V            take the tunnel between U and V; the start of a name is enough\n"
    "  hint           say who wins from here, and give a good move\n"
    "  undo           take back your last move\n"
    "  show [VERTEX]  draw the position, or the part around a vertex\n"
    "  list [VERTEX]  list the tunnels of each vertex\n"
    "  matrix         show the adjacency matrix\n"
    "  quit           stop, and write the record so far\n"
    "The first letter of a command is enough.\n";

static void show_help(PlaySession *session) {
    session_view_rules(session);
    buffer_add_string(&session->console->said, help);
}

/* Takes back the last move that a person made, and a strategy's reply to it. */
static bool undo(PlaySession *session) {
    ShannonGame *game = &session->game;
    uint32_t back = contestant_is_human(session->movers[side_opposite(game->turn)].who) ? 1 : 2;
    if (game->played_count < back) {
        console_say(session->console, INK_RED, "there is no move of yours to undo");
        return false;
    }
    shannon_game_take_back(game, game->played_count - back);
    mover_rewind(&session->movers[side_opposite(game->turn)]);
    return true;
}

/* Returns the Command, or -1 if the line is to be read as a move. Two words are a move unless the
 * first is "show" or "list" and no vertex has that name. */
static int find_command(const Graph *graph, const Words *words) {
    int command = span_find_keyword(words->word[0], command_names);
    if (words->count == 1)
        return command >= 0 ? command : span_find_keyword(words->word[0], command_letters);
    bool takes_vertex = words->count == 2 && (command == SHOW || command == LIST);
    return takes_vertex && graph_find_vertex(graph, words->word[0]) == NO_VERTEX ? command : -1;
}

static bool move_focus(PlaySession *session, const Words *words, Buffer *reason) {
    uint32_t vertex = words->count == 1
                          ? session->focus
                          : move_parser_find_vertex(session->game.graph, words->word[1], reason);
    session->focus = vertex == NO_VERTEX ? session->focus : vertex;
    return vertex != NO_VERTEX;
}

static bool make_typed_move(PlaySession *session, const Words *words, Buffer *reason) {
    uint32_t tunnel = move_parser_find_move(&session->game, words->word, words->count, reason);
    if (tunnel != NO_TUNNEL) {
        shannon_game_play(&session->game, tunnel);
        return true;
    }
    const char *meant = words->count == 1 ? suggestion_among(words->word[0], command_names) : NULL;
    if (meant) {
        reason->length = 0;
        buffer_format(reason, "unknown command; did you mean '%s'?", meant);
    }
    return false;
}

/* Runs a command, or makes a move if `command` is -1. Returns whether the position changed. */
static bool run_command(PlaySession *session, int command, const Words *words) {
    Buffer reason = {0};
    bool changed = false;
    if (command < 0)
        changed = make_typed_move(session, words, &reason);
    else if (command == UNDO)
        changed = undo(session);
    else if (command == HINT)
        session_view_hint(session);
    else if (command == HELP)
        show_help(session);
    else if (command == MATRIX)
        session_view_matrix(session);
    else if (move_focus(session, words, &reason))
        (command == SHOW ? session_view_graph : session_view_list)(session);
    if (reason.length)
        console_say(session->console, INK_RED, "%s", buffer_string(&reason));
    buffer_destroy(&reason);
    return changed;
}

/* Returns false if the person quits or the input ends. */
static bool take_human_turn(PlaySession *session) {
    const ShannonGame *game = &session->game;
    const Words *words = &session->console->words;
    session_view_position(session);
    if (game->played_count < 2)
        session_view_goal(session);
    for (;;) {
        if (!console_ask(session->console, game->turn == SIDE_GARDENER ? "gardener destroys> "
                                                                       : "woodchuck reinforces> "))
            return false;
        int command = find_command(game->graph, words);
        if (command == QUIT || run_command(session, command, words))
            return command != QUIT;
    }
}

void session_pause(PlaySession *session) {
    time_t seconds = (time_t)session->pause;
    console_flush(session->console);
    if (!interrupt_is_pending())
        nanosleep(&(struct timespec){seconds, (long)((session->pause - (double)seconds) * 1e9)},
                  NULL);
}

static bool take_watched_turn(PlaySession *session, Mover *mover) {
    session_view_position(session);
    session_pause(session);
    return !interrupt_is_pending() && mover_play(mover);
}

void session_begin(PlaySession *session) {
    session->focus = position_origin(session->game.start);
    for (Side side = SIDE_GARDENER; side <= SIDE_WOODCHUCK; side++)
        mover_begin_game(&session->movers[side], &session->game, side, session->number,
                         session->seed);
}

void session_end(PlaySession *session) {
    for (Side side = SIDE_GARDENER; side <= SIDE_WOODCHUCK; side++)
        mover_end_game(&session->movers[side]);
}

void session_play(PlaySession *session) {
    ShannonGame *game = &session->game;
    if (session->is_watched)
        session_view_introduction(session);
    for (bool going = true; going && game->winner == SIDE_NONE && !interrupt_is_pending();) {
        Mover *mover = &session->movers[game->turn];
        going = contestant_is_human(mover->who) ? take_human_turn(session)
                : session->is_watched           ? take_watched_turn(session, mover)
                                                : mover_play(mover);
    }
}
