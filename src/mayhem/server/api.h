/* The server's HTTP API: its table of routes, and what a route's handler is given. */
#ifndef MAYHEM_SERVER_API_H
#define MAYHEM_SERVER_API_H

#include "mayhem/server/server.h"

typedef struct {
    Server *server;
    Connection *connection;
    const HttpRequest *request;
    Span subject;         /* the part of the path that names a player or game, still encoded */
    ServerPlayer *player; /* the token's owner, on a route with NEEDS_PLAYER */
    HostedGame *hosted;   /* the game that `subject` names, on a route with NEEDS_GAME */
    Buffer field;         /* scratch for decoding */
    Buffer reply;
} ApiCall;

/* It either writes the response, or returns a refusal and has changed nothing. */
typedef HttpRefusal ApiHandler(ApiCall *call);

/* What is looked up before the handler is called: the call's `player` and its `hosted` game. */
enum { NEEDS_PLAYER = 1, NEEDS_GAME = 2 };

typedef struct {
    const char *path;  /* a * matches one segment, which becomes the call's `subject` */
    HttpMethod method; /* HTTP_GET, which also serves HEAD, or HTTP_POST */
    unsigned needs;
    ApiHandler *handle;
} ApiRoute;

/* The first row that matches is used. A row without a path ends the table. */
extern const ApiRoute api_routes[];

#endif
