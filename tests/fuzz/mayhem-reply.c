/* Any bytes as a bot's answer: one that is accepted must be a whole, legal turn. */
#include "../check.h"
#include "fuzz.h"
#include "mayhem/format/protocol.h"

/* A few fights from the end of the game, so that short answers can reach it. */
static TurnRequest make_request(void) {
    TurnRequest request = {.seat = SOUTH};
    mayhem_init(&request.game, (MayhemRules){.players = 3, .entry_forced = true});
    for (int index = 0; index < 9; index++)
        mayhem_put(&request.game, square_at(index % 3, index / 3), (Seat)(index / 3),
                   (MonsterKind)(index % 3));
    memset(request.game.lost, FATAL_LOSSES - 2, 3);
    return request;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    TurnRequest request = make_request();
    Words words = {0};
    MayhemTurn turn;
    ReplyFault fault;
    if (!words_split(&words, (Span){(const char *)data, size}) &&
        protocol_read_reply(&words, &request, &turn, &fault) && !fault.refusal) {
        for (size_t at = 0; at < turn.count; at++)
            CHECK(mayhem_act(&request.game, SOUTH, turn.actions[at]) == REFUSAL_NONE);
        CHECK(turn.count > 0 && request.game.mover == NO_SEAT);
    }
    words_destroy(&words);
    return 0;
}
