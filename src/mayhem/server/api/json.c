#include "mayhem/server/api/json.h"

#include "mayhem/format/notation.h"
#include "mayhem/rules/legal.h"
#include "text/json_writer.h"

#include <math.h>

enum { LAST_STEPS = 8, PLAYER_GAMES_SHOWN = 100 };

static const char *const status_names[] = {"waiting", "playing", "over", "over"};
static const char *const outcome_names[] = {"playing", "won", "lost", "drawn"};
static const char *const fight_names[] = {NULL, "win", "lose", "both"};

/* Writes seconds to the millisecond, without trailing zeros. */
static void put_seconds(Buffer *out, const char *key, double seconds) {
    uint64_t milliseconds = (uint64_t)(fmax(seconds, 0) * 1000 + 0.5), rest = milliseconds % 1000;
    json_begin_value(out, key);
    buffer_add_count(out, milliseconds / 1000);
    if (rest)
        buffer_add_byte(out, '.');
    for (uint64_t unit = 100; rest; rest %= unit, unit /= 10)
        buffer_add_count(out, rest / unit);
    json_end_value(out);
}

static void put_kind(Buffer *out, MonsterKind kind) {
    json_add_word(out, "kind", (const char[]){kind_letter(kind), '\0'});
}

static void put_monster(Buffer *out, const char *key, Seat seat, MonsterKind kind) {
    json_open(out, key, '{');
    json_add_word(out, "seat", mayhem_seat_names[seat]);
    put_kind(out, kind);
    json_close(out, '}');
}

void api_json_count_or_null(Buffer *out, const char *key, uint64_t count) {
    if (count)
        json_add_count(out, key, count);
    else
        json_add_word(out, key, NULL);
}

static void put_names(Buffer *out, const char *key, ServerPlayer *const players[SEATS]) {
    json_open(out, key, '{');
    for (Seat seat = 0; seat < SEATS; seat++)
        if (players[seat])
            json_add_text(out, mayhem_seat_names[seat], span_of(players[seat]->name));
    json_close(out, '}');
}

static void open_summary(Buffer *out, const HostedGame *hosted) {
    json_open(out, NULL, '{');
    json_add_count(out, "id", hosted->id);
    json_add_word(out, "status", status_names[hosted->status]);
    json_add_count(out, "players", hosted->game.rules.players);
    put_names(out, "seats", hosted->seats);
}

static void put_bots(Buffer *out, const HostedGame *hosted) {
    json_open(out, "bots", '[');
    for (Seat seat = 0; seat < SEATS; seat++)
        if (hosted->seats[seat] && hosted->seats[seat]->strategy)
            json_add_word(out, NULL, mayhem_seat_names[seat]);
    json_close(out, ']');
}

static void put_rules(Buffer *out, MayhemRules rules) {
    json_add_count(out, "rounds", rules.rounds);
    json_add_word(out, "entry", rules.entry_forced ? "forced" : "free");
}

static void put_outcomes(Buffer *out, const ServerPlayer *player) {
    for (Outcome outcome = OUTCOME_WON; outcome <= OUTCOME_DRAWN; outcome++)
        json_add_count(out, outcome_names[outcome], player->outcomes[outcome]);
}

/* The keys with which both a game and its summary end. */
static void put_records_and_origin(Buffer *out, const HostedGame *hosted) {
    json_open(out, "records", '{');
    for (Seat seat = 0; seat < SEATS; seat++)
        if (hosted->seats[seat]) {
            json_open(out, mayhem_seat_names[seat], '{');
            put_outcomes(out, hosted->seats[seat]);
            json_close(out, '}');
        }
    json_close(out, '}');
    json_add_bool(out, "private", !hosted_game_is_public(hosted));
    api_json_count_or_null(out, "rematch_of", hosted->opening.rematch_of);
    put_names(out, "invited", hosted->opening.invited);
    api_json_count_or_null(out, "ended", hosted->ended);
}

static void put_order(Buffer *out, const HostedGame *hosted) {
    const MayhemGame *game = &hosted->game;
    json_open(out, "order", '[');
    for (SeatSet left = hosted->status == HOSTED_PLAYING ? game->remaining : 0; left;) {
        Seat next = seats_first(left);
        for (Seat seat = next; seat < SEATS; seat++)
            if (seats_have(left, seat) && game->priority[seat] < game->priority[next])
                next = seat;
        json_add_word(out, NULL, mayhem_seat_names[next]);
        left &= ~seat_bit(next);
    }
    json_close(out, ']');
}

static void put_progress(Buffer *out, const HostedGame *hosted, TurnClock clock) {
    bool started = hosted->status == HOSTED_PLAYING || hosted->status == HOSTED_OVER;
    json_add_count(out, "seq", hosted_game_seq(hosted));
    if (started)
        json_add_count(out, "start_seq", hosted->seatings);
    else
        json_add_word(out, "start_seq", NULL);
    json_add_count(out, "round",
                   !started                        ? 0
                   : hosted->status == HOSTED_OVER ? mayhem_rounds_begun(&hosted->game)
                                                   : hosted->game.round);
    put_rules(out, hosted->game.rules);
    json_add_word(out, "turn", mayhem_seat_names[hosted->turn]);
    put_order(out, hosted);
    if (isnan(clock.left))
        json_add_word(out, "clock", NULL);
    else
        put_seconds(out, "clock", clock.left);
    put_seconds(out, "turn_time", clock.turn_time);
}

static const char *why_out(const HostedGame *hosted, Seat seat) {
    return seats_have(hosted->timed_out, seat)  ? "timeout"
           : seats_have(hosted->resigned, seat) ? "resign"
                                                : "losses";
}

static void put_result(Buffer *out, const HostedGame *hosted) {
    const MayhemGame *game = &hosted->game;
    json_open(out, "out", '{');
    for (Seat seat = 0; seat < game->rules.players; seat++)
        if (!seats_have(game->remaining, seat))
            json_add_word(out, mayhem_seat_names[seat], why_out(hosted, seat));
    json_close(out, '}');
    json_add_word(out, "result",
                  hosted->status == HOSTED_CANCELLED ? "cancelled"
                  : hosted->status == HOSTED_OVER    ? mayhem_result_names[game->result]
                                                     : NULL);
    json_add_word(out, "winner", mayhem_seat_names[mayhem_winner(game)]);
}

static void put_score(Buffer *out, const HostedGame *hosted) {
    const MayhemGame *game = &hosted->game;
    json_open(out, "lost", '{');
    for (Seat seat = 0; seat < game->rules.players; seat++)
        json_add_count(out, mayhem_seat_names[seat], game->lost[seat]);
    json_close(out, '}');
    json_add_count(out, "loss_limit", FATAL_LOSSES);
    put_result(out, hosted);
}

static void put_board(Buffer *out, const MayhemGame *game) {
    json_open(out, "board", '{');
    for (SquareSet left = mayhem_occupied(game); squares_any(left);) {
        GridSquare square = squares_take(&left);
        json_begin_word(out, NULL);
        notation_write_square(out, square);
        json_end_word(out);
        json_make_key(out);
        put_monster(out, NULL, mayhem_owner(game, square), mayhem_kind(game, square));
    }
    json_close(out, '}');
}

static void put_action(Buffer *out, Action action) {
    json_begin_word(out, NULL);
    notation_write_action(out, action);
    json_end_word(out);
}

static void put_choices(Buffer *out, const HostedGame *hosted) {
    Action legal[MOST_LEGAL_ACTIONS];
    size_t count =
        hosted->turn == NO_SEAT ? 0 : mayhem_legal_actions(&hosted->game, hosted->turn, legal);
    SquareSet occupied = mayhem_occupied(&hosted->game);
    json_open(out, "legal", '[');
    for (size_t at = 0; at < count; at++)
        put_action(out, legal[at]);
    json_close(out, ']');
    json_open(out, "fights", '{');
    for (size_t at = 0; at < count; at++)
        if (legal[at].type != ACTION_END && squares_have(occupied, legal[at].to)) {
            put_action(out, legal[at]);
            json_make_key(out);
            json_add_word(out, NULL, fight_names[mayhem_fight(&hosted->game, legal[at])]);
        }
    json_close(out, '}');
}

static void put_step(Buffer *out, GameStep step, uint64_t seq) {
    json_open(out, NULL, '{');
    json_add_count(out, "seq", seq);
    json_add_word(out, "seat", mayhem_seat_names[step.seat]);
    json_begin_word(out, "do");
    hosted_game_write_step(out, step);
    json_end_word(out);
    if (step.kind != NO_KIND)
        put_kind(out, step.kind);
    if (step.defender != NO_SEAT) {
        json_add_word(out, "fight", fight_names[step.fight]);
        put_monster(out, "defender", step.defender, step.defender_kind);
    }
    json_add_count(out, "round", step.round);
    json_close(out, '}');
}

static void put_steps(Buffer *out, const char *key, const HostedGame *hosted, size_t first,
                      size_t most) {
    json_open(out, key, '[');
    for (size_t at = first; at < hosted->step_count && at - first < most; at++)
        put_step(out, hosted->steps[at], hosted->seatings + at + 1);
    json_close(out, ']');
}

void api_json_steps(Buffer *out, const HostedGame *hosted, size_t first, size_t most) {
    json_open(out, NULL, '{');
    put_steps(out, "steps", hosted, first, most);
    json_close_line(out, '}');
}

void api_json_game(Buffer *out, const HostedGame *hosted, TurnClock clock) {
    open_summary(out, hosted);
    put_bots(out, hosted);
    put_progress(out, hosted, clock);
    put_score(out, hosted);
    put_board(out, &hosted->game);
    put_choices(out, hosted);
    put_steps(out, "last", hosted,
              hosted->step_count > LAST_STEPS ? hosted->step_count - LAST_STEPS : 0, LAST_STEPS);
    put_records_and_origin(out, hosted);
    json_close_line(out, '}');
}

static uint64_t count_games(const GameList *games, HostedStatus status) {
    uint64_t count = 0;
    for (size_t at = 0; at < games->count; at++)
        count += games->all[at]->status == status;
    return count;
}

void api_json_stats(Buffer *out, const ServerState *state) {
    json_open(out, NULL, '{');
    json_add_count(out, "games_played", state->games_played);
    json_add_count(out, "games_waiting", count_games(&state->games, HOSTED_WAITING));
    json_add_count(out, "games_playing", count_games(&state->games, HOSTED_PLAYING));
    json_close_line(out, '}');
}

void api_json_summary(Buffer *out, const HostedGame *hosted) {
    open_summary(out, hosted);
    put_bots(out, hosted);
    put_rules(out, hosted->game.rules);
    put_result(out, hosted);
    put_records_and_origin(out, hosted);
    json_close(out, '}');
}

/* Returns how many such games there are, listed or not. */
static size_t put_public_games(Buffer *out, const GameList *games, HostedStatus status,
                               size_t most) {
    size_t count = 0;
    for (size_t at = games->count; at--;)
        if (games->all[at]->status == status && hosted_game_is_public(games->all[at]) &&
            count++ < most)
            api_json_summary(out, games->all[at]);
    return count;
}

void api_json_lobby(Buffer *out, const ServerState *state, size_t most) {
    json_open(out, NULL, '{');
    json_open(out, "games", '[');
    size_t waiting = put_public_games(out, &state->games, HOSTED_WAITING, most);
    size_t playing = put_public_games(out, &state->games, HOSTED_PLAYING, most);
    json_close(out, ']');
    json_add_count(out, "waiting", waiting);
    json_add_count(out, "playing", playing);
    json_close_line(out, '}');
}

static void put_newest(Buffer *out, const char *key, const GameList *games) {
    json_open(out, key, '[');
    for (size_t shown = 0; shown < games->count && shown < PLAYER_GAMES_SHOWN; shown++)
        api_json_summary(out, games->all[games->count - 1 - shown]);
    json_close(out, ']');
}

void api_json_player(Buffer *out, const ServerPlayer *player, Span token) {
    json_open(out, NULL, '{');
    json_add_text(out, "name", span_of(player->name));
    if (token.length)
        json_add_text(out, "token", token);
    put_outcomes(out, player);
    put_newest(out, "games", &player->games);
    json_open(out, "recent", '[');
    for (size_t at = 0; at < player->recent_count; at++) {
        json_open(out, NULL, '{');
        json_add_count(out, "id", player->recent[at].id);
        json_add_word(out, "result", outcome_names[player->recent[at].outcome]);
        json_close(out, '}');
    }
    json_close(out, ']');
    put_newest(out, "offers", &player->offers);
    json_add_count(out, "unfinished", player->games.count);
    json_close_line(out, '}');
}
