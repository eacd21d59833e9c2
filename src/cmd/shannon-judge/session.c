#include "cmd/shannon-judge/session.h"

#include "base/suggestion.h"
#include "cli/interrupt.h"
#include "cmd/shannon-judge/narration.h"
#include "shannon/format/move_parser.h"

typedef enum { HINT, UNDO, SHOW, LIST, MATRIX, QUIT, HELP } Command;

static const char *const command_names[] = {"hint",   "undo", "show", "list",
                                            "matrix", "quit", "help", NULL};
static const char *const command_letters[] = {"h", "u", "s", "l", "m", "q", "?", NULL};

static const char help[] =
    "The woodchuck wins with a reinforced path from the hole to the garden.\n"
    "The gardener wins by destroying tunnels until no path is left.\n"
    "  U V            take the tunnel between U and V; the start of a name is enough\n"
    "  hint           say who wins from here, and give a good move\n"
    "  undo           take back your last move\n"
    "  show [VERTEX]  draw the position, or the part around a vertex\n"
    "  list [VERTEX]  list the tunnels of each vertex\n"
    "  matrix         show the adjacency matrix\n"
    "  quit           stop, and write the record so far\n"
    "The first letter of a command is enough.\n";

const char *who_name(int who) {
    return who == HUMAN ? "human" : strategy_names[who];
}

static void seat_players(Sitting *sitting) {
    for (Side side = SIDE_GARDENER; side <= SIDE_WOODCHUCK; side++)
        if (sitting->who[side] != HUMAN)
            player_init(&sitting->players[side], sitting->who[side], &sitting->duel, sitting->seed);
}

static void dismiss_players(Sitting *sitting) {
    for (Side side = SIDE_GARDENER; side <= SIDE_WOODCHUCK; side++)
        if (sitting->who[side] != HUMAN)
            player_destroy(&sitting->players[side]);
}

/* Goes back to the last move of a human. */
static bool undo(Sitting *sitting) {
    Duel *duel = &sitting->duel;
    uint32_t back = sitting->who[side_opposite(duel->turn)] == HUMAN ? 1 : 2;
    if (duel->played_count < back) {
        console_say(sitting->console, INK_RED, "there is no move of yours to undo");
        return false;
    }
    dismiss_players(sitting);
    duel_take_back(duel, duel->played_count - back);
    seat_players(sitting);
    return true;
}

/* Two words are a move, unless they can only be `show VERTEX` or `list VERTEX`. */
static int find_command(const Graph *graph, const Words *words) {
    int command = span_find_keyword(words->word[0], command_names);
    if (words->count == 1)
        return command >= 0 ? command : span_find_keyword(words->word[0], command_letters);
    bool takes_vertex = words->count == 2 && (command == SHOW || command == LIST);
    return takes_vertex && graph_find_vertex(graph, words->word[0]) == NO_VERTEX ? command : -1;
}

static bool move_focus(Sitting *sitting, const Words *words, Buffer *reason) {
    uint32_t vertex = words->count == 1
                          ? sitting->focus
                          : typing_find_vertex(sitting->duel.graph, words->word[1], reason);
    sitting->focus = vertex == NO_VERTEX ? sitting->focus : vertex;
    return vertex != NO_VERTEX;
}

static bool make_typed_move(Sitting *sitting, const Words *words, Buffer *reason) {
    uint32_t tunnel = typing_find_move(&sitting->duel, words->word, words->count, reason);
    if (tunnel != NO_TUNNEL) {
        duel_play(&sitting->duel, tunnel);
        return true;
    }
    const char *meant = words->count == 1 ? suggestion_among(words->word[0], command_names) : NULL;
    if (meant) {
        reason->length = 0;
        buffer_format(reason, "unknown command; did you mean '%s'?", meant);
    }
    return false;
}

/* True if the position has changed. */
static bool obey(Sitting *sitting, int command, const Words *words) {
    Buffer reason = {0};
    bool changed = false;
    if (command < 0)
        changed = make_typed_move(sitting, words, &reason);
    else if (command == UNDO)
        changed = undo(sitting);
    else if (command == HINT)
        narration_hint(sitting);
    else if (command == HELP)
        buffer_add_string(&sitting->console->said, help);
    else if (command == MATRIX)
        narration_matrix(sitting);
    else if (move_focus(sitting, words, &reason))
        (command == SHOW ? narration_draw : narration_list)(sitting);
    if (reason.length)
        console_say(sitting->console, INK_RED, "%s", buffer_string(&reason));
    buffer_destroy(&reason);
    return changed;
}

/* False if the human has left. */
static bool take_human_turn(Sitting *sitting) {
    const Duel *duel = &sitting->duel;
    const Words *words = &sitting->console->words;
    narration_position(sitting);
    if (duel->played_count < 2)
        narration_task(sitting);
    for (;;) {
        if (!console_ask(sitting->console, duel->turn == SIDE_GARDENER ? "gardener destroys> "
                                                                       : "woodchuck reinforces> "))
            return false;
        int command = find_command(duel->graph, words);
        if (command == QUIT || obey(sitting, command, words))
            return command != QUIT;
    }
}

void sitting_play(Sitting *sitting) {
    Duel *duel = &sitting->duel;
    sitting->focus = duel->start->hole;
    seat_players(sitting);
    while (duel->victor == SIDE_NONE && !interrupt_is_pending())
        if (sitting->who[duel->turn] != HUMAN)
            duel_play(duel, player_choose(&sitting->players[duel->turn]));
        else if (!take_human_turn(sitting))
            break;
    dismiss_players(sitting);
}
