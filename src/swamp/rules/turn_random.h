/* The chance in a turn. What a seed gives is part of the released interface, so none of this may
 * change.
 *
 * The generator is a counter: word W of turn T of a life is SplitMix64's mix of the life's key plus
 * T and W times two odd constants. So the seed, life and turn of a state are all of its generator,
 * and an engine can work out any draw of any game without those before it.
 *
 * Choices are the digits of a uniform fraction of 44 bits: multiplied by the number of options, its
 * whole part is the choice and the rest serves the next. The chance of any outcome is thus within
 * 2^-44 of exact. Fraction 0 of a turn gives Hek's step and then the entry, and each further one
 * the steps of three enemies, oldest first.
 *
 * A fraction's top 16 bits are a quarter of a word, and the rest come from a spare word. The top
 * nearly always decides alone, so the vector engine plays most turns from a single word. */
#ifndef SWAMP_RULES_TURN_RANDOM_H
#define SWAMP_RULES_TURN_RANDOM_H

#include "base/random.h"

#define TURN_RANDOM_TURN_STEP RANDOM_GOLDEN_STEP
#define TURN_RANDOM_WORD_STEP UINT64_C(0xD1B54A32D192ED03)

enum { FRACTION_BITS = 44, QUARTER_BITS = 16, FRACTIONS_IN_WORD = 4, ENEMIES_IN_FRACTION = 3 };

typedef uint64_t TurnRandom; /* the counter of one turn */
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

/* Spare words count down from -2. */
static inline RandomFraction turn_random_fraction(TurnRandom random, uint32_t number) {
    enum { SPARE_BITS = FRACTION_BITS - QUARTER_BITS };
    uint64_t word = turn_random_word(random, number / FRACTIONS_IN_WORD);
    uint64_t quarter = (uint16_t)(word >> number % FRACTIONS_IN_WORD * QUARTER_BITS);
    return quarter << SPARE_BITS |
           turn_random_word(random, UINT64_MAX - 1 - number) >> (64 - SPARE_BITS);
}

/* From 0 to options - 1, where there are at most 2^20. */
static inline uint32_t turn_random_choose(RandomFraction *fraction, uint32_t options) {
    uint64_t product = *fraction * options;
    *fraction = product & ((UINT64_C(1) << FRACTION_BITS) - 1);
    return (uint32_t)(product >> FRACTION_BITS);
}

/* Word -1 gives the kind of an enemy that enters, and in turn 0 Hek's first square. */
static inline uint32_t turn_random_below(TurnRandom random, uint32_t options) {
    return (uint32_t)(turn_random_word(random, UINT64_MAX) % options);
}

#endif
