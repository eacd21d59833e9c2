/* Each event carries the whole of its subject, so a client that misses some needs only the last.
 * That lets the lobby and totals, which go to everybody, be sent less often as streams grow many.
 */
#include "mayhem/server/api_json.h"
#include "mayhem/server/server.h"
#include "net/response.h"
#include "text/json_writer.h"

#include <inttypes.h>
#include <math.h>

enum { LOBBY_EVENT_GAMES = 20 };

static const double least_bulletin_gap = 0.1, bulletin_gap_per_stream = 0.0005;

void news_destroy(Server *server) {
    buffer_destroy(&server->shown);
    buffer_destroy(&server->data);
    buffer_destroy(&server->events);
}

void news_view_game(const Server *server, const Room *room, Buffer *out) {
    double left = room->status == ROOM_PLAYING ? room->turn_ends - server->loop.now : NAN;
    view_game(out, room, (ClockFace){server->settings.turn_time, left});
}

/* Makes an event of what was last written to the server's `data`. */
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

void news_of_game(Server *server, const Room *room) {
    server->shown.length = 0;
    news_view_game(server, room, &server->shown);
    response_event(&server->events, "game", buffer_span(&server->shown));
    if (room->status == ROOM_CANCELLED)
        add_gone(server, &server->events, room->id);
    publish(server, &room->topic);
}

static void add_player(Server *server, Buffer *out, const Player *player) {
    view_player(&server->data, player, span_of(""));
    add_event(server, out, "player");
}

void news_of_player(Server *server, const Player *player) {
    if (!player->topic.first)
        return;
    add_player(server, &server->events, player);
    publish(server, &player->topic);
}

static void add_bulletin(Server *server, Buffer *out) {
    view_stats(&server->data, &server->store.hall);
    add_event(server, out, "stats");
    view_lobby(&server->data, &server->store.hall, LOBBY_EVENT_GAMES);
    add_event(server, out, "lobby");
}

void news_greet(Server *server, Stream *stream) {
    add_bulletin(server, streams_output(&server->loop.streams, stream));
}

void news_follow_game(Server *server, Stream *stream, uint64_t id) {
    Buffer *out = streams_output(&server->loop.streams, stream);
    Room *live = room_list_find(&server->store.hall.rooms, id), *fetched = NULL;
    if (live)
        topic_follow(&live->topic, stream);
    else
        store_fetch(&server->store, id, &fetched);
    const Room *room = live ? live : fetched;
    if (room && room->status != ROOM_CANCELLED) {
        news_view_game(server, room, &server->data);
        add_event(server, out, "game");
    } else {
        add_gone(server, out, id);
    }
    room_destroy(fetched);
}

void news_follow_player(Server *server, Stream *stream, Player *player) {
    topic_follow(&player->topic, stream);
    add_player(server, streams_output(&server->loop.streams, stream), player);
}

double news_broadcast(Server *server) {
    Streams *streams = &server->loop.streams;
    if (server->lobby_changed && !streams->unvisited && server->loop.now >= server->bulletin_at) {
        add_bulletin(server, &server->events);
        streams_broadcast(streams, buffer_span(&server->events));
        server->events.length = 0;
        server->lobby_changed = false;
        server->bulletin_at =
            server->loop.now +
            fmax(least_bulletin_gap, (double)streams->count * bulletin_gap_per_stream);
    }
    return server->lobby_changed ? server->bulletin_at : INFINITY;
}
