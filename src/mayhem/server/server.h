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
    Store store;
    Loop loop;
    Thinker thinker;
    double next_due; /* no game is due before this */
    bool lobby_changed;
    double bulletin_at;  /* the earliest time for the next */
    Buffer shown;        /* the game last given to news_of_game, as JSON */
    Buffer data, events; /* scratch for news.c */
} Server;

/* changes.c: each changes the hall, adds the record to the journal and tells the streams. */
Player *change_register(Server *server, Span name, Span token);
Room *change_open(Server *server, Rules rules, Player *player);
void change_seat(Server *server, Room *room, Seat seat, Player *player);
void change_cancel(Server *server, Room *room);
Refusal change_play(Server *server, Room *room, Step step);

/* news.c: events. */
void news_destroy(Server *server);
void news_of_game(Server *server, const Room *room);
void news_of_player(Server *server, const Player *player);
void news_view_game(const Server *server, const Room *room, Buffer *out);
void news_greet(Server *server, Stream *stream);
void news_follow_game(Server *server, Stream *stream, uint64_t id);
void news_follow_player(Server *server, Stream *stream, Player *player);

/* Sends the lobby and totals to all, if it is time. Returns when to ask again. */
double news_broadcast(Server *server);

/* timers.c: what the server does unasked. A game is scheduled after every change. */
void timers_schedule(Server *server, Room *room, bool is_new_turn);
void timers_run(Server *server);

/* routes.c: a RequestHandler, with the server as its context. */
void routes_answer(void *context, Connection *connection, const HttpRequest *request);

#endif
