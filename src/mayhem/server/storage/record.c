/* A valid checksum shows only that a record is intact, so each record is checked against the rules
 * again as it is replayed. */
#include "mayhem/server/storage/record.h"

#include "base/number.h"
#include "mayhem/format/notation.h"
#include "mayhem/server/state/player_name.h"

/* The positions of the words in a `game` or `finished` record. The players' names start at
 * WORD_SEATS, and are followed by any attributes and then by the steps. */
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

static void add_code(Buffer *out, const char *keyword, const GameCode *code) {
    if (code->text[0]) {
        add_word(out, keyword);
        add_word(out, code->text);
    }
}

static void add_attributes(Buffer *out, const HostedGame *hosted) {
    const GameOpening *opening = &hosted->opening;
    add_code(out, "invitation", &opening->invitation);
    add_code(out, "request", &opening->request);
    if (opening->rematch_of) {
        add_word(out, "rematch");
        add_number(out, opening->rematch_of);
        for (Seat seat = 0; seat < hosted->game.rules.players; seat++)
            add_name(out, opening->invited[seat]);
    }
    if (hosted->ended) {
        add_word(out, "ended");
        add_number(out, hosted->ended);
    }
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
    add_attributes(out, hosted);
    add_steps(out, hosted, 0);
}

static void write_digest(Buffer *out, const char *keyword, const ServerPlayer *player,
                         Span digest) {
    buffer_add_string(out, keyword);
    add_name(out, player);
    buffer_format(out, " %.*s\n", (int)digest.length, digest.text);
}

void record_player(Buffer *out, const ServerPlayer *player, Span digest) {
    write_digest(out, "player", player, digest);
}

void record_token(Buffer *out, const ServerPlayer *player, Span digest) {
    write_digest(out, "token", player, digest);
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

uint64_t record_id_of_ending(Span record) {
    Span keyword = span_take_word(&record);
    uint64_t id;
    bool ends = span_is(keyword, "finished") || span_is(keyword, "cancel");
    return ends && number_read_unsigned(span_take_word(&record), &id) ? id : 0;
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

/* Each function with a `next` parameter starts at that word, and moves it past what it reads. */
static bool read_names(const HostedGame *hosted, const PlayerTable *players, const Words *words,
                       size_t *next, ServerPlayer **named) {
    for (Seat seat = 0; seat < hosted->game.rules.players; seat++)
        if (*next == words->count || !read_name(players, words->word[(*next)++], &named[seat]))
            return false;
    return true;
}

/* An attribute is a keyword with at least one word after it. */
static bool take_keyword(const Words *words, size_t *next, const char *keyword) {
    bool found = *next + 1 < words->count && span_is(words->word[*next], keyword);
    *next += found;
    return found;
}

static bool read_opening(const HostedGame *hosted, const PlayerTable *players, const Words *words,
                         size_t *next, GameOpening *opening) {
    if (take_keyword(words, next, "invitation") &&
        !hosted_game_read_code(words->word[(*next)++], &opening->invitation))
        return false;
    if (take_keyword(words, next, "request") &&
        !hosted_game_read_code(words->word[(*next)++], &opening->request))
        return false;
    return !take_keyword(words, next, "rematch") ||
           (record_read_numbers(words, (*next)++, &opening->rematch_of, 1) && opening->rematch_of &&
            read_names(hosted, players, words, next, opening->invited));
}

static bool read_seats_and_attributes(HostedGame *hosted, const PlayerTable *players,
                                      const Words *words, size_t *next) {
    ServerPlayer *seated[SEATS] = {0};
    if (!read_names(hosted, players, words, next, seated) ||
        !read_opening(hosted, players, words, next, &hosted->opening))
        return false;
    for (Seat seat = 0; seat < hosted->game.rules.players; seat++)
        hosted_game_seat(hosted, seat, seated[seat]);
    return !take_keyword(words, next, "ended") ||
           record_read_numbers(words, (*next)++, &hosted->ended, 1);
}

static bool read_steps(HostedGame *hosted, const Words *words, size_t at) {
    GameStep step = {.seat = NO_SEAT};
    for (Seat seat; at < words->count; at++)
        if (notation_read_seat(words->word[at], &seat))
            step.seat = (uint8_t)seat;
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
    size_t next = WORD_SEATS;
    if (!read_seats_and_attributes(hosted, players, words, &next) ||
        !read_steps(hosted, words, next)) {
        hosted_game_destroy(hosted);
        return NULL;
    }
    hosted->seatings = numbers[WORD_SEATINGS];
    return hosted;
}

static const char *apply_player(ServerState *state, const Words *words) {
    if (words->count != 3 || !players_is_token(words->word[2]))
        return "expected a name and a digest";
    const char *fault = player_name_check_stored(words->word[1]);
    return fault || players_add(&state->players, words->word[1], words->word[2])
               ? fault
               : "a player with this name or digest is already registered";
}

static const char *apply_token(ServerState *state, const Words *words) {
    ServerPlayer *player = words->count == 3 ? players_find(&state->players, words->word[1]) : NULL;
    return player && !player->strategy && players_is_token(words->word[2]) &&
                   players_set_digest(&state->players, player, words->word[2])
               ? NULL
               : "expected a registered name and a digest that is not in use";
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
    Seat seat;
    if (words->count != 4 || !notation_read_seat(words->word[2], &seat) ||
        !read_step(words->word[3], &step))
        return "expected a seat and an action";
    step.seat = (uint8_t)seat;
    Refusal refusal = server_state_play(state, hosted, step);
    return refusal ? refusal_rule(refusal) : NULL;
}

/* The time at which the game ended is the only thing that this record adds. */
static const char *apply_finished(const ServerState *state, HostedGame *hosted,
                                  const Words *words) {
    Buffer expected = {0};
    GameOpening opening = {0};
    size_t next = WORD_SEATS + (size_t)hosted->game.rules.players;
    if (read_opening(hosted, &state->players, words, &next, &opening) &&
        take_keyword(words, &next, "ended"))
        record_read_numbers(words, next, &hosted->ended, 1);
    record_finished(&expected, hosted);
    bool agrees = span_equals(words->line, (Span){expected.text, expected.length - 1});
    buffer_destroy(&expected);
    return agrees ? NULL : "it does not match the earlier records of this game";
}

static const char *apply_to_game(ServerState *state, HostedGame *hosted, const Words *words,
                                 HostedGame **ended) {
    Span keyword = words->word[0];
    const char *fault = NULL;
    if (hosted->status == HOSTED_PLAYING && span_is(keyword, "do"))
        return apply_step(state, hosted, words);
    if (hosted->status == HOSTED_WAITING && span_is(keyword, "seat"))
        return apply_seat(state, hosted, words);
    if (hosted->status == HOSTED_OVER && span_is(keyword, "finished"))
        fault = apply_finished(state, hosted, words);
    else if (hosted->status == HOSTED_WAITING && span_is(keyword, "cancel"))
        server_state_cancel(hosted);
    else
        fault = "the record is unknown, or out of place in its game";
    *ended = fault ? NULL : hosted;
    return fault;
}

const char *record_apply(ServerState *state, const Words *words, HostedGame **ended) {
    uint64_t id;
    *ended = NULL;
    if (words->count && span_is(words->word[0], "player"))
        return apply_player(state, words);
    if (words->count && span_is(words->word[0], "token"))
        return apply_token(state, words);
    if (words->count && span_is(words->word[0], "game"))
        return apply_game(state, words);
    HostedGame *hosted =
        record_read_numbers(words, WORD_ID, &id, 1) ? game_list_find(&state->games, id) : NULL;
    return hosted ? apply_to_game(state, hosted, words, ended)
                  : "expected the id of an unfinished game";
}
