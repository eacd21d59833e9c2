/* What each route does. A refusal has changed nothing. */
#ifndef MAYHEM_SERVER_API_H
#define MAYHEM_SERVER_API_H

#include "mayhem/server/server.h"

typedef struct {
    Server *server;
    Connection *connection;
    const HttpRequest *request;
    Span subject;         /* the part of the path that names a player or game, still encoded */
    ServerPlayer *player; /* whose token came, on a route that needs one */
    HostedGame *hosted;   /* on the routes of one game */
    Buffer field;         /* scratch for decoding */
    Buffer reply;
} ApiCall;

/* Unless it refuses, it has answered. */
typedef HttpRefusal ApiHandler(ApiCall *call);

ApiHandler api_register, api_show_player, api_show_me, api_show_stats, api_show_lobby, api_events;
ApiHandler api_open, api_join, api_add_bot, api_leave, api_act, api_show_game, api_show_log;

#endif
