/* Every change to a running server, whether a request, a timer or a bot causes it. A change is made
 * in memory first, and is written to disk at the end of the loop's iteration. No client hears of it
 * before then, and if that write fails the server stops. */
#include "base/random.h"
#include "mayhem/server/record.h"
#include "mayhem/server/server.h"

static Buffer *records(Server *server) {
    return &server->store.journal.pending;
}

static void publish_change(Server *server, HostedGame *hosted, bool is_new_turn) {
    if (hosted_game_has_ended(hosted))
        game_list_add(&server->store.ended, hosted);
    timers_schedule(server, hosted, is_new_turn);
    events_publish_game(server, hosted);
}

/* A change of seats or status also shows in the lobby and in each seated player's list of games. */
static void publish_lobby_change(Server *server, HostedGame *hosted) {
    publish_change(server, hosted, true);
    server->lobby_changed = true;
    for (Seat seat = 0; seat < SEATS; seat++)
        if (hosted->seats[seat] && hosted_game_seat_of(hosted, hosted->seats[seat]) == seat)
            events_publish_player(server, hosted->seats[seat]);
}

ServerPlayer *change_register(Server *server, Span name, Span token) {
    TokenDigest digest = players_digest_token(token);
    Span digits = {digest.digits, DIGEST_DIGITS};
    ServerPlayer *player = players_add(&server->store.state.players, name, digits);
    if (player)
        record_player(records(server), player, digits);
    return player;
}

HostedGame *change_open(Server *server, MayhemRules rules, ServerPlayer *player) {
    uint64_t id = server->store.state.last_id + 1;
    HostedGame *hosted = hosted_game_create(id, rules, random_derive(server->settings.seed, id));
    hosted_game_seat(hosted, SOUTH, player);
    server_state_add_game(&server->store.state, hosted);
    record_game(records(server), hosted);
    publish_lobby_change(server, hosted);
    return hosted;
}

void change_seat(Server *server, HostedGame *hosted, Seat seat, ServerPlayer *player) {
    const ServerPlayer *former = hosted->seats[seat];
    server_state_seat(hosted, seat, player);
    record_seat(records(server), hosted, seat);
    publish_lobby_change(server, hosted);
    if (former)
        events_publish_player(server, former);
}

void change_cancel(Server *server, HostedGame *hosted) {
    server_state_cancel(hosted);
    record_cancel(records(server), hosted);
    publish_lobby_change(server, hosted);
}

Refusal change_play(Server *server, HostedGame *hosted, GameStep step) {
    Seat turn = hosted->turn;
    uint32_t round = hosted->game.round;
    Refusal refusal = server_state_play(&server->store.state, hosted, step);
    if (refusal)
        return refusal;
    record_last_step(records(server), hosted);
    if (hosted->status == HOSTED_OVER) {
        record_finished(records(server), hosted);
        publish_lobby_change(server, hosted);
    } else {
        publish_change(server, hosted, hosted->turn != turn || hosted->game.round != round);
    }
    return REFUSAL_NONE;
}
