/* All that the server knows: the players, the unfinished games and the totals. Serving and
 * replaying the journal change it through the same few functions. */
#ifndef MAYHEM_SERVER_SERVER_STATE_H
#define MAYHEM_SERVER_SERVER_STATE_H

#include "mayhem/server/players.h"

typedef struct {
    PlayerTable players;
    GameList games;
    uint64_t last_id, games_played;
} ServerState;

void server_state_init(ServerState *state);
void server_state_destroy(ServerState *state);

/* Takes in a game that has not ended, with a higher id than any before it. */
void server_state_add_game(ServerState *state, HostedGame *hosted);

/* As hosted_game_seat, and keeps each player's list of games. */
void server_state_seat(HostedGame *hosted, Seat seat, ServerPlayer *player);

/* The one place where a game is counted: by the step that ends it, after which the rules refuse
 * every other. */
Refusal server_state_play(ServerState *state, HostedGame *hosted, GameStep step);

void server_state_cancel(HostedGame *hosted);

/* Destroys a game that has ended. */
void server_state_remove_game(ServerState *state, HostedGame *hosted);

#endif
