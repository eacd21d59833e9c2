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

VECTOR_CODE __attribute__((cold, noinline)) static VectorBytes
redraw_rejected(LaneCards *cards, uint32_t size, const VectorWords *products, VectorBytes places) {
    for (unsigned lane = 0; lane < LANES; lane++)
        if ((uint32_t)products[lane % WORD_VECTORS][lane / WORD_VECTORS] < (0U - size) % size) {
            Random random = lane_cards_get(cards, lane);
            places[lane] = (int8_t)random_below(&random, size);
            lane_cards_set(cards, lane, random);
        }
    return places;
}

/* random_below for every lane, with a size of up to 256. A draw can be rejected only if the low
 * half of its product is less than that. */
VECTOR_INLINE VectorBytes lanes_draw(LaneCards *cards, uint32_t size) {
    VectorWords products[WORD_VECTORS], places = {0}, doubtful = {0};
    UNROLLED
    for (int at = 0; at < WORD_VECTORS; at++) {
        products[at] =
            (VectorWords)OP(mul_epu32, next_card_words(cards->state[at]) >> 32, every_word(size));
        places |= products[at] >> 32 << 8 * at;
        doubtful |= (products[at] & 0xFFFFFF00) - 1;
    }
    if (__builtin_expect(is_all_zero((Vector)(doubtful >> 63)), 1))
        return (VectorBytes)places;
    return redraw_rejected(cards, size, products, (VectorBytes)places);
}

#endif
