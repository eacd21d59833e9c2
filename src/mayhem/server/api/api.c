/* The table of the routes in mayhem-ref-serve(1), and what their handlers share. */
#include "mayhem/server/api/api.h"

#include "base/hex.h"
#include "base/number.h"
#include "base/random.h"
#include "net/form.h"
#include "net/response.h"

const ApiRoute api_routes[] = {
    {"/api/games/*/actions", HTTP_POST, NEEDS_PLAYER | NEEDS_GAME, api_play_action},
    {"/api/games/*/join", HTTP_POST, NEEDS_PLAYER | NEEDS_GAME, api_join_game},
    {"/api/games/*/bots", HTTP_POST, NEEDS_PLAYER | NEEDS_GAME, api_add_bot},
    {"/api/games/*/bots/remove", HTTP_POST, NEEDS_PLAYER | NEEDS_GAME, api_remove_bot},
    {"/api/games/*/leave", HTTP_POST, NEEDS_PLAYER | NEEDS_GAME, api_leave_game},
    {"/api/games/*/rematch", HTTP_POST, NEEDS_PLAYER | NEEDS_GAME, api_offer_rematch},
    {"/api/games/*/invitation", HTTP_GET, NEEDS_PLAYER | NEEDS_GAME, api_show_invitation},
    {"/api/games/*/steps", HTTP_GET, NEEDS_GAME, api_show_steps},
    {"/api/games/*/log", HTTP_GET, NEEDS_GAME, api_show_log},
    {"/api/games/*", HTTP_GET, NEEDS_GAME, api_show_game},
    {"/api/games", HTTP_GET, 0, api_show_lobby},
    {"/api/games", HTTP_POST, NEEDS_PLAYER, api_open_game},
    {"/api/history", HTTP_GET, 0, api_show_history},
    {"/api/players/*", HTTP_GET, 0, api_show_player},
    {"/api/players", HTTP_POST, 0, api_register_player},
    {"/api/me/token", HTTP_POST, NEEDS_PLAYER, api_replace_token},
    {"/api/me", HTTP_GET, NEEDS_PLAYER, api_show_me},
    {"/api/stats", HTTP_GET, 0, api_show_stats},
    {"/api/events", HTTP_GET, 0, api_open_event_stream},
    {0},
};

const HttpRefusal api_not_seated = {HTTP_FORBIDDEN, "you have no seat in this game"};
const HttpRefusal api_damaged_game = {HTTP_SERVER_ERROR,
                                      "the server's record of this game is damaged"};
const HttpRefusal api_no_random_bytes = {HTTP_SERVER_ERROR,
                                         "the system has no random bytes for a secret"};

HttpRefusal api_answer_with(ApiCall *call, const char *type, const Buffer *body) {
    response_write(&call->connection->output, call->request,
                   (Response){HTTP_OK, type, NULL, buffer_span(body)});
    return HTTP_NO_REFUSAL;
}

HttpRefusal api_answer(ApiCall *call) {
    return api_answer_with(call, RESPONSE_JSON, &call->reply);
}

HttpRefusal api_answer_with_game(ApiCall *call, const HostedGame *hosted) {
    events_write_game(call->server, hosted, &call->reply);
    return api_answer(call);
}

HttpRefusal api_answer_with_change(ApiCall *call) {
    return api_answer_with(call, RESPONSE_JSON, &call->server->game_json);
}

ServerState *api_state(const ApiCall *call) {
    return &call->server->store.state;
}

bool api_find_field(ApiCall *call, const char *name, Span *value) {
    const HttpRequest *request = call->request;
    bool found = form_find(request->method == HTTP_POST ? request->body : request->query, name,
                           &call->field);
    *value = span_trim(buffer_span(&call->field));
    return found;
}

bool api_read_number(ApiCall *call, const char *name, uint64_t least, uint64_t most,
                     uint64_t *number) {
    Span value;
    return !api_find_field(call, name, &value) ||
           (number_read_unsigned(value, number) && *number >= least && *number <= most);
}

HttpRefusal api_check_seq(ApiCall *call) {
    uint64_t seq = hosted_game_seq(call->hosted);
    if (!api_read_number(call, "seq", 0, UINT64_MAX, &seq))
        return api_refuse(HTTP_BAD_REQUEST, "seq must be a whole number");
    return seq == hosted_game_seq(call->hosted)
               ? HTTP_NO_REFUSAL
               : api_refuse(HTTP_CONFLICT, "the game has moved on since that seq");
}

bool api_draw_secret(char *digits, size_t count) {
    uint8_t bytes[DIGEST_DIGITS / 2];
    bool drawn = random_from_system(bytes, count / 2);
    if (drawn)
        hex_write(digits, bytes, count / 2);
    return drawn;
}
