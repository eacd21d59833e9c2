/* All that the server knows: the players, the unfinished games and the totals. Serving and
 * replaying the journal change it through the same few functions. */
#ifndef MAYHEM_SERVER_SERVER_STATE_H
#define MAYHEM_SERVER_SERVER_STATE_H

#include "mayhem/server/players.h"

typedef struct {
    Players players;
    RoomList rooms;
    uint64_t last_id, games_played;
} Hall;

void hall_init(Hall *hall);
void hall_destroy(Hall *hall);

/* Takes in a game that has not ended, with a higher id than any before it. */
void hall_admit(Hall *hall, Room *room);

/* As room_seat, and keeps each player's list of games. */
void hall_seat(Room *room, Seat seat, Player *player);

/* The one place where a game is counted: by the step that ends it, after which the rules refuse
 * every other. */
Refusal hall_play(Hall *hall, Room *room, Step step);

void hall_cancel(Room *room);

/* Destroys a game that has ended. */
void hall_dismiss(Hall *hall, Room *room);

#endif
