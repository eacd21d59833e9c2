/* What clients are shown: the JSON of mayhem-ref-serve(1). Each appends one line. */
#ifndef MAYHEM_SERVER_API_JSON_H
#define MAYHEM_SERVER_API_JSON_H

#include "mayhem/server/server_state.h"

typedef struct {
    double turn_time;
    double left; /* NAN where no clock runs */
} TurnClock;

void api_json_game(Buffer *out, const HostedGame *hosted, TurnClock clock);
void api_json_stats(Buffer *out, const ServerState *state);

/* The newest waiting games and the newest being played, at most so many of each. */
void api_json_lobby(Buffer *out, const ServerState *state, size_t most);

/* The token is left out if it is empty. */
void api_json_player(Buffer *out, const ServerPlayer *player, Span token);

#endif
