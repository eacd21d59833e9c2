/* The draws of draws.h and the step of grid.h, for a different game in each 16-bit lane of a
 * vector. The file that includes this names the instructions, and so the number of lanes. */
#ifndef SWAMP_ENGINES_LANES_STEP_H
#define SWAMP_ENGINES_LANES_STEP_H

#include "base/compiler.h"
#include "swamp/rules/grid.h"

#define VECTOR_CODE __attribute__((target(LANES_TARGET)))
#define VECTOR_INLINE static ALWAYS_INLINE VECTOR_CODE
#define APPLY(name, first, second) INTRINSIC(name)((Register)(first), (Register)(second))

/* A row or column must fit in a signed byte. Instructions shuffle within blocks of eight lanes. */
enum { VECTORS_LARGEST_SIZE = 128, LANES_IN_BLOCK = 8 };

typedef int16_t Shorts __attribute__((vector_size(2 * LANES))); /* a truth is all ones */
typedef uint16_t Quarters __attribute__((vector_size(2 * LANES)));
typedef int8_t Bytes __attribute__((vector_size(2 * LANES)));
typedef uint64_t Words64 __attribute__((vector_size(2 * LANES)));

/* The Draws of each lane, in the order that makes draw_word cheapest. */
typedef union {
    Words64 vectors[FRACTIONS_IN_WORD];
    Draws singly[LANES];
} Counters;

/* The top of a fraction in each lane. The bits below it could add anything under `doubt`. */
typedef struct {
    Quarters top, doubt;
} Fractions;

static inline int16_t pack(GridSquare square) {
    return (int16_t)(square.row << 8 | square.column);
}

static inline GridSquare unpack(int16_t square) {
    return (GridSquare){(uint16_t)(square >> 8), (uint16_t)(square & 0xFF)};
}

static inline Draws *counter_of(Counters *counters, unsigned lane) {
    unsigned block = lane / LANES_IN_BLOCK, place = lane % LANES_IN_BLOCK;
    return &counters->singly[place / 2 * (LANES / FRACTIONS_IN_WORD) + 2 * block + place % 2];
}

VECTOR_INLINE bool any(Shorts truths) {
    return ANY_LANE((Register)truths);
}

VECTOR_INLINE uint32_t lane_bits(Shorts truths) {
    return (uint32_t)LANE_BITS((Register)truths);
}

/* Takes the lowest lane out of bits that are not zero. */
static inline unsigned take_lane(uint32_t *bits) {
    unsigned lane = (unsigned)__builtin_ctz(*bits);
    *bits &= *bits - 1;
    return lane;
}

VECTOR_INLINE Shorts every_lane(int value) {
    return (Shorts){0} + (int16_t)value;
}

VECTOR_INLINE Words64 mix(Words64 value) {
    value = (value ^ value >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    value = (value ^ value >> 27) * UINT64_C(0x94D049BB133111EB);
    return value ^ value >> 31;
}

/* One word of every game, transposed so that each vector holds the same quarter of them all. */
VECTOR_INLINE void draw_word(const Counters *counters, uint64_t word, Quarters *quarters) {
    Register low[2], high[2];
#pragma GCC unroll 2
    for (int half = 0; half < 2; half++) {
        Words64 first = mix(counters->vectors[2 * half] + word * DRAWS_WORD_STEP);
        Words64 second = mix(counters->vectors[2 * half + 1] + word * DRAWS_WORD_STEP);
        Register even = APPLY(unpacklo_epi16, first, second);
        Register odd = APPLY(unpackhi_epi16, first, second);
        low[half] = APPLY(unpacklo_epi16, even, odd);
        high[half] = APPLY(unpackhi_epi16, even, odd);
    }
    quarters[0] = (Quarters)APPLY(unpacklo_epi64, low[0], low[1]);
    quarters[1] = (Quarters)APPLY(unpackhi_epi64, low[0], low[1]);
    quarters[2] = (Quarters)APPLY(unpacklo_epi64, high[0], high[1]);
    quarters[3] = (Quarters)APPLY(unpackhi_epi64, high[0], high[1]);
}

VECTOR_INLINE Fractions fractions_from(Quarters top) {
    return (Fractions){top, (Quarters)every_lane(1)};
}

/* Whether the unseen bits could have carried into a choice already made. */
VECTOR_INLINE Shorts in_doubt(Fractions fractions) {
    return (Shorts)APPLY(adds_epu16, fractions.top, fractions.doubt) == -1;
}

VECTOR_INLINE Register look_up(const int8_t *table, Shorts index) {
    return APPLY(shuffle_epi8, BROADCAST_TABLE(_mm_loadu_si128((const __m128i *)table)), index);
}

/* `last` is the last row in every byte. An index with its top bit set looks up zero, which keeps
 * the high byte of an arc's start and length clear. */
VECTOR_INLINE Shorts step(Bytes last, Shorts squares, Fractions *fractions) {
    Bytes from = (Bytes)squares;
    Bytes bands = (Bytes)APPLY(min_epu8, from, every_lane(0x0101)) - (from == last);
    Shorts region = (Shorts)APPLY(maddubs_epi16, bands, every_lane(0x0301)) | INT16_MIN;
    Quarters options = (Quarters)look_up(grid_arc_lengths, region);
    Shorts heading = (Shorts)look_up(grid_arc_starts, region) +
                     (Shorts)APPLY(mulhi_epu16, fractions->top, options);
    fractions->top *= options;
    fractions->doubt *= options;
    return (Shorts)(from + (Bytes)look_up(grid_compass, heading * 0x0101 + GRID_QUARTER_TURN));
}

#endif
