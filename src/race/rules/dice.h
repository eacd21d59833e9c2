/* The dice, and what a seed makes them show. This is part of the released interface.
 *
 * The seed and the number of players start one SplitMix64 stream, and game K reads it from word
 * K * RANDOM_GOLDEN_STEP on. Multiples of the golden ratio keep far apart: the starts of a billion
 * games are billions of words from each other, and those of 10^15 still thousands. A word is four
 * 16-bit fractions, lowest first. Each fraction gives one to three dice, as its leading digits in
 * the base of the die. A word is passed over if any of its fractions fails Lemire's test, which
 * leaves every run of digits equally likely. So one word serves twelve ordinary dice, and the work
 * on it suits vector lanes as well as plain code. */
#ifndef RACE_RULES_DICE_H
#define RACE_RULES_DICE_H

#include "base/random.h"
#include "base/span.h"

enum { DICE_MOST = 8, DICE_MOST_SIDES = 100, DICE_MOST_FACES = 256, DICE_LARGEST_THROW = 1000 };
enum { DICE_LARGEST_SPAN = 256, DICE_FRACTIONS = 4, DICE_FRACTION_BITS = 16, DICE_MOST_DEPTH = 3 };

typedef struct {
    uint32_t count, sides;
    bool listed; /* the faces were given one by one, and there is one die */
    uint16_t faces[DICE_MOST_FACES];
    uint32_t depth;     /* dice from each fraction */
    uint32_t span;      /* sides to the power of depth: at most 256 */
    uint32_t threshold; /* a fraction passes if this much is left after its digits */

    /* By the fraction times the span: the faces of its dice. There is one spare, for copying. */
    uint16_t runs[DICE_LARGEST_SPAN][DICE_MOST_DEPTH + 1];
} Dice;

typedef struct {
    uint32_t value; /* the total or, where a roll is a card, its place among the deck's lines */
    uint16_t first; /* of two dice, the first; 0 where that is unknown or there are not two */
    bool doubles;   /* there are several dice, and all show one number */
} Throw;

typedef struct {
    uint64_t state;
    uint16_t faces[DICE_FRACTIONS * DICE_MOST_DEPTH + 1];
    uint32_t used, count;
} DiceStream;

/* Without a list, the faces are 1 to `sides`. */
void dice_init(Dice *dice, uint32_t count, uint32_t sides, const uint16_t *faces);

/* How many of the equally likely results give each value. Returns how many there are in all. */
uint64_t dice_count_ways(const Dice *dice, uint64_t ways[DICE_LARGEST_THROW + 1]);

uint32_t dice_largest_throw(const Dice *dice);

/* Reads the dice one by one, as in 3+6. False unless there are several, and they can show that. */
bool dice_read_each(const Dice *dice, Span text, Throw *throw);

/* What the games of one seed and number of players have in common. */
static inline uint64_t dice_key(uint64_t seed, unsigned players) {
    return random_derive(seed, players);
}

/* Games are counted from 0 here. */
static inline DiceStream dice_stream(uint64_t key, uint64_t game) {
    return (DiceStream){.state = key + game * (RANDOM_GOLDEN_STEP * RANDOM_GOLDEN_STEP)};
}

/* Rolls the dice of the stream's next word that passes. */
void dice_refill(const Dice *dice, DiceStream *stream);

static inline uint32_t dice_roll_one(const Dice *dice, DiceStream *stream) {
    if (stream->used == stream->count)
        dice_refill(dice, stream);
    return stream->faces[stream->used++];
}

static inline Throw dice_throw(const Dice *dice, DiceStream *stream) {
    uint32_t first = dice_roll_one(dice, stream), value = first;
    if (dice->count == 1)
        return (Throw){.value = value};
    bool doubles = true;
    for (uint32_t die = 1; die < dice->count; die++) {
        uint32_t face = dice_roll_one(dice, stream);
        doubles &= face == first;
        value += face;
    }
    return (Throw){value, dice->count == 2 ? (uint16_t)first : 0, doubles};
}

#endif
