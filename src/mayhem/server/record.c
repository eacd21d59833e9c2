/* A sound checksum proves only that a record was written, so each is held to the rules again. */
#include "mayhem/server/record.h"

#include "base/hex.h"
#include "base/number.h"
#include "mayhem/format/notation.h"

/* The words of a whole game, which its seats and then its steps follow. */
enum { WORD_ID = 1, WORD_PLAYERS, WORD_ROUNDS, WORD_SEED, WORD_SEATINGS, WORD_ENTRY, WORD_SEATS };

#define LARGEST_NUMBER UINT64_C(999999999999999)

static void add_number(Buffer *out, uint64_t number) {
    buffer_add_byte(out, ' ');
    buffer_add_count(out, number);
}

static void add_word(Buffer *out, const char *word) {
    buffer_add_byte(out, ' ');
    buffer_add_string(out, word);
}

static void add_name(Buffer *out, const Player *player) {
    buffer_add_byte(out, ' ');
    words_quote(out, span_of(player ? player->name : ""));
}

static void add_steps(Buffer *out, const Room *room, size_t first) {
    for (size_t at = first; at < room->step_count; at++) {
        if (at == first || room->steps[at].seat != room->steps[at - 1].seat)
            add_word(out, seat_names[room->steps[at].seat]);
        buffer_add_byte(out, ' ');
        step_write(out, room->steps[at]);
    }
    buffer_add_byte(out, '\n');
}

static void begin(Buffer *out, const char *keyword, const Room *room) {
    buffer_add_string(out, keyword);
    add_number(out, room->id);
}

static void write_whole(Buffer *out, const char *keyword, const Room *room) {
    Rules rules = room->game.rules;
    begin(out, keyword, room);
    add_number(out, rules.players);
    add_number(out, rules.rounds);
    add_number(out, room->seed);
    add_number(out, room->seatings);
    add_word(out, rules.entry_forced ? "forced" : "free");
    for (Seat seat = 0; seat < rules.players; seat++)
        add_name(out, room->seats[seat]);
    add_steps(out, room, 0);
}

void record_player(Buffer *out, const Player *player, Span digest) {
    buffer_add_string(out, "player");
    add_name(out, player);
    buffer_format(out, " %.*s\n", (int)digest.length, digest.text);
}

void record_game(Buffer *out, const Room *room) {
    write_whole(out, "game", room);
}

void record_seat(Buffer *out, const Room *room, Seat seat) {
    begin(out, "seat", room);
    add_word(out, seat_names[seat]);
    add_name(out, room->seats[seat]);
    buffer_add_byte(out, '\n');
}

void record_last_step(Buffer *out, const Room *room) {
    begin(out, "do", room);
    add_steps(out, room, room->step_count - 1);
}

void record_cancel(Buffer *out, const Room *room) {
    begin(out, "cancel", room);
    buffer_add_byte(out, '\n');
}

void record_finished(Buffer *out, const Room *room) {
    write_whole(out, "finished", room);
}

bool record_read_numbers(const Words *words, size_t first, uint64_t *numbers, size_t count) {
    for (size_t at = 0; at < count; at++)
        if (first + at >= words->count ||
            !number_read_unsigned(words->word[first + at], &numbers[at]))
            return false;
    return true;
}

static bool read_step(Span word, Step *step) {
    step->is_timeout = span_is(word, "timeout");
    return notation_read_action(step->is_timeout ? span_of("resign") : word, &step->action);
}

/* An empty name is a free seat. */
static bool read_name(const Players *players, Span name, Player **player) {
    *player = players_find(players, name);
    return *player || name.length == 0;
}

static bool read_seats_and_steps(Room *room, const Players *players, const Words *words) {
    size_t at = WORD_SEATS;
    Step step = {.seat = NO_SEAT};
    for (Seat seat = 0; seat < room->game.rules.players; seat++) {
        Player *player;
        if (at == words->count || !read_name(players, words->word[at++], &player))
            return false;
        room_seat(room, seat, player);
    }
    for (Seat seat; at < words->count; at++)
        if (notation_read_seat(words->word[at], &seat))
            step.seat = seat;
        else if (room->status != ROOM_PLAYING || step.seat == NO_SEAT ||
                 !read_step(words->word[at], &step) || room_play(room, step))
            return false;
    return true;
}

Room *record_read_room(const Players *players, const Words *words) {
    uint64_t numbers[WORD_ENTRY];
    if (words->count < WORD_SEATS ||
        !record_read_numbers(words, WORD_ID, numbers + WORD_ID, WORD_ENTRY - WORD_ID) ||
        numbers[WORD_PLAYERS] < LEAST_PLAYERS || numbers[WORD_PLAYERS] > SEATS ||
        numbers[WORD_ROUNDS] < 1 || numbers[WORD_ROUNDS] > ROOM_MOST_ROUNDS ||
        numbers[WORD_SEATINGS] > LARGEST_NUMBER)
        return NULL;
    Rules rules = {(uint8_t)numbers[WORD_PLAYERS], span_is(words->word[WORD_ENTRY], "forced"),
                   (uint32_t)numbers[WORD_ROUNDS]};
    Room *room = room_create(numbers[WORD_ID], rules, numbers[WORD_SEED]);
    if (!read_seats_and_steps(room, players, words)) {
        room_destroy(room);
        return NULL;
    }
    room->seatings = numbers[WORD_SEATINGS];
    return room;
}

static bool is_digest(Span word) {
    for (size_t at = 0; at < word.length; at++)
        if (hex_value(word.text[at]) < 0)
            return false;
    return word.length == DIGEST_DIGITS;
}

static const char *apply_player(Hall *hall, const Words *words) {
    if (words->count != 3 || !is_digest(words->word[2]))
        return "expected a name and a digest";
    const char *fault = players_check_name(words->word[1]);
    return fault || players_add(&hall->players, words->word[1], words->word[2])
               ? fault
               : "the player is there already";
}

static const char *apply_game(Hall *hall, const Words *words) {
    Room *room = record_read_room(&hall->players, words);
    if (!room || room->id <= hall->last_id || room->id > LARGEST_NUMBER || room_has_ended(room)) {
        room_destroy(room);
        return "expected a new game, of known players, within the rules";
    }
    hall_admit(hall, room);
    return NULL;
}

static const char *apply_seat(Hall *hall, Room *room, const Words *words) {
    Seat seat;
    Player *player;
    if (words->count != 4 || !notation_read_seat(words->word[2], &seat) ||
        seat >= room->game.rules.players || !read_name(&hall->players, words->word[3], &player))
        return "expected a seat of the game and a known player";
    hall_seat(room, seat, player);
    return NULL;
}

static const char *apply_step(Hall *hall, Room *room, const Words *words) {
    Step step = {0};
    if (words->count != 4 || !notation_read_seat(words->word[2], &step.seat) ||
        !read_step(words->word[3], &step))
        return "expected a seat and an action";
    Refusal refusal = hall_play(hall, room, step);
    return refusal ? refusal_rule(refusal) : NULL;
}

static const char *apply_finished(Room *room, const Words *words, Room **finished) {
    Buffer expected = {0};
    record_finished(&expected, room);
    bool agrees = span_equals(words->line, (Span){expected.text, expected.length - 1});
    buffer_destroy(&expected);
    *finished = agrees ? room : NULL;
    return agrees ? NULL : "it is not the game that the records before it tell";
}

static const char *apply_to_room(Hall *hall, Room *room, const Words *words, Room **finished) {
    Span keyword = words->word[0];
    if (room->status == ROOM_PLAYING && span_is(keyword, "do"))
        return apply_step(hall, room, words);
    if (room->status == ROOM_OVER && span_is(keyword, "finished"))
        return apply_finished(room, words, finished);
    if (room->status == ROOM_WAITING && span_is(keyword, "seat"))
        return apply_seat(hall, room, words);
    if (room->status != ROOM_WAITING || !span_is(keyword, "cancel"))
        return "the record is unknown, or out of place in its game";
    hall_cancel(room);
    hall_dismiss(hall, room);
    return NULL;
}

const char *record_apply(Hall *hall, const Words *words, Room **finished) {
    uint64_t id;
    *finished = NULL;
    if (words->count && span_is(words->word[0], "player"))
        return apply_player(hall, words);
    if (words->count && span_is(words->word[0], "game"))
        return apply_game(hall, words);
    Room *room =
        record_read_numbers(words, WORD_ID, &id, 1) ? room_list_find(&hall->rooms, id) : NULL;
    return room ? apply_to_room(hall, room, words, finished) : "it names no unfinished game";
}
