#include "mayhem/server/api_json.h"

#include "mayhem/format/notation.h"
#include "mayhem/rules/legal.h"
#include "text/json_writer.h"

#include <math.h>

enum { LAST_STEPS = 8, PLAYER_GAMES_SHOWN = 100 };

static const char *const status_names[] = {"waiting", "playing", "over", "over"};
static const char *const fight_names[] = {NULL, "win", "lose", "both"};

/* To the millisecond, without trailing zeros. */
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

static void put_kind(Buffer *out, Kind kind) {
    json_add_word(out, "kind", (const char[]){kind_letter(kind), '\0'});
}

static void put_monster(Buffer *out, const char *key, Seat seat, Kind kind) {
    json_open(out, key, '{');
    json_add_word(out, "seat", seat_names[seat]);
    put_kind(out, kind);
    json_close(out, '}');
}

static void open_summary(Buffer *out, const Room *room) {
    json_open(out, NULL, '{');
    json_add_count(out, "id", room->id);
    json_add_word(out, "status", status_names[room->status]);
    json_add_count(out, "players", room->game.rules.players);
    json_open(out, "seats", '{');
    for (Seat seat = 0; seat < SEATS; seat++)
        if (room->seats[seat])
            json_add_text(out, seat_names[seat], span_of(room->seats[seat]->name));
    json_close(out, '}');
}

static void put_order(Buffer *out, const Room *room) {
    const Game *game = &room->game;
    json_open(out, "order", '[');
    for (SeatSet left = room->status == ROOM_PLAYING ? game->remaining : 0; left;) {
        Seat next = seats_first(left);
        for (Seat seat = next; seat < SEATS; seat++)
            if (seats_have(left, seat) && game->priority[seat] < game->priority[next])
                next = seat;
        json_add_word(out, NULL, seat_names[next]);
        left &= ~seat_bit(next);
    }
    json_close(out, ']');
}

static void put_progress(Buffer *out, const Room *room, ClockFace clock) {
    bool started = room->status == ROOM_PLAYING || room->status == ROOM_OVER;
    json_add_count(out, "seq", room_seq(room));
    if (started)
        json_add_count(out, "start_seq", room->seatings);
    else
        json_add_word(out, "start_seq", NULL);
    json_add_count(out, "round",
                   !started                    ? 0
                   : room->status == ROOM_OVER ? mayhem_rounds_begun(&room->game)
                                               : room->game.round);
    json_add_count(out, "rounds", room->game.rules.rounds);
    json_add_word(out, "entry", room->game.rules.entry_forced ? "forced" : "free");
    json_add_word(out, "turn", seat_names[room->turn]);
    put_order(out, room);
    if (isnan(clock.left))
        json_add_word(out, "clock", NULL);
    else
        put_seconds(out, "clock", clock.left);
    put_seconds(out, "turn_time", clock.turn_time);
}

static const char *why_out(const Room *room, Seat seat) {
    return seats_have(room->timed_out, seat)  ? "timeout"
           : seats_have(room->resigned, seat) ? "resign"
                                              : "losses";
}

static void put_score(Buffer *out, const Room *room) {
    const Game *game = &room->game;
    json_open(out, "lost", '{');
    for (Seat seat = 0; seat < game->rules.players; seat++)
        json_add_count(out, seat_names[seat], game->lost[seat]);
    json_close(out, '}');
    json_add_count(out, "loss_limit", FATAL_LOSSES);
    json_open(out, "out", '{');
    for (Seat seat = 0; seat < game->rules.players; seat++)
        if (!seats_have(game->remaining, seat))
            json_add_word(out, seat_names[seat], why_out(room, seat));
    json_close(out, '}');
    json_add_word(out, "result",
                  room->status == ROOM_CANCELLED ? "cancelled"
                  : room->status == ROOM_OVER    ? result_names[game->result]
                                                 : NULL);
    json_add_word(out, "winner", seat_names[mayhem_winner(game)]);
}

static void put_board(Buffer *out, const Game *game) {
    json_open(out, "board", '{');
    for (SquareSet left = mayhem_occupied(game); squares_any(left);) {
        Square square = squares_take(&left);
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

static void put_choices(Buffer *out, const Room *room) {
    Action legal[MOST_LEGAL_ACTIONS];
    size_t count = room->turn == NO_SEAT ? 0 : mayhem_legal_actions(&room->game, room->turn, legal);
    SquareSet occupied = mayhem_occupied(&room->game);
    json_open(out, "legal", '[');
    for (size_t at = 0; at < count; at++)
        put_action(out, legal[at]);
    json_close(out, ']');
    json_open(out, "fights", '{');
    for (size_t at = 0; at < count; at++)
        if (legal[at].type != ACTION_END && squares_have(occupied, legal[at].to)) {
            put_action(out, legal[at]);
            json_make_key(out);
            json_add_word(out, NULL, fight_names[mayhem_fight(&room->game, legal[at])]);
        }
    json_close(out, '}');
}

static void put_step(Buffer *out, Step step, uint64_t seq) {
    json_open(out, NULL, '{');
    json_add_count(out, "seq", seq);
    json_add_word(out, "seat", seat_names[step.seat]);
    json_begin_word(out, "do");
    step_write(out, step);
    json_end_word(out);
    if (step.kind != NO_KIND)
        put_kind(out, step.kind);
    if (step.defender != NO_SEAT) {
        json_add_word(out, "fight", fight_names[step.fight]);
        put_monster(out, "defender", step.defender, step.defender_kind);
    }
    json_close(out, '}');
}

void view_game(Buffer *out, const Room *room, ClockFace clock) {
    open_summary(out, room);
    json_open(out, "bots", '[');
    for (Seat seat = 0; seat < SEATS; seat++)
        if (room->seats[seat] && room->seats[seat]->is_bot)
            json_add_word(out, NULL, seat_names[seat]);
    json_close(out, ']');
    put_progress(out, room, clock);
    put_score(out, room);
    put_board(out, &room->game);
    put_choices(out, room);
    json_open(out, "last", '[');
    for (size_t at = room->step_count > LAST_STEPS ? room->step_count - LAST_STEPS : 0;
         at < room->step_count; at++)
        put_step(out, room->steps[at], room->seatings + at + 1);
    json_close(out, ']');
    json_close_line(out, '}');
}

static uint64_t count_rooms(const RoomList *rooms, RoomStatus status) {
    uint64_t count = 0;
    for (size_t at = 0; at < rooms->count; at++)
        count += rooms->all[at]->status == status;
    return count;
}

void view_stats(Buffer *out, const Hall *hall) {
    json_open(out, NULL, '{');
    json_add_count(out, "games_played", hall->games_played);
    json_add_count(out, "games_waiting", count_rooms(&hall->rooms, ROOM_WAITING));
    json_add_count(out, "games_playing", count_rooms(&hall->rooms, ROOM_PLAYING));
    json_close_line(out, '}');
}

static void put_summary(Buffer *out, const Room *room) {
    open_summary(out, room);
    json_close(out, '}');
}

void view_lobby(Buffer *out, const Hall *hall, size_t most) {
    json_open(out, NULL, '{');
    json_open(out, "games", '[');
    for (RoomStatus status = ROOM_WAITING; status <= ROOM_PLAYING; status++)
        for (size_t at = hall->rooms.count, shown = 0; at-- && shown < most;)
            if (hall->rooms.all[at]->status == status) {
                put_summary(out, hall->rooms.all[at]);
                shown++;
            }
    json_close(out, ']');
    json_close_line(out, '}');
}

void view_player(Buffer *out, const Player *player, Span token) {
    json_open(out, NULL, '{');
    json_add_text(out, "name", span_of(player->name));
    if (token.length)
        json_add_text(out, "token", token);
    for (Outcome outcome = OUTCOME_WON; outcome <= OUTCOME_DRAWN; outcome++)
        json_add_count(out, outcome_names[outcome], player->outcomes[outcome]);
    json_open(out, "games", '[');
    for (size_t shown = 0; shown < player->rooms.count && shown < PLAYER_GAMES_SHOWN; shown++)
        put_summary(out, player->rooms.all[player->rooms.count - 1 - shown]);
    json_close(out, ']');
    json_open(out, "recent", '[');
    for (size_t at = 0; at < player->recent_count; at++) {
        json_open(out, NULL, '{');
        json_add_count(out, "id", player->recent[at].id);
        json_add_word(out, "result", outcome_names[player->recent[at].outcome]);
        json_close(out, '}');
    }
    json_close(out, ']');
    json_close_line(out, '}');
}
