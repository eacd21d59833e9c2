/* Every value is written with a comma after it, which closing its object or list takes back. */
#include "mayhem/server/view.h"

#include "mayhem/format/notation.h"
#include "mayhem/rules/legal.h"
#include "text/escape.h"

#include <math.h>

enum { LAST_STEPS = 8, PLAYER_GAMES_SHOWN = 100, LONGEST_WORD = 32 };

static const char *const status_names[] = {"waiting", "playing", "over", "over"};
static const char *const fight_names[] = {NULL, "win", "lose", "both"};

/* A word of our own, which needs no escapes. A game has hundreds, so each is copied in one pass. */
static void put_quoted(Buffer *out, const char *word, char after) {
    char *next = buffer_reserve(out, LONGEST_WORD + sizeof "\"\",");
    *next++ = '"';
    while (*word)
        *next++ = *word++;
    *next++ = '"';
    *next++ = after;
    out->length = (size_t)(next - out->text);
}

/* Inside a list, a value has NULL for its key. */
static void put_key(Buffer *out, const char *key) {
    if (key)
        put_quoted(out, key, ':');
}

static void put_open(Buffer *out, const char *key, char bracket) {
    put_key(out, key);
    buffer_add_byte(out, bracket);
}

static void put_close(Buffer *out, const char *brackets_and_after) {
    out->length -= out->text[out->length - 1] == ',';
    while (*brackets_and_after)
        buffer_add_byte(out, *brackets_and_after++);
}

/* NULL is written as null. */
static void put_word(Buffer *out, const char *key, const char *word) {
    put_key(out, key);
    if (word)
        put_quoted(out, word, ',');
    else
        buffer_add_string(out, "null,");
}

static void put_text(Buffer *out, const char *key, Span text) {
    put_key(out, key);
    escape_json(out, text);
    buffer_add_byte(out, ',');
}

static void put_count(Buffer *out, const char *key, uint64_t count) {
    put_key(out, key);
    buffer_add_count(out, count);
    buffer_add_byte(out, ',');
}

/* To the millisecond, without trailing zeros. */
static void put_seconds(Buffer *out, const char *key, double seconds) {
    uint64_t milliseconds = (uint64_t)(fmax(seconds, 0) * 1000 + 0.5), rest = milliseconds % 1000;
    put_key(out, key);
    buffer_add_count(out, milliseconds / 1000);
    if (rest)
        buffer_add_byte(out, '.');
    for (uint64_t unit = 100; rest; rest %= unit, unit /= 10)
        buffer_add_count(out, rest / unit);
    buffer_add_byte(out, ',');
}

static void put_kind(Buffer *out, Kind kind) {
    put_word(out, "kind", (const char[]){kind_letter(kind), '\0'});
}

static void put_monster(Buffer *out, const char *key, Seat seat, Kind kind) {
    put_open(out, key, '{');
    put_word(out, "seat", seat_names[seat]);
    put_kind(out, kind);
    put_close(out, "},");
}

static void open_summary(Buffer *out, const Room *room) {
    put_open(out, NULL, '{');
    put_count(out, "id", room->id);
    put_word(out, "status", status_names[room->status]);
    put_count(out, "players", room->game.rules.players);
    put_open(out, "seats", '{');
    for (Seat seat = 0; seat < SEATS; seat++)
        if (room->seats[seat])
            put_text(out, seat_names[seat], span_of(room->seats[seat]->name));
    put_close(out, "},");
}

static void put_order(Buffer *out, const Room *room) {
    const Game *game = &room->game;
    put_open(out, "order", '[');
    for (SeatSet left = room->status == ROOM_PLAYING ? game->remaining : 0; left;) {
        Seat next = seats_first(left);
        for (Seat seat = next; seat < SEATS; seat++)
            if (seats_have(left, seat) && game->priority[seat] < game->priority[next])
                next = seat;
        put_word(out, NULL, seat_names[next]);
        left &= ~seat_bit(next);
    }
    put_close(out, "],");
}

static void put_progress(Buffer *out, const Room *room, ClockFace clock) {
    bool started = room->status == ROOM_PLAYING || room->status == ROOM_OVER;
    put_count(out, "seq", room_seq(room));
    if (started)
        put_count(out, "start_seq", room->seatings);
    else
        put_word(out, "start_seq", NULL);
    put_count(out, "round",
              !started                    ? 0
              : room->status == ROOM_OVER ? mayhem_rounds_begun(&room->game)
                                          : room->game.round);
    put_count(out, "rounds", room->game.rules.rounds);
    put_word(out, "entry", room->game.rules.entry_forced ? "forced" : "free");
    put_word(out, "turn", seat_names[room->turn]);
    put_order(out, room);
    if (isnan(clock.left))
        put_word(out, "clock", NULL);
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
    put_open(out, "lost", '{');
    for (Seat seat = 0; seat < game->rules.players; seat++)
        put_count(out, seat_names[seat], game->lost[seat]);
    put_close(out, "},");
    put_count(out, "loss_limit", FATAL_LOSSES);
    put_open(out, "out", '{');
    for (Seat seat = 0; seat < game->rules.players; seat++)
        if (!seats_have(game->remaining, seat))
            put_word(out, seat_names[seat], why_out(room, seat));
    put_close(out, "},");
    put_word(out, "result",
             room->status == ROOM_CANCELLED ? "cancelled"
             : room->status == ROOM_OVER    ? result_names[game->result]
                                            : NULL);
    put_word(out, "winner", seat_names[mayhem_winner(game)]);
}

static void put_board(Buffer *out, const Game *game) {
    put_open(out, "board", '{');
    for (SquareSet left = mayhem_occupied(game); squares_any(left);) {
        Square square = squares_take(&left);
        buffer_add_byte(out, '"');
        notation_write_square(out, square);
        buffer_add_string(out, "\":");
        put_monster(out, NULL, mayhem_owner(game, square), mayhem_kind(game, square));
    }
    put_close(out, "},");
}

static void put_action(Buffer *out, Action action, char after) {
    buffer_add_byte(out, '"');
    notation_write_action(out, action);
    buffer_add_byte(out, '"');
    buffer_add_byte(out, after);
}

static void put_choices(Buffer *out, const Room *room) {
    Action legal[MOST_LEGAL_ACTIONS];
    size_t count = room->turn == NO_SEAT ? 0 : mayhem_legal_actions(&room->game, room->turn, legal);
    SquareSet occupied = mayhem_occupied(&room->game);
    put_open(out, "legal", '[');
    for (size_t at = 0; at < count; at++)
        put_action(out, legal[at], ',');
    put_close(out, "],");
    put_open(out, "fights", '{');
    for (size_t at = 0; at < count; at++)
        if (legal[at].type != ACTION_END && squares_have(occupied, legal[at].to)) {
            put_action(out, legal[at], ':');
            put_word(out, NULL, fight_names[mayhem_fight(&room->game, legal[at])]);
        }
    put_close(out, "},");
}

static void put_step(Buffer *out, Step step, uint64_t seq) {
    put_open(out, NULL, '{');
    put_count(out, "seq", seq);
    put_word(out, "seat", seat_names[step.seat]);
    put_open(out, "do", '"');
    step_write(out, step);
    buffer_add_string(out, "\",");
    if (step.kind != NO_KIND)
        put_kind(out, step.kind);
    if (step.defender != NO_SEAT) {
        put_word(out, "fight", fight_names[step.fight]);
        put_monster(out, "defender", step.defender, step.defender_kind);
    }
    put_close(out, "},");
}

void view_game(Buffer *out, const Room *room, ClockFace clock) {
    open_summary(out, room);
    put_open(out, "bots", '[');
    for (Seat seat = 0; seat < SEATS; seat++)
        if (room->seats[seat] && room->seats[seat]->is_bot)
            put_word(out, NULL, seat_names[seat]);
    put_close(out, "],");
    put_progress(out, room, clock);
    put_score(out, room);
    put_board(out, &room->game);
    put_choices(out, room);
    put_open(out, "last", '[');
    for (size_t at = room->step_count > LAST_STEPS ? room->step_count - LAST_STEPS : 0;
         at < room->step_count; at++)
        put_step(out, room->steps[at], room->seatings + at + 1);
    put_close(out, "]}\n");
}

static uint64_t count_rooms(const RoomList *rooms, RoomStatus status) {
    uint64_t count = 0;
    for (size_t at = 0; at < rooms->count; at++)
        count += rooms->all[at]->status == status;
    return count;
}

void view_stats(Buffer *out, const Hall *hall) {
    put_open(out, NULL, '{');
    put_count(out, "games_played", hall->games_played);
    put_count(out, "games_waiting", count_rooms(&hall->rooms, ROOM_WAITING));
    put_count(out, "games_playing", count_rooms(&hall->rooms, ROOM_PLAYING));
    put_close(out, "}\n");
}

static void put_summary(Buffer *out, const Room *room) {
    open_summary(out, room);
    put_close(out, "},");
}

void view_lobby(Buffer *out, const Hall *hall, size_t most) {
    buffer_add_string(out, "{\"games\":[");
    for (RoomStatus status = ROOM_WAITING; status <= ROOM_PLAYING; status++)
        for (size_t at = hall->rooms.count, shown = 0; at-- && shown < most;)
            if (hall->rooms.all[at]->status == status) {
                put_summary(out, hall->rooms.all[at]);
                shown++;
            }
    put_close(out, "]}\n");
}

void view_player(Buffer *out, const Player *player, Span token) {
    put_open(out, NULL, '{');
    put_text(out, "name", span_of(player->name));
    if (token.length)
        put_text(out, "token", token);
    for (Outcome outcome = OUTCOME_WON; outcome <= OUTCOME_DRAWN; outcome++)
        put_count(out, outcome_names[outcome], player->outcomes[outcome]);
    put_open(out, "games", '[');
    for (size_t shown = 0; shown < player->rooms.count && shown < PLAYER_GAMES_SHOWN; shown++)
        put_summary(out, player->rooms.all[player->rooms.count - 1 - shown]);
    put_close(out, "],");
    put_open(out, "recent", '[');
    for (size_t at = 0; at < player->recent_count; at++) {
        put_open(out, NULL, '{');
        put_count(out, "id", player->recent[at].id);
        put_word(out, "result", outcome_names[player->recent[at].outcome]);
        put_close(out, "},");
    }
    put_close(out, "]}\n");
}
