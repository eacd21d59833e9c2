/* The handlers of the routes in mayhem-ref-serve(1), and at the end the table that lists them. */
#include "mayhem/server/api.h"

#include "base/hex.h"
#include "base/number.h"
#include "base/random.h"
#include "mayhem/format/notation.h"
#include "mayhem/server/api_json.h"
#include "net/form.h"
#include "net/response.h"

#include <math.h>

enum {
    TOKEN_BYTES = 32,
    MOST_PLAYERS = 1000000,
    MOST_GAMES = 10000,
    MOST_GAMES_OF_ONE = 1000,
    MOST_WATCHED_GAMES = 64,
    MOST_WATCHED_PLAYERS = 16,
    LOBBY_GAMES = 1000
};

static const HttpRefusal not_seated = {HTTP_FORBIDDEN, "you have no seat in this game"};
static const HttpRefusal too_many_own_games = {HTTP_TOO_MANY_REQUESTS,
                                               "a player may be in 1000 unfinished games at most"};

static HttpRefusal refuse(HttpStatus status, const char *reason) {
    return (HttpRefusal){status, reason};
}

static HttpRefusal answer_with(ApiCall *call, const char *type, const Buffer *body) {
    response_write(&call->connection->output, call->request,
                   (Response){HTTP_OK, type, NULL, buffer_span(body)});
    return HTTP_NO_REFUSAL;
}

static HttpRefusal answer(ApiCall *call) {
    return answer_with(call, RESPONSE_JSON, &call->reply);
}

/* Replies with the changed game, reusing the JSON that was just written for its event streams. */
static HttpRefusal answer_with_change(ApiCall *call) {
    return answer_with(call, RESPONSE_JSON, &call->server->shown);
}

static ServerState *state_of(const ApiCall *call) {
    return &call->server->store.state;
}

/* Finds a form field in a POST's body or a GET's query. The value is valid until the next call. */
static bool find_field(ApiCall *call, const char *name, Span *value) {
    const HttpRequest *request = call->request;
    bool found = form_find(request->method == HTTP_POST ? request->body : request->query, name,
                           &call->field);
    *value = span_trim(buffer_span(&call->field));
    return found;
}

/* False if the field is present but not a number in the range. If it is absent, `number` is
 * kept. */
static bool read_number(ApiCall *call, const char *name, uint64_t least, uint64_t most,
                        uint64_t *number) {
    Span value;
    return !find_field(call, name, &value) ||
           (number_read_unsigned(value, number) && *number >= least && *number <= most);
}

static HttpRefusal register_player(ApiCall *call) {
    uint8_t bytes[TOKEN_BYTES];
    char digits[2 * TOKEN_BYTES];
    Span name, token = {digits, sizeof digits};
    find_field(call, "name", &name);
    const char *fault = players_check_name(name);
    if (fault)
        return refuse(HTTP_BAD_REQUEST, fault);
    if (state_of(call)->players.count >= MOST_PLAYERS)
        return refuse(HTTP_TOO_MANY_REQUESTS,
                      "the server has a million players, and takes no more");
    if (!random_from_system(bytes, sizeof bytes))
        return refuse(HTTP_SERVER_ERROR, "the system has no random bytes for a token");
    hex_write(digits, bytes, sizeof bytes);
    const ServerPlayer *player = players_find(&state_of(call)->players, name)
                                     ? NULL
                                     : change_register(call->server, name, token);
    if (!player)
        return refuse(HTTP_CONFLICT, "that name is taken");
    api_json_player(&call->reply, player, token);
    return answer(call);
}

static HttpRefusal show_me(ApiCall *call) {
    api_json_player(&call->reply, call->player, span_of(""));
    return answer(call);
}

static HttpRefusal show_player(ApiCall *call) {
    call->player =
        players_find(&state_of(call)->players, form_decode_segment(call->subject, &call->field));
    return call->player ? show_me(call) : refuse(HTTP_NOT_FOUND, "there is no player of that name");
}

static HttpRefusal show_stats(ApiCall *call) {
    api_json_stats(&call->reply, state_of(call));
    return answer(call);
}

static HttpRefusal show_lobby(ApiCall *call) {
    api_json_lobby(&call->reply, state_of(call), LOBBY_GAMES);
    return answer(call);
}

static HttpRefusal read_watched_games(ApiCall *call, uint64_t *ids, size_t *count) {
    for (Span rest = call->request->query; form_next(&rest, "game", &call->field); ++*count) {
        if (*count == MOST_WATCHED_GAMES)
            return refuse(HTTP_BAD_REQUEST, "a stream may watch 64 games at most");
        if (!number_read_unsigned(buffer_span(&call->field), &ids[*count]))
            return refuse(HTTP_BAD_REQUEST, "each game= takes one id, as in game=1&game=7");
    }
    return HTTP_NO_REFUSAL;
}

static HttpRefusal read_watched_players(ApiCall *call, ServerPlayer **players) {
    size_t count = 0;
    for (Span rest = call->request->query; form_next(&rest, "player", &call->field); count++) {
        if (count == MOST_WATCHED_PLAYERS)
            return refuse(HTTP_BAD_REQUEST, "a stream may watch 16 players at most");
        players[count] = players_find(&state_of(call)->players, buffer_span(&call->field));
    }
    return HTTP_NO_REFUSAL;
}

static HttpRefusal open_event_stream(ApiCall *call) {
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

static HttpRefusal open_game(ApiCall *call) {
    uint64_t players = LEAST_PLAYERS, rounds = HOSTED_MOST_ROUNDS;
    Span entry;
    if (!read_number(call, "players", LEAST_PLAYERS, SEATS, &players))
        return refuse(HTTP_BAD_REQUEST, "players must be 2, 3 or 4");
    if (!read_number(call, "rounds", 1, HOSTED_MOST_ROUNDS, &rounds))
        return refuse(HTTP_BAD_REQUEST, "rounds must be a whole number from 1 to 1000");
    if (find_field(call, "entry", &entry) && !span_is(entry, "forced") && !span_is(entry, "free"))
        return refuse(HTTP_BAD_REQUEST, "entry must be free or forced");
    if (call->player->games.count >= MOST_GAMES_OF_ONE)
        return too_many_own_games;
    if (state_of(call)->games.count >= MOST_GAMES)
        return refuse(HTTP_TOO_MANY_REQUESTS,
                      "the server has 10000 unfinished games; try again later");
    change_open(call->server,
                (MayhemRules){(uint8_t)players, span_is(entry, "forced"), (uint32_t)rounds},
                call->player);
    return answer_with_change(call);
}

static HttpRefusal give_free_seat(ApiCall *call, ServerPlayer *player) {
    if (call->hosted->status != HOSTED_WAITING)
        return refuse(HTTP_CONFLICT, "the game is full");
    change_seat(call->server, call->hosted, hosted_game_seat_of(call->hosted, NULL), player);
    return answer_with_change(call);
}

static HttpRefusal join_game(ApiCall *call) {
    if (hosted_game_seat_of(call->hosted, call->player) != NO_SEAT)
        return refuse(HTTP_CONFLICT, "you have a seat in this game already");
    return call->player->games.count < MOST_GAMES_OF_ONE ? give_free_seat(call, call->player)
                                                         : too_many_own_games;
}

static HttpRefusal refuse_unknown_bot(ApiCall *call, Span name) {
    buffer_add_string(&call->reply, "unknown bot; ");
    choices_advise(&call->reply, mayhem_strategy_choices, name);
    return refuse(HTTP_BAD_REQUEST, buffer_string(&call->reply));
}

static HttpRefusal add_bot(ApiCall *call) {
    Span name;
    find_field(call, "bot", &name);
    int index = choices_find(mayhem_strategy_choices, name);
    if (hosted_game_seat_of(call->hosted, call->player) == NO_SEAT)
        return not_seated;
    if (index < 0)
        return refuse_unknown_bot(call, name);
    ServerPlayer *bot = state_of(call)->players.all[index];
    /* The journal names a seat's player, so after a restart this seat would be the person's. */
    if (players_find(&state_of(call)->players, span_of(bot->name)) != bot)
        return refuse(HTTP_CONFLICT, "this bot cannot play here, because a person has its name");
    return give_free_seat(call, bot);
}

static int count_people(const HostedGame *hosted) {
    int count = 0;
    for (Seat seat = 0; seat < SEATS; seat++)
        count += hosted->seats[seat] && !hosted->seats[seat]->strategy;
    return count;
}

static HttpRefusal leave_game(ApiCall *call) {
    Seat seat = hosted_game_seat_of(call->hosted, call->player);
    if (seat == NO_SEAT)
        return not_seated;
    if (call->hosted->status != HOSTED_WAITING)
        return refuse(HTTP_CONFLICT,
                      "the game has started, so you cannot leave it; resign instead");
    if (count_people(call->hosted) > 1)
        change_seat(call->server, call->hosted, seat, NULL);
    else
        change_cancel(call->server, call->hosted);
    return answer_with_change(call);
}

static HttpRefusal refuse_by_rule(Refusal refusal) {
    bool is_untimely = refusal == REFUSAL_GAME_OVER || refusal == REFUSAL_ELIMINATED ||
                       refusal == REFUSAL_OUT_OF_ORDER;
    return refuse(is_untimely ? HTTP_CONFLICT : HTTP_UNPROCESSABLE_CONTENT,
                  refusal == REFUSAL_OUT_OF_ORDER ? "it is not your turn" : refusal_rule(refusal));
}

static HttpRefusal play_action(ApiCall *call) {
    HostedGame *hosted = call->hosted;
    GameStep step = {.seat = hosted_game_seat_of(hosted, call->player)};
    uint64_t seq = hosted_game_seq(hosted);
    Span word;
    if (step.seat == NO_SEAT)
        return not_seated;
    if (!find_field(call, "do", &word) || !notation_read_action(word, &step.action))
        return refuse(HTTP_BAD_REQUEST, "do must be end, resign, or " NOTATION_ADVICE);
    if (!read_number(call, "seq", 0, UINT64_MAX, &seq))
        return refuse(HTTP_BAD_REQUEST, "seq must be a whole number");
    if (seq != hosted_game_seq(hosted))
        return refuse(HTTP_CONFLICT, "the game has moved on since that seq");
    if (hosted->status != HOSTED_PLAYING)
        return refuse(HTTP_CONFLICT, hosted->status == HOSTED_OVER ? "the game is over"
                                                                   : "the game has not started");
    Refusal refusal = change_play(call->server, hosted, step);
    return refusal ? refuse_by_rule(refusal) : answer_with_change(call);
}

static HttpRefusal show_past(ApiCall *call) {
    const HostedGame *hosted = call->hosted;
    uint64_t seq = 0;
    if (hosted->status == HOSTED_WAITING ||
        !read_number(call, "at", hosted->seatings, hosted_game_seq(hosted), &seq))
        return refuse(HTTP_BAD_REQUEST, "at must be a number from the game's start_seq to its seq");
    HostedGame *past = hosted_game_rewound(hosted, (size_t)(seq - hosted->seatings));
    api_json_game(&call->reply, past, (TurnClock){call->server->settings.turn_time, NAN});
    hosted_game_destroy(past);
    return answer(call);
}

static HttpRefusal show_game(ApiCall *call) {
    Span at;
    if (find_field(call, "at", &at))
        return show_past(call);
    events_write_game(call->server, call->hosted, &call->reply);
    return answer(call);
}

static HttpRefusal show_log(ApiCall *call) {
    hosted_game_write_log(call->hosted, &call->reply);
    return answer_with(call, "text/plain; charset=utf-8", &call->reply);
}

const ApiRoute api_routes[] = {
    {"/api/games/*/actions", HTTP_POST, NEEDS_PLAYER | NEEDS_GAME, play_action},
    {"/api/games/*/join", HTTP_POST, NEEDS_PLAYER | NEEDS_GAME, join_game},
    {"/api/games/*/bots", HTTP_POST, NEEDS_PLAYER | NEEDS_GAME, add_bot},
    {"/api/games/*/leave", HTTP_POST, NEEDS_PLAYER | NEEDS_GAME, leave_game},
    {"/api/games/*/log", HTTP_GET, NEEDS_GAME, show_log},
    {"/api/games/*", HTTP_GET, NEEDS_GAME, show_game},
    {"/api/games", HTTP_GET, 0, show_lobby},
    {"/api/games", HTTP_POST, NEEDS_PLAYER, open_game},
    {"/api/players/*", HTTP_GET, 0, show_player},
    {"/api/players", HTTP_POST, 0, register_player},
    {"/api/me", HTTP_GET, NEEDS_PLAYER, show_me},
    {"/api/stats", HTTP_GET, 0, show_stats},
    {"/api/events", HTTP_GET, 0, open_event_stream},
    {0},
};
