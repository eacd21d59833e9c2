/* The running server, and the functions by which its files call one another. */
#ifndef MAYHEM_SERVER_SERVER_H
#define MAYHEM_SERVER_SERVER_H

#include "mayhem/server/bot_thread.h"
#include "mayhem/server/storage/server_store.h"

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
    Buffer lobby;                /* its events, kept until the lobby changes; otherwise empty */
    ServerPlayer *first_changed; /* the list of players whose event is still to be published */
    double next_broadcast_at;    /* the lobby is not broadcast again before this time */
    Buffer game_json;            /* the JSON of the game last given to events_publish_game */
    Buffer data, events;         /* scratch space for events.c */
} Server;

/* change.c: each function changes the state, adds a record to the journal and publishes events. */
ServerPlayer *change_register(Server *server, Span name, Span token);
bool change_token(Server *server, ServerPlayer *player, Span token);
HostedGame *change_open(Server *server, MayhemRules rules, const GameOpening *opening,
                        ServerPlayer *const seats[SEATS]);
void change_seat(Server *server, HostedGame *hosted, Seat seat, ServerPlayer *player);
void change_cancel(Server *server, HostedGame *hosted);
Refusal change_play(Server *server, HostedGame *hosted, GameStep step);

/* events.c: what the event streams are sent. */
void events_destroy(Server *server);
void events_publish_game(Server *server, const HostedGame *hosted);
void events_write_game(const Server *server, const HostedGame *hosted, Buffer *out);
void events_send_lobby(Server *server, Stream *stream);
void events_subscribe_game(Server *server, Stream *stream, uint64_t id);
void events_subscribe_player(Server *server, Stream *stream, ServerPlayer *player);

/* These note a change, which the next two functions publish once in each iteration of the loop. So
 * a thousand games that end together cost one event, not a thousand. */
void events_note_player(Server *server, ServerPlayer *player);
void events_note_lobby(Server *server);
void events_publish_players(Server *server);

/* Sends the lobby and the totals to every stream, if they have changed and were not sent too
 * recently. Returns the time at which to call it again. */
double events_broadcast_lobby(Server *server);

/* timers.c: timeouts and the actions of bots. A game must be scheduled again after every change. */
void timers_start(Server *server);
void timers_schedule(Server *server, HostedGame *hosted, bool is_new_turn);
void timers_run(Server *server);

/* api/routes.c: a RequestHandler, with the server as its context. */
void routes_answer(void *context, Connection *connection, const HttpRequest *request);

#endif
