/* The server-sent events. Each holds the whole state of its game, player or lobby, so a client that
 * misses some needs only the latest. That is why the lobby and the totals, which go to every
 * stream, can be sent less often as the number of streams grows. */
#include "mayhem/server/api_json.h"
#include "mayhem/server/server.h"
#include "net/response.h"
#include "text/json_writer.h"

#include <inttypes.h>
#include <math.h>

enum { LOBBY_EVENT_GAMES = 20 };

static const double least_broadcast_gap = 0.1, broadcast_gap_per_stream = 0.0005;

void events_destroy(Server *server) {
    buffer_destroy(&server->shown);
    buffer_destroy(&server->data);
    buffer_destroy(&server->events);
}

void events_write_game(const Server *server, const HostedGame *hosted, Buffer *out) {
    double left = hosted->status == HOSTED_PLAYING ? hosted->turn_ends - server->loop.now : NAN;
    api_json_game(out, hosted, (TurnClock){server->settings.turn_time, left});
}

/* Appends an event with the JSON in `server->data`, and empties that buffer. */
static void add_event(Server *server, Buffer *out, const char *name) {
    response_event(out, name, buffer_span(&server->data));
    server->data.length = 0;
}

static void publish(Server *server, const Topic *topic) {
    streams_publish(&server->loop.streams, topic, buffer_span(&server->events));
    server->events.length = 0;
}

static void add_gone(Server *server, Buffer *out, uint64_t id) {
    json_open(&server->data, NULL, '{');
    json_add_count(&server->data, "id", id);
    json_close_line(&server->data, '}');
    add_event(server, out, "gone");
}

void events_publish_game(Server *server, const HostedGame *hosted) {
    server->shown.length = 0;
    events_write_game(server, hosted, &server->shown);
    response_event(&server->events, "game", buffer_span(&server->shown));
    if (hosted->status == HOSTED_CANCELLED)
        add_gone(server, &server->events, hosted->id);
    publish(server, &hosted->topic);
}

static void add_player(Server *server, Buffer *out, const ServerPlayer *player) {
    api_json_player(&server->data, player, span_of(""));
    add_event(server, out, "player");
}

void events_publish_player(Server *server, const ServerPlayer *player) {
    if (!player->topic.first)
        return;
    add_player(server, &server->events, player);
    publish(server, &player->topic);
}

static void add_lobby(Server *server, Buffer *out) {
    api_json_stats(&server->data, &server->store.state);
    add_event(server, out, "stats");
    api_json_lobby(&server->data, &server->store.state, LOBBY_EVENT_GAMES);
    add_event(server, out, "lobby");
}

void events_send_lobby(Server *server, Stream *stream) {
    add_lobby(server, streams_output(&server->loop.streams, stream));
}

void events_subscribe_game(Server *server, Stream *stream, uint64_t id) {
    Buffer *out = streams_output(&server->loop.streams, stream);
    HostedGame *live = game_list_find(&server->store.state.games, id), *fetched = NULL;
    if (live)
        streams_subscribe(&live->topic, stream);
    else
        server_store_fetch(&server->store, id, &fetched);
    const HostedGame *hosted = live ? live : fetched;
    if (hosted && hosted->status != HOSTED_CANCELLED) {
        events_write_game(server, hosted, &server->data);
        add_event(server, out, "game");
    } else {
        add_gone(server, out, id);
    }
    hosted_game_destroy(fetched);
}

void events_subscribe_player(Server *server, Stream *stream, ServerPlayer *player) {
    streams_subscribe(&player->topic, stream);
    add_player(server, streams_output(&server->loop.streams, stream), player);
}

double events_broadcast_lobby(Server *server) {
    Streams *streams = &server->loop.streams;
    if (server->lobby_changed && !streams->unvisited &&
        server->loop.now >= server->next_broadcast_at) {
        add_lobby(server, &server->events);
        streams_broadcast(streams, buffer_span(&server->events));
        server->events.length = 0;
        server->lobby_changed = false;
        server->next_broadcast_at =
            server->loop.now +
            fmax(least_broadcast_gap, (double)streams->count * broadcast_gap_per_stream);
    }
    return server->lobby_changed ? server->next_broadcast_at : INFINITY;
}
