/* The random numbers of a turn. What a seed gives is part of the released interface, so none of
 * this may change.
 *
 * The generator is counter-based. Random word W of turn T is SplitMix64's mixing function applied
 * to
 *
 *     the life's key + T * TURN_RANDOM_TURN_STEP + W * TURN_RANDOM_WORD_STEP
 *
 * So a state needs to store only its seed, life and turn, and an engine can compute any word of any
 * game in constant time, without computing the earlier ones.
 *
 * Choices are taken from fractions, which are uniform 44-bit numbers in [0, 1). To choose among N
 * options, multiply the fraction by N: the whole part is the choice, and the fractional part is
 * kept for the next choice. The probability of any outcome is within 2^-44 of exact. Fraction 0 of
 * a turn decides Hek's step and then whether an enemy enters. Each further fraction decides the
 * steps of three enemies, oldest first.
 *
 * Enemies step in rounds, numbered from 0, and one that takes N steps steps in the first N rounds.
 * Round R uses the fractions from R * FRACTIONS_IN_ROUND + 1 onwards. An enemy that does not step
 * in a round keeps its place in its group of three, and takes no choice from the fraction.
 *
 * The top 16 bits of fraction F are quarter F % 4 of word F / 4, and its low 28 bits come from word
 * -2 - F. The top bits alone nearly always decide the choices, so the vector engine needs only one
 * word for Hek and the first nine enemies. */
#ifndef SWAMP_RULES_TURN_RANDOM_H
#define SWAMP_RULES_TURN_RANDOM_H

#include "base/random.h"

#define TURN_RANDOM_TURN_STEP RANDOM_GOLDEN_STEP
#define TURN_RANDOM_WORD_STEP UINT64_C(0xD1B54A32D192ED03)

enum { FRACTION_BITS = 44, QUARTER_BITS = 16, FRACTIONS_IN_WORD = 4, ENEMIES_IN_FRACTION = 3 };
enum { FRACTIONS_IN_ROUND = 1 << 22 };

typedef uint64_t TurnRandom; /* the generator's counter for word 0 of one turn */
typedef uint64_t RandomFraction;

static inline uint64_t turn_random_life_key(uint64_t seed, uint64_t life) {
    return random_derive(seed, life - 1);
}

static inline TurnRandom turn_random_at(uint64_t life_key, uint64_t turn) {
    return life_key + turn * TURN_RANDOM_TURN_STEP;
}

static inline uint64_t turn_random_word(TurnRandom random, uint64_t word) {
    return random_mix(random + word * TURN_RANDOM_WORD_STEP);
}

static inline RandomFraction turn_random_fraction(TurnRandom random, uint32_t number) {
    enum { SPARE_BITS = FRACTION_BITS - QUARTER_BITS };
    uint64_t word = turn_random_word(random, number / FRACTIONS_IN_WORD);
    uint64_t quarter = (uint16_t)(word >> number % FRACTIONS_IN_WORD * QUARTER_BITS);
    return quarter << SPARE_BITS |
           turn_random_word(random, UINT64_MAX - 1 - number) >> (64 - SPARE_BITS);
}

/* Returns a choice from 0 to options - 1, and leaves the unused part in the fraction. `options`
 * must be at most 2^20, so that the product fits in 64 bits. */
static inline uint32_t turn_random_choose(RandomFraction *fraction, uint32_t options) {
    uint64_t product = *fraction * options;
    *fraction = product & ((UINT64_C(1) << FRACTION_BITS) - 1);
    return (uint32_t)(product >> FRACTION_BITS);
}

/* A number below `options`, from word -1. It picks Hek's first square in turn 0, and the kind of
 * the entering enemy in later turns. */
static inline uint32_t turn_random_below(TurnRandom random, uint32_t options) {
    return (uint32_t)(turn_random_word(random, UINT64_MAX) % options);
}

#endif
