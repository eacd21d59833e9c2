/* The server's HTTP API: its table of routes, and what a route's handler is given. */
#ifndef MAYHEM_SERVER_API_API_H
#define MAYHEM_SERVER_API_API_H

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

/* players.c */
ApiHandler api_register_player, api_replace_token, api_show_me, api_show_player, api_show_history;

/* lobby.c */
ApiHandler api_show_stats, api_show_lobby, api_open_event_stream;

/* seating.c */
ApiHandler api_open_game, api_join_game, api_leave_game, api_add_bot, api_remove_bot,
    api_show_invitation, api_offer_rematch;

/* play.c */
ApiHandler api_play_action, api_show_game, api_show_steps, api_show_log;

/* The rest is what the handlers share. */
extern const HttpRefusal api_not_seated, api_damaged_game, api_no_random_bytes;

static inline HttpRefusal api_refuse(HttpStatus status, const char *reason) {
    return (HttpRefusal){status, reason};
}

ServerState *api_state(const ApiCall *call);
HttpRefusal api_answer_with(ApiCall *call, const char *type, const Buffer *body);

/* Replies with the JSON in the call's `reply`. */
HttpRefusal api_answer(ApiCall *call);
HttpRefusal api_answer_with_game(ApiCall *call, const HostedGame *hosted);

/* Replies with the changed game, reusing the JSON that was just written for its event streams. */
HttpRefusal api_answer_with_change(ApiCall *call);

/* Finds a form field in a POST's body or a GET's query. The value is valid until the next call. */
bool api_find_field(ApiCall *call, const char *name, Span *value);

/* False if the field is present but not a number in the range. If it is absent, `number` is
 * kept. */
bool api_read_number(ApiCall *call, const char *name, uint64_t least, uint64_t most,
                     uint64_t *number);

/* Refuses a request whose field `seq` is not the game's present one. */
HttpRefusal api_check_seq(ApiCall *call);

/* Writes an even number of random hexadecimal digits, 64 at most. False if the system fails. */
bool api_draw_secret(char *digits, size_t count);

#endif
