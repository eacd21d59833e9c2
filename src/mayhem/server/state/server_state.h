/* The server's state: the players, the unfinished games and the totals. Serving requests and
 * replaying the journal both change it through these functions, so they cannot disagree. */
#ifndef MAYHEM_SERVER_STATE_SERVER_STATE_H
#define MAYHEM_SERVER_STATE_SERVER_STATE_H

#include "mayhem/server/state/players.h"

typedef struct {
    PlayerTable players;
    GameList games;
    uint64_t last_id, games_played;
} ServerState;

void server_state_init(ServerState *state);
void server_state_destroy(ServerState *state);

/* Adds a game that has not ended, and takes ownership of it. Its id must be the highest so far. */
void server_state_add_game(ServerState *state, HostedGame *hosted);

/* Like hosted_game_seat, but it also updates the players' lists of games. */
void server_state_seat(HostedGame *hosted, Seat seat, ServerPlayer *player);

/* Plays a step, and adds the game to the totals if that step ends it. The rules refuse any later
 * step, so no game is counted twice. */
Refusal server_state_play(ServerState *state, HostedGame *hosted, GameStep step);

void server_state_cancel(HostedGame *hosted);

/* Removes and destroys a game that has ended. */
void server_state_remove_game(ServerState *state, HostedGame *hosted);

#endif
