/* The dice of race/rules/dice.h for a game in each byte lane. */
#ifndef RACE_ENGINES_LANES_DICE_H
#define RACE_ENGINES_LANES_DICE_H

#include "race/rules/dice.h"
#include "sim/simd/vector.h"

enum { LANES = VECTOR_BYTES, WORD_VECTORS = 8, WORDS_IN_VECTOR = LANES / WORD_VECTORS };

/* Ended games are counted in one loop over 64 lanes at either width, because the processor
 * mispredicts the end of each such loop. */
enum { ALL_LANES = 64, GROUPS = ALL_LANES / LANES };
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

/* Not zero where a 16-bit fraction fails Lemire's test, so that its word must be drawn again. */
VECTOR_INLINE Vector shortfalls(const Dice *dice, Vector words) {
    Vector left = OP(mullo_epi16, words, every_short(dice->span));
    return OP(subs_epu16, every_short(dice->threshold), left);
}

VECTOR_INLINE Vector replace_failed(const Dice *dice, Vector *states, Vector words) {
    for (;;) {
        Vector lack = shortfalls(dice, words);
        if (is_all_zero(lack))
            return words;
        *states = OP(add_epi64, *states, replace_words(lack, RANDOM_GOLDEN_STEP));
        words = mix_words(*states);
    }
}

/* The next word that passes, for every lane. Each stage is done for all before the next, since the
 * processor cannot look far enough ahead to overlap whole words. */
VECTOR_INLINE void next_words(const Dice *dice, Vector *states, Vector *words) {
    Vector lack = {0};
    UNROLLED
    for (int at = 0; at < WORD_VECTORS; at++) {
        states[at] = OP(add_epi64, states[at], every_word(RANDOM_GOLDEN_STEP));
        words[at] = begin_mixing(states[at]);
    }
    UNROLLED
    for (int at = 0; at < WORD_VECTORS; at++)
        words[at] = finish_mixing(words[at]);
    UNROLLED
    for (int at = 0; at < WORD_VECTORS; at++)
        lack |= shortfalls(dice, words[at]);
    if (__builtin_expect(is_all_zero(lack), 1))
        return;
    UNROLLED
    for (int at = 0; at < WORD_VECTORS; at++)
        words[at] = replace_failed(dice, &states[at], words[at]);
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

/* Writes the digits of each lane's next word, a vector for each die. Returns where they end. */
VECTOR_INLINE Vector *lanes_roll(const Dice *dice, LaneStreams *streams, Vector *digits) {
    Vector words[WORD_VECTORS], low[DICE_FRACTIONS], high[DICE_FRACTIONS];
    Vector sides = every_short(dice->sides);
    size_t depth = dice->depth;
    next_words(dice, streams->vectors, words);
    gather_fractions(words, low);
    gather_fractions(words + WORD_VECTORS / 2, high);
    for (size_t place = 0; place < depth; place++) {
        UNROLLED
        for (size_t at = 0; at < DICE_FRACTIONS; at++) {
            digits[at * depth + place] =
                OP(packus_epi16, OP(mulhi_epu16, low[at], sides), OP(mulhi_epu16, high[at], sides));
            low[at] = OP(mullo_epi16, low[at], sides);
            high[at] = OP(mullo_epi16, high[at], sides);
        }
    }
    return digits + DICE_FRACTIONS * depth;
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
    for (Vector *next = digits; next < digits + throws * dice->count;)
        next = lanes_roll(dice, streams, next);
}

#endif
