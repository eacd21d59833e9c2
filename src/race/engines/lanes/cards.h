/* Each game's generator of cards, as in race/rules/chance.h, for a game in each byte lane. */
#ifndef RACE_ENGINES_LANES_CARDS_H
#define RACE_ENGINES_LANES_CARDS_H

#include "race/engines/lanes/dice.h"

/* Lane N is word N / 8 of vector N % 8, so that a byte from each vector makes eight lanes in a row.
 */
typedef struct {
    VectorWords state[WORD_VECTORS][4];
} LaneCards;

VECTOR_INLINE Random lane_cards_get(const LaneCards *cards, unsigned lane) {
    Random random;
    UNROLLED
    for (int word = 0; word < 4; word++)
        random.state[word] = cards->state[lane % WORD_VECTORS][word][lane / WORD_VECTORS];
    return random;
}

VECTOR_INLINE void lane_cards_set(LaneCards *cards, unsigned lane, Random random) {
    UNROLLED
    for (int word = 0; word < 4; word++)
        cards->state[lane % WORD_VECTORS][word][lane / WORD_VECTORS] = random.state[word];
}

VECTOR_INLINE VectorWords rotate_words(VectorWords words, int bits) {
    return words << bits | words >> (64 - bits);
}

/* random_next in each word. */
VECTOR_INLINE VectorWords next_card_words(VectorWords *state) {
    VectorWords result = rotate_words(state[0] + state[3], 23) + state[0];
    VectorWords third = state[2] ^ state[0], fourth = state[3] ^ state[1];
    state[2] = third ^ state[1] << 17;
    state[1] ^= third;
    state[0] ^= fourth;
    state[3] = rotate_words(fourth, 45);
    return result;
}

VECTOR_CODE __attribute__((cold, noinline)) static void
draw_lane_by_lane(LaneCards *cards, unsigned vector, uint32_t size, Vector *places,
                  unsigned count) {
    for (unsigned lane = vector; lane < LANES; lane += WORD_VECTORS) {
        Random random = lane_cards_get(cards, lane);
        for (unsigned at = 0; at < count; at++)
            ((uint8_t *)&places[at])[lane] = (uint8_t)random_below(&random, size);
        lane_cards_set(cards, lane, random);
    }
}

/* random_below, `count` times for every lane, with a size of up to 256. It rejects a number only if
 * the low half of the product is less than the size, so only if the second 16 bits are 0. That is
 * rare, and is left to the scalar code. */
VECTOR_CODE static void lanes_draw(LaneCards *cards, uint32_t size, Vector *places,
                                   unsigned count) {
    memset(places, 0, count * sizeof *places);
    UNROLLED
    for (unsigned vector = 0; vector < WORD_VECTORS; vector++) {
        VectorWords *stored = cards->state[vector];
        VectorWords state[] = {stored[0], stored[1], stored[2], stored[3]};
        VectorShorts zeros = {0};
        for (unsigned at = 0; at < count; at++) {
            Vector products = OP(mul_epu32, next_card_words(state) >> 32, every_word(size));
            places[at] |= (Vector)((VectorWords)products >> 32 << 8 * vector);
            zeros |= (VectorShorts)products == 0;
        }
        if (!is_all_zero((Vector)zeros & every_word(0xFFFF0000))) {
            draw_lane_by_lane(cards, vector, size, places, count);
            continue;
        }
        UNROLLED
        for (int word = 0; word < 4; word++)
            stored[word] = state[word];
    }
}

#endif
