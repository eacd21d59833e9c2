/* Every change to a running server, whether a request, a clock or a bot asks for it. Memory runs
 * ahead of the disk for the rest of the loop's turn, but nothing is sent until the disk has caught
 * up, and if it cannot the server stops. */
#include "base/random.h"
#include "mayhem/server/record.h"
#include "mayhem/server/server.h"

static Buffer *records(Server *server) {
    return &server->store.journal.pending;
}

static void announce(Server *server, Room *room, bool is_new_turn) {
    if (room_has_ended(room))
        room_list_add(&server->store.ended, room);
    timers_schedule(server, room, is_new_turn);
    news_of_game(server, room);
}

/* For a change of seats or status, which the lobby and the players' own lists show. */
static void announce_widely(Server *server, Room *room) {
    announce(server, room, true);
    server->lobby_changed = true;
    for (Seat seat = 0; seat < SEATS; seat++)
        if (room->seats[seat] && room_seat_of(room, room->seats[seat]) == seat)
            news_of_player(server, room->seats[seat]);
}

Player *change_register(Server *server, Span name, Span token) {
    Digest digest = digest_of_token(token);
    Span digits = {digest.digits, DIGEST_DIGITS};
    Player *player = players_add(&server->store.hall.players, name, digits);
    if (player)
        record_player(records(server), player, digits);
    return player;
}

Room *change_open(Server *server, Rules rules, Player *player) {
    uint64_t id = server->store.hall.last_id + 1;
    Room *room = room_create(id, rules, random_derive(server->settings.seed, id));
    room_seat(room, SOUTH, player);
    hall_admit(&server->store.hall, room);
    record_game(records(server), room);
    announce_widely(server, room);
    return room;
}

void change_seat(Server *server, Room *room, Seat seat, Player *player) {
    const Player *former = room->seats[seat];
    hall_seat(room, seat, player);
    record_seat(records(server), room, seat);
    announce_widely(server, room);
    if (former)
        news_of_player(server, former);
}

void change_cancel(Server *server, Room *room) {
    hall_cancel(room);
    record_cancel(records(server), room);
    announce_widely(server, room);
}

Refusal change_play(Server *server, Room *room, Step step) {
    Seat turn = room->turn;
    uint32_t round = room->game.round;
    Refusal refusal = hall_play(&server->store.hall, room, step);
    if (refusal)
        return refusal;
    record_last_step(records(server), room);
    if (room->status == ROOM_OVER) {
        record_finished(records(server), room);
        announce_widely(server, room);
    } else {
        announce(server, room, room->turn != turn || room->game.round != round);
    }
    return REFUSAL_NONE;
}
