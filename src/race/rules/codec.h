/* Packs a state into a key of 63 bits, and unpacks it. States with one key have the same future.
 *
 * From the top, a key has the position as the turn began (if a turn can be void), the present
 * position, the streak and the mover. A position has each seat's points, squares and debt. So a
 * move forward makes the key larger. */
#ifndef RACE_RULES_CODEC_H
#define RACE_RULES_CODEC_H

#include "race/rules/compiled_board.h"

enum { CODEC_MOVER_BITS = 3, CODEC_KEY_BITS = 63 };

typedef struct {
    const CompiledBoard *compiled;
    uint32_t most_points; /* a higher total is packed as this */
    unsigned point_bits, square_bits, debt_bits, streak_bits;
} Codec;

/* False if the states do not fit in a key. */
bool codec_init(Codec *codec, const CompiledBoard *compiled, uint32_t most_points);

/* Whether a total above the target can fall below it again. If not, all totals from the target on
 * have the same future, and the target will do for `most_points`. */
static inline bool codec_needs_high_totals(const RaceRules *rules) {
    return rules->has_penalties && rules->target && !rules->loops;
}

/* A bound on the turns that one move can cost. */
uint32_t codec_most_debt(const Board *board);

static inline uint64_t codec_pack_position(const Codec *codec, uint64_t key,
                                           const Position *position) {
    const uint32_t *square = position->squares;
    unsigned pieces = codec->compiled->rules.pieces;
    for (unsigned seat = 0; seat < codec->compiled->players; seat++) {
        uint64_t points = position->points[seat];
        key =
            key << codec->point_bits | (points < codec->most_points ? points : codec->most_points);
        key = key << codec->square_bits | *square++;
        for (unsigned piece = 1; piece < pieces; piece++)
            key = key << codec->square_bits | *square++;
        key = key << codec->debt_bits | position->debts[seat];
    }
    return key;
}

static inline uint64_t codec_pack(const Codec *codec, const RaceState *state) {
    uint64_t key = codec->compiled->has_voids ? codec_pack_position(codec, 0, &state->before) : 0;
    key = codec_pack_position(codec, key, &state->now) << codec->streak_bits | state->streak;
    return key << CODEC_MOVER_BITS | state->mover;
}

/* The state's `rounds` is 0. */
void codec_unpack(const Codec *codec, uint64_t key, RaceState *state);

static inline unsigned codec_mover(uint64_t key) {
    return key & ((1U << CODEC_MOVER_BITS) - 1);
}

#endif
