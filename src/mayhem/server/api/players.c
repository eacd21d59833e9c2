/* The routes that register players and show them. */
#include "mayhem/server/api/api.h"
#include "mayhem/server/api/json.h"
#include "mayhem/server/state/player_name.h"
#include "net/form.h"
#include "text/json_writer.h"

/* A replaced token takes up memory until the next start, so tokens have a limit of their own. */
enum { MOST_PLAYERS = 1000000, MOST_TOKENS = 2000000, HISTORY_GAMES = 20 };

static const HttpRefusal no_player = {HTTP_NOT_FOUND, "there is no player of that name"};
static const HttpRefusal token_in_use = {HTTP_CONFLICT,
                                         "that token cannot be used; choose another"};

/* A client that chooses the token itself still has it if the reply is lost. */
static HttpRefusal read_or_draw_token(ApiCall *call, char digits[DIGEST_DIGITS]) {
    Span given;
    if (!api_find_field(call, "token", &given))
        return api_draw_secret(digits, DIGEST_DIGITS) ? HTTP_NO_REFUSAL : api_no_random_bytes;
    if (!players_is_token(given))
        return api_refuse(HTTP_BAD_REQUEST, "token must be 64 hexadecimal digits");
    memcpy(digits, given.text, DIGEST_DIGITS);
    return HTTP_NO_REFUSAL;
}

static HttpRefusal answer_with_player(ApiCall *call, Span token) {
    api_json_player(&call->reply, call->player, token);
    return api_answer(call);
}

static HttpRefusal check_registration(const PlayerTable *players, Span name) {
    const char *fault = player_name_check_stored(name);
    if (!fault && players_name_is_taken(players, name))
        return api_refuse(HTTP_CONFLICT, "that name is taken");
    if (fault || (fault = player_name_check_new(name)))
        return api_refuse(HTTP_BAD_REQUEST, fault);
    return players->count < MOST_PLAYERS
               ? HTTP_NO_REFUSAL
               : api_refuse(HTTP_TOO_MANY_REQUESTS,
                            "the server has a million players, and takes no more");
}

HttpRefusal api_register_player(ApiCall *call) {
    const PlayerTable *players = &api_state(call)->players;
    char digits[DIGEST_DIGITS];
    Span name, token = {digits, sizeof digits};
    HttpRefusal refusal = read_or_draw_token(call, digits);
    if (refusal.reason)
        return refusal;
    api_find_field(call, "name", &name);
    call->player = players_find_token(players, token);
    bool is_repeat = call->player && call->player == players_find(players, name);
    if (is_repeat)
        return answer_with_player(call, token);
    if ((refusal = check_registration(players, name)).reason)
        return refusal;
    call->player = change_register(call->server, name, token);
    return call->player ? answer_with_player(call, token) : token_in_use;
}

HttpRefusal api_replace_token(ApiCall *call) {
    char digits[DIGEST_DIGITS];
    Span token = {digits, sizeof digits};
    HttpRefusal refusal = read_or_draw_token(call, digits);
    if (refusal.reason)
        return refusal;
    if (api_state(call)->players.digests.count >= MOST_TOKENS)
        return api_refuse(HTTP_TOO_MANY_REQUESTS, "the server has replaced too many tokens");
    return change_token(call->server, call->player, token) ? answer_with_player(call, token)
                                                           : token_in_use;
}

HttpRefusal api_show_me(ApiCall *call) {
    return answer_with_player(call, span_of(""));
}

HttpRefusal api_show_player(ApiCall *call) {
    Span name = form_decode_segment(call->subject, &call->field);
    call->player = players_find(&api_state(call)->players, name);
    return call->player ? api_show_me(call) : no_player;
}

/* Lists one of the player's finished games, and changes `id` to the one that they finished before
 * it. */
static HttpRefusal list_finished(ApiCall *call, uint64_t *id) {
    HostedGame *hosted;
    if (!server_store_find(&call->server->store, *id, &hosted))
        return api_damaged_game;
    Seat seat = hosted && hosted->status == HOSTED_OVER ? hosted_game_seat_of(hosted, call->player)
                                                        : NO_SEAT;
    if (seat != NO_SEAT) {
        api_json_summary(&call->reply, hosted);
        *id = hosted->previous[seat];
    }
    server_store_release(&call->server->store, hosted);
    return seat != NO_SEAT
               ? HTTP_NO_REFUSAL
               : api_refuse(HTTP_BAD_REQUEST, "from must be a game that this player has finished");
}

/* The name is a field, because nginx would turn a %2F in the path into a slash. */
HttpRefusal api_show_history(ApiCall *call) {
    Span name;
    api_find_field(call, "player", &name);
    if (!(call->player = players_find(&api_state(call)->players, name)))
        return no_player;
    uint64_t id = call->player->recent[0].id;
    if (!api_read_number(call, "from", 1, UINT64_MAX, &id))
        return api_refuse(HTTP_BAD_REQUEST, "from must be the id of a game");
    json_open(&call->reply, NULL, '{');
    json_open(&call->reply, "games", '[');
    for (int listed = 0; id && listed < HISTORY_GAMES; listed++) {
        HttpRefusal refusal = list_finished(call, &id);
        if (refusal.reason)
            return refusal;
    }
    json_close(&call->reply, ']');
    api_json_count_or_null(&call->reply, "next", id);
    json_close_line(&call->reply, '}');
    return api_answer(call);
}
