/* A valid checksum shows only that a record is intact, so each record is checked against the rules
 * again as it is replayed. */
#include "mayhem/server/record.h"

#include "base/hex.h"
#include "base/number.h"
#include "mayhem/format/notation.h"

/* The positions of the words in a `game` or `finished` record. The players' names start at
 * WORD_SEATS, and the steps follow them. */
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

static void add_name(Buffer *out, const ServerPlayer *player) {
    buffer_add_byte(out, ' ');
    words_quote(out, span_of(player ? player->name : ""));
}

static void add_steps(Buffer *out, const HostedGame *hosted, size_t first) {
    for (size_t at = first; at < hosted->step_count; at++) {
        if (at == first || hosted->steps[at].seat != hosted->steps[at - 1].seat)
            add_word(out, mayhem_seat_names[hosted->steps[at].seat]);
        buffer_add_byte(out, ' ');
        hosted_game_write_step(out, hosted->steps[at]);
    }
    buffer_add_byte(out, '\n');
}

static void begin(Buffer *out, const char *keyword, const HostedGame *hosted) {
    buffer_add_string(out, keyword);
    add_number(out, hosted->id);
}

static void write_whole(Buffer *out, const char *keyword, const HostedGame *hosted) {
    MayhemRules rules = hosted->game.rules;
    begin(out, keyword, hosted);
    add_number(out, rules.players);
    add_number(out, rules.rounds);
    add_number(out, hosted->seed);
    add_number(out, hosted->seatings);
    add_word(out, rules.entry_forced ? "forced" : "free");
    for (Seat seat = 0; seat < rules.players; seat++)
        add_name(out, hosted->seats[seat]);
    add_steps(out, hosted, 0);
}

void record_player(Buffer *out, const ServerPlayer *player, Span digest) {
    buffer_add_string(out, "player");
    add_name(out, player);
    buffer_format(out, " %.*s\n", (int)digest.length, digest.text);
}

void record_game(Buffer *out, const HostedGame *hosted) {
    write_whole(out, "game", hosted);
}

void record_seat(Buffer *out, const HostedGame *hosted, Seat seat) {
    begin(out, "seat", hosted);
    add_word(out, mayhem_seat_names[seat]);
    add_name(out, hosted->seats[seat]);
    buffer_add_byte(out, '\n');
}

void record_last_step(Buffer *out, const HostedGame *hosted) {
    begin(out, "do", hosted);
    add_steps(out, hosted, hosted->step_count - 1);
}

void record_cancel(Buffer *out, const HostedGame *hosted) {
    begin(out, "cancel", hosted);
    buffer_add_byte(out, '\n');
}

void record_finished(Buffer *out, const HostedGame *hosted) {
    write_whole(out, "finished", hosted);
}

bool record_read_numbers(const Words *words, size_t first, uint64_t *numbers, size_t count) {
    for (size_t at = 0; at < count; at++)
        if (first + at >= words->count ||
            !number_read_unsigned(words->word[first + at], &numbers[at]))
            return false;
    return true;
}

static bool read_step(Span word, GameStep *step) {
    step->is_timeout = span_is(word, "timeout");
    return notation_read_action(step->is_timeout ? span_of("resign") : word, &step->action);
}

/* An empty name is a free seat. */
static bool read_name(const PlayerTable *players, Span name, ServerPlayer **player) {
    *player = players_find(players, name);
    return *player || name.length == 0;
}

static bool read_seats_and_steps(HostedGame *hosted, const PlayerTable *players,
                                 const Words *words) {
    size_t at = WORD_SEATS;
    GameStep step = {.seat = NO_SEAT};
    for (Seat seat = 0; seat < hosted->game.rules.players; seat++) {
        ServerPlayer *player;
        if (at == words->count || !read_name(players, words->word[at++], &player))
            return false;
        hosted_game_seat(hosted, seat, player);
    }
    for (Seat seat; at < words->count; at++)
        if (notation_read_seat(words->word[at], &seat))
            step.seat = seat;
        else if (hosted->status != HOSTED_PLAYING || step.seat == NO_SEAT ||
                 !read_step(words->word[at], &step) || hosted_game_play(hosted, step))
            return false;
    return true;
}

HostedGame *record_read_game(const PlayerTable *players, const Words *words) {
    uint64_t numbers[WORD_ENTRY];
    if (words->count < WORD_SEATS ||
        !record_read_numbers(words, WORD_ID, numbers + WORD_ID, WORD_ENTRY - WORD_ID) ||
        numbers[WORD_PLAYERS] < LEAST_PLAYERS || numbers[WORD_PLAYERS] > SEATS ||
        numbers[WORD_ROUNDS] < 1 || numbers[WORD_ROUNDS] > HOSTED_MOST_ROUNDS ||
        numbers[WORD_SEATINGS] > LARGEST_NUMBER)
        return NULL;
    MayhemRules rules = {(uint8_t)numbers[WORD_PLAYERS], span_is(words->word[WORD_ENTRY], "forced"),
                         (uint32_t)numbers[WORD_ROUNDS]};
    HostedGame *hosted = hosted_game_create(numbers[WORD_ID], rules, numbers[WORD_SEED]);
    if (!read_seats_and_steps(hosted, players, words)) {
        hosted_game_destroy(hosted);
        return NULL;
    }
    hosted->seatings = numbers[WORD_SEATINGS];
    return hosted;
}

static bool is_digest(Span word) {
    for (size_t at = 0; at < word.length; at++)
        if (hex_value(word.text[at]) < 0)
            return false;
    return word.length == DIGEST_DIGITS;
}

static const char *apply_player(ServerState *state, const Words *words) {
    if (words->count != 3 || !is_digest(words->word[2]))
        return "expected a name and a digest";
    const char *fault = players_check_name(words->word[1]);
    return fault || players_add(&state->players, words->word[1], words->word[2])
               ? fault
               : "a player with this name or digest is already registered";
}

static const char *apply_game(ServerState *state, const Words *words) {
    HostedGame *hosted = record_read_game(&state->players, words);
    if (!hosted || hosted->id <= state->last_id || hosted->id > LARGEST_NUMBER ||
        hosted_game_has_ended(hosted)) {
        hosted_game_destroy(hosted);
        return "expected an unfinished game with a new id, known players and legal actions";
    }
    server_state_add_game(state, hosted);
    return NULL;
}

static const char *apply_seat(ServerState *state, HostedGame *hosted, const Words *words) {
    Seat seat;
    ServerPlayer *player;
    if (words->count != 4 || !notation_read_seat(words->word[2], &seat) ||
        seat >= hosted->game.rules.players || !read_name(&state->players, words->word[3], &player))
        return "expected a seat of the game and a known player";
    server_state_seat(hosted, seat, player);
    return NULL;
}

static const char *apply_step(ServerState *state, HostedGame *hosted, const Words *words) {
    GameStep step = {0};
    if (words->count != 4 || !notation_read_seat(words->word[2], &step.seat) ||
        !read_step(words->word[3], &step))
        return "expected a seat and an action";
    Refusal refusal = server_state_play(state, hosted, step);
    return refusal ? refusal_rule(refusal) : NULL;
}

static const char *apply_finished(HostedGame *hosted, const Words *words, HostedGame **finished) {
    Buffer expected = {0};
    record_finished(&expected, hosted);
    bool agrees = span_equals(words->line, (Span){expected.text, expected.length - 1});
    buffer_destroy(&expected);
    *finished = agrees ? hosted : NULL;
    return agrees ? NULL : "it does not match the earlier records of this game";
}

static const char *apply_to_game(ServerState *state, HostedGame *hosted, const Words *words,
                                 HostedGame **finished) {
    Span keyword = words->word[0];
    if (hosted->status == HOSTED_PLAYING && span_is(keyword, "do"))
        return apply_step(state, hosted, words);
    if (hosted->status == HOSTED_OVER && span_is(keyword, "finished"))
        return apply_finished(hosted, words, finished);
    if (hosted->status == HOSTED_WAITING && span_is(keyword, "seat"))
        return apply_seat(state, hosted, words);
    if (hosted->status != HOSTED_WAITING || !span_is(keyword, "cancel"))
        return "the record is unknown, or out of place in its game";
    server_state_cancel(hosted);
    server_state_remove_game(state, hosted);
    return NULL;
}

const char *record_apply(ServerState *state, const Words *words, HostedGame **finished) {
    uint64_t id;
    *finished = NULL;
    if (words->count && span_is(words->word[0], "player"))
        return apply_player(state, words);
    if (words->count && span_is(words->word[0], "game"))
        return apply_game(state, words);
    HostedGame *hosted =
        record_read_numbers(words, WORD_ID, &id, 1) ? game_list_find(&state->games, id) : NULL;
    return hosted ? apply_to_game(state, hosted, words, finished)
                  : "expected the id of an unfinished game";
}
