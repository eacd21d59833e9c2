/* What clients are shown: the JSON of mayhem-ref-serve(1). Each appends one line. */
#ifndef MAYHEM_SERVER_API_JSON_H
#define MAYHEM_SERVER_API_JSON_H

#include "mayhem/server/server_state.h"

typedef struct {
    double turn_time;
    double left; /* NAN where no clock runs */
} ClockFace;

void view_game(Buffer *out, const Room *room, ClockFace clock);
void view_stats(Buffer *out, const Hall *hall);

/* The newest waiting games and the newest being played, at most so many of each. */
void view_lobby(Buffer *out, const Hall *hall, size_t most);

/* The token is left out if it is empty. */
void view_player(Buffer *out, const Player *player, Span token);

#endif
