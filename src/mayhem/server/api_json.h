/* Writes the JSON objects of the API, as mayhem-ref-serve(1) describes them. Each function appends
 * one line. */
#ifndef MAYHEM_SERVER_API_JSON_H
#define MAYHEM_SERVER_API_JSON_H

#include "mayhem/server/server_state.h"

typedef struct {
    double turn_time;
    double left; /* seconds left in this turn; NAN if no clock is running */
} TurnClock;

void api_json_game(Buffer *out, const HostedGame *hosted, TurnClock clock);
void api_json_stats(Buffer *out, const ServerState *state);

/* Lists the newest waiting games and then the newest games in play, up to `most` of each. */
void api_json_lobby(Buffer *out, const ServerState *state, size_t most);

/* The token is left out if it is empty. */
void api_json_player(Buffer *out, const ServerPlayer *player, Span token);

#endif
