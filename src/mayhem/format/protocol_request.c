/* The referee's messages in the bot protocol: the greeting, and the request for a turn. */
#include "mayhem/format/protocol.h"

#include "mayhem/format/notation.h"
#include "mayhem/rules/order.h"

enum {
    KEY_TURN,
    KEY_PLAYERS,
    KEY_ROUND,
    KEY_ROUNDS,
    KEY_ENTRY,
    KEY_SEED,
    KEY_ORDER,
    KEY_PLAYER,
    KEY_GO
};

static const char *const keywords[] = {"turn", "players", "round",  "rounds", "entry",
                                       "seed", "order",   "player", "go",     NULL};

static void write_player(Buffer *out, const MayhemGame *game, Seat seat) {
    buffer_add_string(out, "player ");
    buffer_add_string(out, mayhem_seat_names[seat]);
    buffer_add_byte(out, ' ');
    buffer_add_count(out, game->lost[seat]);
    for (SquareSet rest = game->of_seat[seat]; squares_any(rest);) {
        GridSquare square = squares_take(&rest);
        buffer_add_byte(out, ' ');
        notation_write_action(out, (Action){ACTION_PLACE, mayhem_kind(game, square), 0, square});
    }
    buffer_add_byte(out, '\n');
}

static void write_order(Buffer *out, const MayhemGame *game) {
    Seat order[SEATS];
    buffer_add_string(out, "order");
    for (int at = 0, count = mayhem_order(game, order); at < count; at++) {
        buffer_add_byte(out, ' ');
        buffer_add_string(out, mayhem_seat_names[order[at]]);
    }
    buffer_add_byte(out, '\n');
}

void protocol_write_request(Buffer *out, const TurnRequest *request) {
    const MayhemGame *game = &request->game;
    buffer_add_string(out, "turn ");
    buffer_add_string(out, mayhem_seat_names[request->seat]);
    buffer_add_byte(out, '\n');
    notation_write_setting(out, "game", request->game_number);
    notation_write_rules(out, game->rules);
    notation_write_setting(out, "round", game->round);
    notation_write_setting(out, "time", request->milliseconds);
    notation_write_setting(out, "seed", request->seed);
    write_order(out, game);
    for (Seat seat = 0; seat < SEATS; seat++)
        if (seats_have(game->remaining, seat))
            write_player(out, game, seat);
    buffer_add_string(out, "go\n");
}

bool protocol_read_greeting(Reader *reader, Words *words) {
    if (!words_read(words, reader))
        return false;
    return (words->count == 2 && span_is(words->word[0], "mayhem") &&
            span_is(words->word[1], "1")) ||
           reader_fail(reader, "'%.*s' is not the greeting of this protocol; expected 'mayhem 1'",
                       SPAN_SHOWN(words->content));
}

static bool read_seat(Reader *reader, const Words *words, size_t index, Seat *seat) {
    Span word = index < words->count ? words->word[index] : span_of("");
    return notation_read_seat(word, seat) ||
           reader_fail_unknown(reader, "seat", word, mayhem_seat_names);
}

static bool read_order(Reader *reader, const Words *words, MayhemGame *game) {
    for (size_t at = 1; at < words->count; at++) {
        Seat seat;
        if (!read_seat(reader, words, at, &seat))
            return false;
        if (seats_have(game->waiting, seat))
            return reader_fail(reader, "%s is twice in the order", mayhem_seat_names[seat]);
        game->priority[seat] = (uint8_t)seats_count(game->waiting);
        game->waiting |= seat_bit(seat);
    }
    return true;
}

static bool read_player(Reader *reader, const Words *words, MayhemGame *game) {
    Seat seat;
    uint64_t lost;
    if (!read_seat(reader, words, 1, &seat) ||
        !words_number(words, reader, 2, "the count of losses", 0, FATAL_LOSSES - 1, &lost))
        return false;
    game->remaining |= seat_bit(seat);
    game->lost[seat] = (uint8_t)lost;
    for (size_t at = 3; at < words->count; at++) {
        Action monster;
        if (!notation_read_action(words->word[at], &monster) || monster.type != ACTION_PLACE ||
            mayhem_kind(game, monster.to) != NO_KIND)
            return reader_fail(reader, "'%.*s' is not a monster on a free square, such as V@c1",
                               SPAN_SHOWN(words->word[at]));
        mayhem_put(game, monster.to, seat, monster.kind);
    }
    return true;
}

/* Unknown lines are skipped, as the protocol requires of every bot. */
static bool read_line(Reader *reader, const Words *words, int keyword, TurnRequest *request) {
    MayhemGame *game = &request->game;
    uint64_t round = 1;
    switch (keyword) {
    case KEY_TURN:
        return read_seat(reader, words, 1, &request->seat);
    case KEY_PLAYERS:
    case KEY_ROUNDS:
    case KEY_ENTRY:
        return notation_read_rule(words, reader, &game->rules);
    case KEY_ROUND:
        words_number(words, reader, 1, "the round", 1, MOST_ROUNDS, &round);
        game->round = (uint32_t)round;
        return !reader_failed(reader);
    case KEY_SEED:
        return words_number(words, reader, 1, "the seed", 0, PROTOCOL_LARGEST_SEED, &request->seed);
    case KEY_ORDER:
        return read_order(reader, words, game);
    case KEY_PLAYER:
        return read_player(reader, words, game);
    default:
        return true;
    }
}

static bool check_request(Reader *reader, const TurnRequest *request) {
    const MayhemGame *game = &request->game;
    if (seats_count(game->remaining) < LEAST_PLAYERS || game->remaining >> game->rules.players)
        return reader_fail(reader, "a request needs a 'player' line for two or more of its seats");
    if (!seats_have(mayhem_movers(game), request->seat) || game->waiting & ~game->remaining)
        return reader_fail(reader,
                           "'order' must list remaining players, starting with the one in 'turn'");
    return true;
}

bool protocol_read_request(Reader *reader, Words *words, TurnRequest *request) {
    *request = (TurnRequest){.seat = NO_SEAT};
    mayhem_init(&request->game, (MayhemRules){.players = LEAST_PLAYERS});
    request->game.remaining = request->game.waiting = 0;
    while (words_read(words, reader)) {
        int keyword = span_find_keyword(words->word[0], keywords);
        if (keyword == KEY_GO)
            return check_request(reader, request);
        if (!read_line(reader, words, keyword, request))
            return false;
    }
    return request->seat != NO_SEAT && reader_fail(reader, "the request ends without 'go'");
}
