/* Every change to a running server, whether a request, a timer or a bot causes it. A change is made
 * in memory first, and is written to disk at the end of the loop's iteration. No client hears of it
 * before then, and if that write fails the server stops. */
#include "base/random.h"
#include "mayhem/server/server.h"
#include "mayhem/server/storage/record.h"

#include <time.h>

static Buffer *records(Server *server) {
    return &server->store.journal.pending;
}

static void publish_change(Server *server, HostedGame *hosted, bool is_new_turn) {
    if (hosted_game_has_ended(hosted))
        game_list_add(&server->store.ended, hosted);
    timers_schedule(server, hosted, is_new_turn);
    events_publish_game(server, hosted);
}

/* A change to a game's summary also shows in the lobby and in the lists of its players. */
static void note_summary(Server *server, const HostedGame *hosted) {
    events_note_lobby(server);
    for (Seat seat = 0; seat < SEATS; seat++) {
        events_note_player(server, hosted->seats[seat]);
        events_note_player(server, hosted->opening.invited[seat]);
    }
}

static void publish_lobby_change(Server *server, HostedGame *hosted) {
    publish_change(server, hosted, true);
    note_summary(server, hosted);
}

ServerPlayer *change_register(Server *server, Span name, Span token) {
    TokenDigest digest = players_digest_token(token);
    Span digits = {digest.digits, DIGEST_DIGITS};
    ServerPlayer *player = players_add(&server->store.state.players, name, digits);
    if (player)
        record_player(records(server), player, digits);
    return player;
}

bool change_token(Server *server, ServerPlayer *player, Span token) {
    TokenDigest digest = players_digest_token(token);
    Span digits = {digest.digits, DIGEST_DIGITS};
    bool changed = players_set_digest(&server->store.state.players, player, digits);
    if (changed)
        record_token(records(server), player, digits);
    return changed;
}

HostedGame *change_open(Server *server, MayhemRules rules, const GameOpening *opening,
                        ServerPlayer *const seats[SEATS]) {
    uint64_t id = server->store.state.last_id + 1;
    HostedGame *hosted = hosted_game_create(id, rules, random_derive(server->settings.seed, id));
    hosted->opening = *opening;
    for (Seat seat = 0; seat < rules.players; seat++)
        if (seats[seat])
            hosted_game_seat(hosted, seat, seats[seat]);
    server_state_add_game(&server->store.state, hosted);
    record_game(records(server), hosted);
    publish_lobby_change(server, hosted);
    return hosted;
}

void change_seat(Server *server, HostedGame *hosted, Seat seat, ServerPlayer *player) {
    events_note_player(server, hosted->seats[seat]);
    server_state_seat(hosted, seat, player);
    record_seat(records(server), hosted, seat);
    publish_lobby_change(server, hosted);
}

void change_cancel(Server *server, HostedGame *hosted) {
    server_state_cancel(hosted);
    record_cancel(records(server), hosted);
    publish_lobby_change(server, hosted);
}

Refusal change_play(Server *server, HostedGame *hosted, GameStep step) {
    Seat turn = hosted->turn;
    SeatSet remaining = hosted->game.remaining;
    uint32_t round = hosted->game.round;
    Refusal refusal = server_state_play(&server->store.state, hosted, step);
    if (refusal)
        return refusal;
    record_last_step(records(server), hosted);
    if (hosted->status == HOSTED_OVER) {
        hosted->ended = (uint64_t)time(NULL);
        record_finished(records(server), hosted);
    }
    publish_change(server, hosted, hosted->turn != turn || hosted->game.round != round);
    if (hosted->status == HOSTED_OVER || hosted->game.remaining != remaining)
        note_summary(server, hosted);
    return REFUSAL_NONE;
}
