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
