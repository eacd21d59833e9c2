/* The routes that show what is going on: the totals, the lobby and the event streams. */
#include "base/number.h"
#include "mayhem/server/api/api.h"
#include "mayhem/server/api/json.h"
#include "net/form.h"

enum { MOST_WATCHED_GAMES = 64, MOST_WATCHED_PLAYERS = 16, LOBBY_GAMES = 1000 };

HttpRefusal api_show_stats(ApiCall *call) {
    api_json_stats(&call->reply, api_state(call));
    return api_answer(call);
}

HttpRefusal api_show_lobby(ApiCall *call) {
    api_json_lobby(&call->reply, api_state(call), LOBBY_GAMES);
    return api_answer(call);
}

static HttpRefusal read_watched_games(ApiCall *call, uint64_t *ids, size_t *count) {
    for (Span rest = call->request->query; form_next(&rest, "game", &call->field); ++*count) {
        if (*count == MOST_WATCHED_GAMES)
            return api_refuse(HTTP_BAD_REQUEST, "a stream may watch 64 games at most");
        if (!number_read_unsigned(buffer_span(&call->field), &ids[*count]))
            return api_refuse(HTTP_BAD_REQUEST, "each game= takes one id, as in game=1&game=7");
    }
    return HTTP_NO_REFUSAL;
}

static HttpRefusal read_watched_players(ApiCall *call, ServerPlayer **players) {
    size_t count = 0;
    for (Span rest = call->request->query; form_next(&rest, "player", &call->field); count++) {
        if (count == MOST_WATCHED_PLAYERS)
            return api_refuse(HTTP_BAD_REQUEST, "a stream may watch 16 players at most");
        players[count] = players_find(&api_state(call)->players, buffer_span(&call->field));
    }
    return HTTP_NO_REFUSAL;
}

HttpRefusal api_open_event_stream(ApiCall *call) {
    uint64_t ids[MOST_WATCHED_GAMES];
    size_t id_count = 0;
    ServerPlayer *players[MOST_WATCHED_PLAYERS] = {0};
    HttpRefusal refusal = read_watched_games(call, ids, &id_count);
    if (!refusal.reason)
        refusal = read_watched_players(call, players);
    Stream *stream = refusal.reason
                         ? NULL
                         : loop_open_stream(&call->server->loop, call->connection, call->request);
    if (!stream)
        return refusal;
    events_send_lobby(call->server, stream);
    for (size_t at = 0; at < MOST_WATCHED_PLAYERS; at++)
        if (players[at])
            events_subscribe_player(call->server, stream, players[at]);
    for (size_t at = 0; at < id_count; at++)
        events_subscribe_game(call->server, stream, ids[at]);
    return HTTP_NO_REFUSAL;
}
