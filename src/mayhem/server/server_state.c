#include "mayhem/server/server_state.h"

#include <stdlib.h>

void hall_init(Hall *hall) {
    *hall = (Hall){0};
    players_init(&hall->players);
}

void hall_destroy(Hall *hall) {
    for (size_t at = 0; at < hall->rooms.count; at++)
        room_destroy(hall->rooms.all[at]);
    free(hall->rooms.all);
    players_destroy(&hall->players);
}

void hall_admit(Hall *hall, Room *room) {
    hall->last_id = room->id;
    room_list_add(&hall->rooms, room);
    for (Seat seat = 0; seat < SEATS; seat++)
        if (room->seats[seat])
            room_list_add(&room->seats[seat]->rooms, room);
}

void hall_seat(Room *room, Seat seat, Player *player) {
    Player *former = room->seats[seat];
    room_seat(room, seat, player);
    if (former && room_seat_of(room, former) == NO_SEAT)
        room_list_remove(&former->rooms, room);
    if (player)
        room_list_add(&player->rooms, room);
}

static void release_players(const Room *room) {
    for (Seat seat = 0; seat < SEATS; seat++)
        if (room->seats[seat])
            room_list_remove(&room->seats[seat]->rooms, room);
}

static void count_game(Hall *hall, const Room *room) {
    hall->games_played++;
    for (Seat seat = 0; seat < room->game.rules.players; seat++) {
        Outcome outcome = mayhem_outcome(&room->game, seat);
        room->seats[seat]->outcomes[outcome]++;
        player_remember(room->seats[seat], (RecentGame){room->id, outcome});
    }
}

Refusal hall_play(Hall *hall, Room *room, Step step) {
    Refusal refusal = room_play(room, step);
    if (!refusal && room->status == ROOM_OVER) {
        count_game(hall, room);
        release_players(room);
    }
    return refusal;
}

void hall_cancel(Room *room) {
    room->status = ROOM_CANCELLED;
    room->seatings++;
    release_players(room);
}

void hall_dismiss(Hall *hall, Room *room) {
    room_list_remove(&hall->rooms, room);
    room_destroy(room);
}
