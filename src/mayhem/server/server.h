/* The web game's parts, and the functions by which they call one another. */
#ifndef MAYHEM_SERVER_SERVER_H
#define MAYHEM_SERVER_SERVER_H

#include "mayhem/server/bot_thread.h"
#include "mayhem/server/server_store.h"

typedef struct {
    double turn_time, wait_time, bot_pause; /* in seconds */
    uint64_t seed;
} ServerSettings;

typedef struct {
    ServerSettings settings;
    ServerStore store;
    Loop loop;
    BotThread bot_thread;
    double next_due; /* no game is due before this */
    bool lobby_changed;
    double next_broadcast_at; /* the earliest time for the next */
    Buffer shown;             /* the game last given to events_publish_game, as JSON */
    Buffer data, events;      /* scratch for news.c */
} Server;

/* changes.c: each changes the hall, adds the record to the journal and tells the streams. */
ServerPlayer *change_register(Server *server, Span name, Span token);
HostedGame *change_open(Server *server, MayhemRules rules, ServerPlayer *player);
void change_seat(Server *server, HostedGame *hosted, Seat seat, ServerPlayer *player);
void change_cancel(Server *server, HostedGame *hosted);
Refusal change_play(Server *server, HostedGame *hosted, GameStep step);

/* news.c: events. */
void events_destroy(Server *server);
void events_publish_game(Server *server, const HostedGame *hosted);
void events_publish_player(Server *server, const ServerPlayer *player);
void events_write_game(const Server *server, const HostedGame *hosted, Buffer *out);
void events_send_lobby(Server *server, Stream *stream);
void events_subscribe_game(Server *server, Stream *stream, uint64_t id);
void events_subscribe_player(Server *server, Stream *stream, ServerPlayer *player);

/* Sends the lobby and totals to all, if it is time. Returns when to ask again. */
double events_broadcast_lobby(Server *server);

/* timers.c: what the server does unasked. A game is scheduled after every change. */
void timers_schedule(Server *server, HostedGame *hosted, bool is_new_turn);
void timers_run(Server *server);

/* routes.c: a RequestHandler, with the server as its context. */
void routes_answer(void *context, Connection *connection, const HttpRequest *request);

#endif
