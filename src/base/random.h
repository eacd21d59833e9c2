/* The one source of chance: xoshiro256++ (Blackman and Vigna), started through SplitMix64.
 * What a seed gives is part of the released interface, so none of this may change. */
#ifndef BASE_RANDOM_H
#define BASE_RANDOM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define RANDOM_GOLDEN_STEP UINT64_C(0x9E3779B97F4A7C15)
#define RANDOM_FIRST_FACTOR UINT64_C(0xBF58476D1CE4E5B9)
#define RANDOM_SECOND_FACTOR UINT64_C(0x94D049BB133111EB)

typedef struct {
    uint64_t state[4]; /* never all zero */
} Random;

/* SplitMix64's finaliser: a bijection in which every bit in moves about half of the bits out. */
static inline uint64_t random_mix(uint64_t value) {
    value = (value ^ value >> 30) * RANDOM_FIRST_FACTOR;
    value = (value ^ value >> 27) * RANDOM_SECOND_FACTOR;
    return value ^ value >> 31;
}

/* The seed of part `index` of a run, such as one game, so that parts can be played in any order. */
static inline uint64_t random_derive(uint64_t seed, uint64_t index) {
    return random_mix(random_mix(seed + RANDOM_GOLDEN_STEP) + (index + 1) * RANDOM_GOLDEN_STEP);
}

static inline Random random_from_seed(uint64_t seed) {
    Random random;
    for (uint64_t word = 0; word < 4; word++)
        random.state[word] = random_mix(seed + (word + 1) * RANDOM_GOLDEN_STEP);
    return random;
}

static inline uint64_t random_rotate(uint64_t value, int bits) {
    return value << bits | value >> (64 - bits);
}

static inline uint64_t random_next(Random *random) {
    uint64_t *state = random->state;
    uint64_t result = random_rotate(state[0] + state[3], 23) + state[0];
    uint64_t shifted = state[1] << 17;
    state[2] ^= state[0];
    state[3] ^= state[1];
    state[1] ^= state[2];
    state[0] ^= state[3];
    state[2] ^= shifted;
    state[3] = random_rotate(state[3], 45);
    return result;
}

/* Uniform on 0 to bound - 1, by Lemire's multiply and reject. The bound is at least 1. */
static inline uint32_t random_below(Random *random, uint32_t bound) {
    for (;;) {
        uint64_t product = (random_next(random) >> 32) * bound;
        if ((uint32_t)product >= bound || (uint32_t)product >= (0U - bound) % bound)
            return (uint32_t)(product >> 32);
    }
}

void random_shuffle(Random *random, uint32_t *items, uint32_t count);

/* Unpredictable bytes for seeds and tokens. False, with errno set, if the system has none. */
bool random_from_system(void *bytes, size_t count);

#endif
