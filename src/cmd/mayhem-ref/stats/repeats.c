#include "cmd/mayhem-ref/stats/repeats.h"

#include "cli/message.h"

#include <inttypes.h>

/* A KeySet holds fewer than 2^30 keys, so it starts anew after this many games. */
enum { MOST_REMEMBERED = 1 << 26 };

/* The digest uses no secret key, because the output depends on it. */
static void add_number(RepeatedGames *repeats, uint64_t number) {
    repeats->digest = random_mix(repeats->digest + RANDOM_GOLDEN_STEP) ^ number;
}

static void add_text(RepeatedGames *repeats, const Buffer *text) {
    add_number(repeats, text->length);
    for (size_t at = 0; at < text->length; at++)
        add_number(repeats, (unsigned char)text->text[at]);
}

void repeated_games_add_line(RepeatedGames *repeats, const LogReader *log) {
    for (size_t at = 0; at < log->last_line.count; at++) {
        Action action = log->last_line.actions[at];
        add_number(repeats, (uint64_t)log->last_seat << 32 | (uint64_t)action.type << 24 |
                                (uint64_t)action.kind << 16 | (uint64_t)action.from << 8 |
                                (uint64_t)action.to);
    }
}

bool repeated_games_end_game(RepeatedGames *repeats, const LogReader *log) {
    MayhemRules rules = log->game.rules;
    add_number(repeats,
               (uint64_t)rules.rounds << 16 | (uint64_t)rules.players << 8 | rules.entry_forced);
    add_number(repeats, log->seed);
    add_text(repeats, &log->name);
    for (Seat seat = 0; seat < rules.players; seat++)
        add_text(repeats, &log->names[seat]);
    if (repeats->seen.count == MOST_REMEMBERED)
        key_set_clear(&repeats->seen, 0);
    uint32_t known = repeats->seen.count;
    bool repeated =
        log->name.length && !log->refusal && key_set_add(&repeats->seen, repeats->digest) < known;
    if (repeated && repeats->count++ == 0)
        repeats->first_place = (Place){log->reader->name, log->first_line};
    repeats->digest = 0;
    return repeated;
}

void repeated_games_finish(RepeatedGames *repeats) {
    if (repeats->count)
        message_notice(repeats->first_place,
                       "this game is a duplicate of an earlier one; %" PRIu64
                       " repeated game%s left out (--keep-repeats counts them)",
                       repeats->count, repeats->count == 1 ? " is" : "s are");
    key_set_destroy(&repeats->seen);
}
