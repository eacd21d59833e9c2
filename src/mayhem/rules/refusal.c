#include "mayhem/rules/refusal.h"

static const struct {
    const char *reason, *rule;
} texts[] = {
    [REFUSAL_NONE] = {"", ""},
    [REFUSAL_GAME_OVER] = {"game is over", "nothing may follow the end of the game"},
    [REFUSAL_EMPTY_SEAT] = {"seat not in the game",
                            "west plays only in a game of three or four, and east in one of four"},
    [REFUSAL_ELIMINATED] = {"player is eliminated", "a player who is out can do nothing more"},
    [REFUSAL_OUT_OF_ORDER] = {"out of order",
                              "each player has one turn a round, those with fewer monsters first"},
    [REFUSAL_SECOND_PLACING] = {"second placing", "a player may place only one monster in a turn"},
    [REFUSAL_OFF_THE_EDGE] = {"off the edge", "a monster is placed on its player's own edge"},
    [REFUSAL_EMPTY_SQUARE] = {"empty square", "a move starts from a square that holds a monster"},
    [REFUSAL_NOT_OWNED] = {"another player's monster", "players move only their own monsters"},
    [REFUSAL_ALREADY_MOVED] =
        {"already moved or just placed",
         "a monster moves once in a turn, and not in the turn of its placing"},
    [REFUSAL_STAYS_PUT] = {"stays put", "a move must leave its square"},
    [REFUSAL_NOT_STRAIGHT] = {"not a straight line",
                              "a move runs along a rank, a file or a diagonal"},
    [REFUSAL_DIAGONAL_TOO_LONG] = {"diagonal too long", "a diagonal move is one or two squares"},
    [REFUSAL_JUMPS_OPPONENT] = {"jumps an opponent",
                                "a move may not pass over another player's monster"},
    [REFUSAL_ENTRY_FORCED] = {"must place a monster",
                              "where entry is forced, a player with no monster must place one"},
};

const char *refusal_reason(Refusal refusal) {
    return texts[refusal].reason;
}

const char *refusal_rule(Refusal refusal) {
    return texts[refusal].rule;
}
