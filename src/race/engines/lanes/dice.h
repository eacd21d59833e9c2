/* The dice of race/rules/dice.h for a game in each byte lane. */
#ifndef RACE_ENGINES_LANES_DICE_H
#define RACE_ENGINES_LANES_DICE_H

#include "race/engines/vector.h"
#include "sim/simd/vector.h"

enum { LANES = VECTOR_BYTES, WORD_VECTORS = 8, WORDS_IN_VECTOR = LANES / WORD_VECTORS };

enum { GROUPS = ALL_LANES / LANES };
enum { MOST_THROWS = DICE_FRACTIONS * DICE_MOST_DEPTH * BOARD_MOST_PLAYERS };

#define EVERY_LANE (UINT64_MAX >> (64 - LANES))

/* The random state of each lane. The states are stored in the order that undoes the interleaving
 * of gather_fractions, and lane_stream finds a lane's own. */
typedef union {
    Vector vectors[WORD_VECTORS];
    uint64_t states[LANES];
} LaneStreams;

static inline uint64_t *lane_stream(LaneStreams *streams, unsigned lane) {
    unsigned vector = (lane & 8) >> 1 | (lane & 3), word = lane >> 4 << 1 | (lane & 4) >> 2;
    return &streams->states[vector * WORDS_IN_VECTOR + word];
}

/* The next word of every lane. Each stage is done for all before the next, since the processor
 * cannot look far enough ahead to overlap whole words. */
VECTOR_INLINE void next_words(Vector *states, Vector *words) {
    UNROLLED
    for (int at = 0; at < WORD_VECTORS; at++) {
        states[at] = OP(add_epi64, states[at], every_word(RANDOM_GOLDEN_STEP));
        words[at] = begin_mixing(states[at]);
    }
    UNROLLED
    for (int at = 0; at < WORD_VECTORS; at++)
        words[at] = finish_mixing(words[at]);
}

/* Turns the words of half the lanes into a vector for each of their fractions. */
VECTOR_INLINE void gather_fractions(const Vector *words, Vector *fractions) {
    Vector first = words[0], second = words[1], third = words[2], fourth = words[3];
    Vector pairs[] = {OP(unpacklo_epi16, first, second), OP(unpacklo_epi16, third, fourth),
                      OP(unpackhi_epi16, first, second), OP(unpackhi_epi16, third, fourth)};
    Vector fours[] = {
        OP(unpacklo_epi32, pairs[0], pairs[1]), OP(unpacklo_epi32, pairs[2], pairs[3]),
        OP(unpackhi_epi32, pairs[0], pairs[1]), OP(unpackhi_epi32, pairs[2], pairs[3])};
    fractions[0] = OP(unpacklo_epi64, fours[0], fours[1]);
    fractions[1] = OP(unpackhi_epi64, fours[0], fours[1]);
    fractions[2] = OP(unpacklo_epi64, fours[2], fours[3]);
    fractions[3] = OP(unpackhi_epi64, fours[2], fours[3]);
}

/* Not 0 in the lanes in which what is left of some fraction fails Lemire's test. */
VECTOR_INLINE Vector shortfalls(const Dice *dice, const Vector *left) {
    Vector least = min_shorts(min_shorts(left[0], left[1]), min_shorts(left[2], left[3]));
    return OP(subs_epu16, every_short(dice->threshold), least);
}

/* Replaces a lane's digits with those of its next word that passes. */
static ALWAYS_INLINE void roll_lane_again(const Dice *dice, unsigned depth, uint64_t *state,
                                          uint8_t *digits) {
    for (bool passes = false; !passes;) {
        uint64_t word = random_mix(*state += RANDOM_GOLDEN_STEP);
        passes = true;
        UNROLLED
        for (size_t at = 0; at < DICE_FRACTIONS; at++) {
            uint32_t rest = (uint32_t)(word >> at * DICE_FRACTION_BITS);
            UNROLLED
            for (size_t place = 0; place < depth; place++) {
                rest = (uint16_t)rest * dice->sides;
                digits[(at * depth + place) * LANES] = (uint8_t)(rest >> DICE_FRACTION_BITS);
            }
            passes &= (uint16_t)rest >= dice->threshold;
        }
    }
}

/* Writes the digits of each lane's next word, a vector for each die. */
VECTOR_INLINE void lanes_roll(const Dice *dice, unsigned depth, LaneStreams *streams,
                              Vector *digits) {
    Vector words[WORD_VECTORS], low[DICE_FRACTIONS], high[DICE_FRACTIONS];
    Vector sides = every_short(dice->sides);
    next_words(streams->vectors, words);
    gather_fractions(words, low);
    gather_fractions(words + WORD_VECTORS / 2, high);
    UNROLLED_BY_4
    for (size_t place = 0; place < depth; place++) {
        UNROLLED
        for (size_t at = 0; at < DICE_FRACTIONS; at++) {
            digits[at * depth + place] =
                OP(packus_epi16, OP(mulhi_epu16, low[at], sides), OP(mulhi_epu16, high[at], sides));
            low[at] = OP(mullo_epi16, low[at], sides);
            high[at] = OP(mullo_epi16, high[at], sides);
        }
    }
    VectorBytes lack = (VectorBytes)OP(packus_epi16, shortfalls(dice, low), shortfalls(dice, high));
    for (uint64_t failed = sign_bits((Vector)(lack != 0)); __builtin_expect(failed != 0, 0);) {
        unsigned lane = take_lane(&failed);
        roll_lane_again(dice, depth, lane_stream(streams, lane), (uint8_t *)digits + lane);
    }
}

/* The least multiple of `unit` throws that uses a whole number of words. */
static inline unsigned lanes_batch_length(const Dice *dice, unsigned unit) {
    unsigned throws = unit;
    while (throws * dice->count % (DICE_FRACTIONS * dice->depth) != 0)
        throws += unit;
    return throws;
}

/* Rolls a batch of that length. */
VECTOR_CODE static inline void lanes_roll_many(const Dice *dice, LaneStreams *streams,
                                               Vector *digits, unsigned throws) {
    size_t in_word = DICE_FRACTIONS * (size_t)dice->depth;
    for (Vector *next = digits; next < digits + throws * dice->count; next += in_word)
        if (dice->depth ==
            DICE_MOST_DEPTH) /* as for ordinary dice, which so get code of their own */
            lanes_roll(dice, DICE_MOST_DEPTH, streams, next);
        else
            lanes_roll(dice, dice->depth, streams, next);
}

#endif
