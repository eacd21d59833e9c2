/* A bot's reply in the bot protocol: one line with a whole turn. */
#include "mayhem/format/protocol.h"

#include "mayhem/format/notation.h"

void protocol_write_reply(Buffer *out, const MayhemTurn *turn) {
    notation_write_turn(out, turn);
    buffer_add_byte(out, '\n');
}

static Refusal try_action(MayhemGame *game, Seat seat, Action action, MayhemTurn *turn) {
    Refusal refusal = mayhem_step(game, seat, action);
    if (!refusal)
        turn->actions[turn->count++] = action;
    return refusal;
}

bool protocol_read_reply(const Words *words, const TurnRequest *request, MayhemTurn *turn,
                         ReplyFault *fault) {
    MayhemGame game = request->game;
    Seat seat = request->seat;
    size_t first = words->count > 1 && span_is(words->word[0], mayhem_seat_names[seat]);
    turn->count = 0;
    *fault = (ReplyFault){mayhem_begin_turn(&game, seat), first};
    for (size_t at = first; at < words->count; at++) {
        Action action;
        if (!notation_read_action(words->word[at], &action))
            return false;
        if (action.type >= ACTION_END && words->count > first + 1)
            return false;
        if (!fault->refusal && game.mover == seat)
            *fault = (ReplyFault){try_action(&game, seat, action, turn), at};
    }
    if (!fault->refusal && game.mover == seat && !mayhem_turn_is_spent(&game))
        *fault =
            (ReplyFault){try_action(&game, seat, (Action){.type = ACTION_END}, turn), words->count};
    return words->count > 0;
}
