/* The server-sent events. Each holds the whole state of its game, player or lobby, so a client that
 * misses some needs only the latest. That is why the lobby and the totals, which go to every
 * stream, can be sent less often as the number of streams grows. */
#include "mayhem/server/api/json.h"
#include "mayhem/server/server.h"
#include "net/response.h"
#include "text/json_writer.h"

#include <math.h>

enum { LOBBY_EVENT_GAMES = 20 };

static const double least_broadcast_gap = 0.1, broadcast_gap_per_stream = 0.0005;

void events_destroy(Server *server) {
    buffer_destroy(&server->game_json);
    buffer_destroy(&server->lobby);
    buffer_destroy(&server->data);
    buffer_destroy(&server->events);
}

void events_write_game(const Server *server, const HostedGame *hosted, Buffer *out) {
    bool has_clock = hosted->status == HOSTED_PLAYING && !hosted_game_is_bots_turn(hosted);
    double left = has_clock ? hosted->turn_ends - server->loop.now : NAN;
    api_json_game(out, hosted, (TurnClock){server->settings.turn_time, left});
}

/* Appends an event with the JSON in `server->data`, and empties that buffer. */
static void add_event(Server *server, Buffer *out, const char *name) {
    response_event(out, name, buffer_span(&server->data));
    server->data.length = 0;
}

/* Both send what is in `server->events`, and empty that buffer. */
static void publish(Server *server, const Topic *topic) {
    streams_publish(&server->loop.streams, topic, buffer_span(&server->events));
    server->events.length = 0;
}

static void send_to(Server *server, Stream *stream) {
    streams_append(&server->loop.streams, stream, buffer_span(&server->events));
    server->events.length = 0;
}

static void add_gone(Server *server, uint64_t id) {
    json_open(&server->data, NULL, '{');
    json_add_count(&server->data, "id", id);
    json_close_line(&server->data, '}');
    add_event(server, &server->events, "gone");
}

void events_publish_game(Server *server, const HostedGame *hosted) {
    server->game_json.length = 0;
    events_write_game(server, hosted, &server->game_json);
    response_event(&server->events, "game", buffer_span(&server->game_json));
    if (hosted->status == HOSTED_CANCELLED)
        add_gone(server, hosted->id);
    publish(server, &hosted->topic);
}

static void add_player(Server *server, const ServerPlayer *player) {
    api_json_player(&server->data, player, span_of(""));
    add_event(server, &server->events, "player");
}

void events_note_player(Server *server, ServerPlayer *player) {
    if (!player || !player->topic.first || player->has_changed)
        return;
    player->has_changed = true;
    player->next_changed = server->first_changed;
    server->first_changed = player;
}

void events_publish_players(Server *server) {
    for (ServerPlayer *player; (player = server->first_changed);) {
        server->first_changed = player->next_changed;
        player->has_changed = false;
        add_player(server, player);
        publish(server, &player->topic);
    }
}

void events_note_lobby(Server *server) {
    server->lobby_changed = true;
    server->lobby.length = 0;
}

static Span lobby_events(Server *server) {
    if (server->lobby.length == 0) {
        api_json_stats(&server->data, &server->store.state);
        add_event(server, &server->lobby, "stats");
        api_json_lobby(&server->data, &server->store.state, LOBBY_EVENT_GAMES);
        add_event(server, &server->lobby, "lobby");
    }
    return buffer_span(&server->lobby);
}

void events_send_lobby(Server *server, Stream *stream) {
    streams_append(&server->loop.streams, stream, lobby_events(server));
}

void events_subscribe_game(Server *server, Stream *stream, uint64_t id) {
    HostedGame *hosted;
    server_store_find(&server->store, id, &hosted);
    if (hosted && !hosted_game_has_ended(hosted))
        streams_subscribe(&hosted->topic, stream);
    if (hosted) {
        events_write_game(server, hosted, &server->data);
        add_event(server, &server->events, "game");
    } else {
        add_gone(server, id);
    }
    send_to(server, stream);
    server_store_release(&server->store, hosted);
}

void events_subscribe_player(Server *server, Stream *stream, ServerPlayer *player) {
    streams_subscribe(&player->topic, stream);
    add_player(server, player);
    send_to(server, stream);
}

double events_broadcast_lobby(Server *server) {
    Streams *streams = &server->loop.streams;
    if (server->lobby_changed && !streams->unvisited &&
        server->loop.now >= server->next_broadcast_at) {
        streams_broadcast(streams, lobby_events(server));
        server->lobby_changed = false;
        server->next_broadcast_at =
            server->loop.now +
            fmax(least_broadcast_gap, (double)streams->count * broadcast_gap_per_stream);
    }
    return server->lobby_changed ? server->next_broadcast_at : INFINITY;
}
