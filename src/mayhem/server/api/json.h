/* Writes the JSON objects of the API, as mayhem-ref-serve(1) describes them. Each function appends
 * one line. */
#ifndef MAYHEM_SERVER_API_JSON_H
#define MAYHEM_SERVER_API_JSON_H

#include "mayhem/server/state/server_state.h"

typedef struct {
    double turn_time;
    double left; /* seconds left in this turn; NAN if no clock is running */
} TurnClock;

void api_json_game(Buffer *out, const HostedGame *hosted, TurnClock clock);
void api_json_stats(Buffer *out, const ServerState *state);

/* Lists the steps from index `first` on, up to `most` of them. */
void api_json_steps(Buffer *out, const HostedGame *hosted, size_t first, size_t most);

/* Lists the newest public games that wait, and then those in play, up to `most` of each. */
void api_json_lobby(Buffer *out, const ServerState *state, size_t most);

/* The token is left out if it is empty. */
void api_json_player(Buffer *out, const ServerPlayer *player, Span token);

/* These two append only a value, to an array or object that is open. A count of 0 is null. */
void api_json_summary(Buffer *out, const HostedGame *hosted);
void api_json_count_or_null(Buffer *out, const char *key, uint64_t count);

#endif
