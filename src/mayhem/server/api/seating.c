/* The routes that open a game and fill its seats. Anybody may join a public game, a private one
 * needs its invitation, and the seats of a rematch are kept for the players of the earlier game. */
#include "mayhem/format/notation.h"
#include "mayhem/server/api/api.h"
#include "net/form.h"
#include "text/json_writer.h"

enum { MOST_GAMES = 10000, MOST_GAMES_OF_ONE = 1000, INVITATION_DIGITS = 20 };

/* Whoever opens a private game sits here and is its host. The game is cancelled if they leave. */
enum { HOST_SEAT = SOUTH };

static const HttpRefusal game_full = {HTTP_CONFLICT, "the game is full"};
static const HttpRefusal too_many_own_games = {HTTP_TOO_MANY_REQUESTS,
                                               "a player may be in 1000 unfinished games at most"};

static HttpRefusal open_if_room(ApiCall *call, MayhemRules rules, const GameOpening *opening,
                                ServerPlayer *const seats[SEATS]) {
    if (call->player->games.count >= MOST_GAMES_OF_ONE)
        return too_many_own_games;
    if (api_state(call)->games.count >= MOST_GAMES)
        return api_refuse(HTTP_TOO_MANY_REQUESTS,
                          "the server has 10000 unfinished games; try again later");
    change_open(call->server, rules, opening, seats);
    return api_answer_with_change(call);
}

static HttpRefusal find_bot(ApiCall *call, Span name, ServerPlayer **bot) {
    const PlayerTable *players = &api_state(call)->players;
    int index = choices_find(mayhem_strategy_choices, name);
    if (index < 0) {
        buffer_add_string(&call->reply, "unknown bot; ");
        choices_advise(&call->reply, mayhem_strategy_choices, name);
        return api_refuse(HTTP_BAD_REQUEST, buffer_string(&call->reply));
    }
    *bot = players->all[index];
    /* The journal names a seat's player, so after a restart this seat would be the person's. */
    return players_find(players, span_of((*bot)->name)) == *bot
               ? HTTP_NO_REFUSAL
               : api_refuse(HTTP_CONFLICT,
                            "this bot cannot play here, because a person has its name");
}

static HttpRefusal read_rules(ApiCall *call, MayhemRules *rules) {
    uint64_t players = LEAST_PLAYERS, rounds = HOSTED_MOST_ROUNDS;
    Span entry;
    if (!api_read_number(call, "players", LEAST_PLAYERS, SEATS, &players))
        return api_refuse(HTTP_BAD_REQUEST, "players must be 2, 3 or 4");
    if (!api_read_number(call, "rounds", 1, HOSTED_MOST_ROUNDS, &rounds))
        return api_refuse(HTTP_BAD_REQUEST, "rounds must be a whole number from 1 to 1000");
    if (api_find_field(call, "entry", &entry) && !span_is(entry, "forced") &&
        !span_is(entry, "free"))
        return api_refuse(HTTP_BAD_REQUEST, "entry must be free or forced");
    *rules = (MayhemRules){(uint8_t)players, span_is(entry, "forced"), (uint32_t)rounds};
    return HTTP_NO_REFUSAL;
}

static HttpRefusal read_opening(ApiCall *call, GameOpening *opening) {
    Span value;
    if (api_find_field(call, "request", &value) && !hosted_game_read_code(value, &opening->request))
        return api_refuse(HTTP_BAD_REQUEST, "request must be 1 to 32 letters and digits");
    if (!api_find_field(call, "private", &value) || span_is(value, "false"))
        return HTTP_NO_REFUSAL;
    if (!span_is(value, "true"))
        return api_refuse(HTTP_BAD_REQUEST, "private must be true or false");
    return api_draw_secret(opening->invitation.text, INVITATION_DIGITS) ? HTTP_NO_REFUSAL
                                                                        : api_no_random_bytes;
}

static HttpRefusal read_bots(ApiCall *call, MayhemRules rules, ServerPlayer *seats[SEATS]) {
    HttpRefusal refusal = HTTP_NO_REFUSAL;
    Span rest = call->request->body;
    for (Seat seat = HOST_SEAT + 1; !refusal.reason && form_next(&rest, "bot", &call->field);
         seat++)
        refusal = seat < rules.players
                      ? find_bot(call, buffer_span(&call->field), &seats[seat])
                      : api_refuse(HTTP_BAD_REQUEST, "there are more bots than free seats");
    return refusal;
}

static const HostedGame *find_requested(const ServerPlayer *player, const GameCode *request) {
    for (size_t at = 0; request->text[0] && at < player->games.count; at++) {
        const HostedGame *hosted = player->games.all[at];
        if (hosted->seats[HOST_SEAT] == player &&
            strcmp(hosted->opening.request.text, request->text) == 0)
            return hosted;
    }
    return NULL;
}

HttpRefusal api_open_game(ApiCall *call) {
    MayhemRules rules = {0};
    GameOpening opening = {0};
    ServerPlayer *seats[SEATS] = {[HOST_SEAT] = call->player};
    HttpRefusal refusal = read_rules(call, &rules);
    if (!refusal.reason)
        refusal = read_opening(call, &opening);
    if (!refusal.reason)
        refusal = read_bots(call, rules, seats);
    if (refusal.reason)
        return refusal;
    const HostedGame *opened = find_requested(call->player, &opening.request);
    return opened ? api_answer_with_game(call, opened) : open_if_room(call, rules, &opening, seats);
}

static HttpRefusal take_seat(ApiCall *call, HostedGame *hosted, Seat seat) {
    if (call->player->games.count >= MOST_GAMES_OF_ONE)
        return too_many_own_games;
    change_seat(call->server, hosted, seat, call->player);
    return api_answer_with_change(call);
}

/* Digests are compared, so that the time taken says nothing about the secret. */
static bool has_invitation(ApiCall *call) {
    Span given, expected = span_of(call->hosted->opening.invitation.text);
    api_find_field(call, "invitation", &given);
    TokenDigest first = players_digest_token(given), second = players_digest_token(expected);
    return expected.length && memcmp(first.digits, second.digits, DIGEST_DIGITS) == 0;
}

HttpRefusal api_join_game(ApiCall *call) {
    HostedGame *hosted = call->hosted;
    Seat kept = hosted_game_seat_kept_for(hosted, call->player);
    if (hosted_game_seat_of(hosted, call->player) != NO_SEAT)
        return api_refuse(HTTP_CONFLICT, "you have a seat in this game already");
    if (hosted->status != HOSTED_WAITING)
        return game_full;
    if (kept == NO_SEAT && !hosted_game_is_public(hosted) && !has_invitation(call))
        return api_refuse(HTTP_FORBIDDEN, "only those who were invited can join this game");
    return take_seat(call, hosted, kept == NO_SEAT ? hosted_game_seat_of(hosted, NULL) : kept);
}

HttpRefusal api_show_invitation(ApiCall *call) {
    const char *invitation = call->hosted->opening.invitation.text;
    if (hosted_game_seat_of(call->hosted, call->player) == NO_SEAT)
        return api_not_seated;
    json_open(&call->reply, NULL, '{');
    json_add_word(&call->reply, "invitation", invitation[0] ? invitation : NULL);
    json_close_line(&call->reply, '}');
    return api_answer(call);
}

static HttpRefusal check_may_change_bots(ApiCall *call) {
    const HostedGame *hosted = call->hosted;
    Seat seat = hosted_game_seat_of(hosted, call->player);
    if (seat == NO_SEAT)
        return api_not_seated;
    if (hosted->opening.rematch_of)
        return api_refuse(HTTP_FORBIDDEN, "a rematch keeps the players of the earlier game");
    if (!hosted_game_is_public(hosted) && seat != HOST_SEAT)
        return api_refuse(HTTP_FORBIDDEN, "only the host adds and removes bots in this game");
    return api_check_seq(call);
}

HttpRefusal api_add_bot(ApiCall *call) {
    ServerPlayer *bot = NULL;
    Span name;
    HttpRefusal refusal = check_may_change_bots(call);
    api_find_field(call, "bot", &name);
    if (refusal.reason || (refusal = find_bot(call, name, &bot)).reason)
        return refusal;
    if (call->hosted->status != HOSTED_WAITING)
        return game_full;
    change_seat(call->server, call->hosted, hosted_game_seat_of(call->hosted, NULL), bot);
    return api_answer_with_change(call);
}

HttpRefusal api_remove_bot(ApiCall *call) {
    HostedGame *hosted = call->hosted;
    Span word;
    Seat seat;
    HttpRefusal refusal = check_may_change_bots(call);
    if (refusal.reason)
        return refusal;
    if (!api_find_field(call, "seat", &word) || !notation_read_seat(word, &seat))
        return api_refuse(HTTP_BAD_REQUEST, "seat must be south, north, west or east");
    if (hosted->status != HOSTED_WAITING)
        return api_refuse(HTTP_CONFLICT, "the game has started");
    if (!hosted->seats[seat] || !hosted->seats[seat]->strategy)
        return api_refuse(HTTP_CONFLICT, "no bot has that seat");
    change_seat(call->server, hosted, seat, NULL);
    return api_answer_with_change(call);
}

static bool can_go_on_without(const HostedGame *hosted, Seat seat) {
    if (hosted_game_is_public(hosted))
        return seats_count(hosted_game_people(hosted)) > 1;
    return !hosted->opening.rematch_of && seat != HOST_SEAT;
}

HttpRefusal api_leave_game(ApiCall *call) {
    Seat seat = hosted_game_seat_of(call->hosted, call->player);
    if (seat == NO_SEAT && hosted_game_seat_kept_for(call->hosted, call->player) == NO_SEAT)
        return api_not_seated;
    if (call->hosted->status != HOSTED_WAITING)
        return api_refuse(HTTP_CONFLICT,
                          "the game has started, so you cannot leave it; resign instead");
    if (can_go_on_without(call->hosted, seat))
        change_seat(call->server, call->hosted, seat, NULL);
    else
        change_cancel(call->server, call->hosted);
    return api_answer_with_change(call);
}

static HostedGame *find_rematch(const GameList *games, uint64_t id) {
    for (size_t at = 0; at < games->count; at++)
        if (games->all[at]->opening.rematch_of == id)
            return games->all[at];
    return NULL;
}

static HttpRefusal open_rematch(ApiCall *call) {
    const HostedGame *earlier = call->hosted;
    GameOpening opening = {.rematch_of = earlier->id};
    ServerPlayer *seats[SEATS] = {0};
    for (Seat seat = 0; seat < earlier->game.rules.players; seat++) {
        ServerPlayer *player = earlier->seats[seat];
        (player->strategy || player == call->player ? seats : opening.invited)[seat] = player;
    }
    return open_if_room(call, earlier->game.rules, &opening, seats);
}

/* The first player to ask opens the rematch, and for the others the same request accepts it. */
HttpRefusal api_offer_rematch(ApiCall *call) {
    if (hosted_game_seat_of(call->hosted, call->player) == NO_SEAT)
        return api_not_seated;
    if (call->hosted->status != HOSTED_OVER)
        return api_refuse(HTTP_CONFLICT, "the game is not over yet");
    HostedGame *rematch = find_rematch(&call->player->games, call->hosted->id);
    if (rematch)
        return api_answer_with_game(call, rematch);
    rematch = find_rematch(&call->player->offers, call->hosted->id);
    return rematch ? take_seat(call, rematch, hosted_game_seat_kept_for(rematch, call->player))
                   : open_rematch(call);
}
