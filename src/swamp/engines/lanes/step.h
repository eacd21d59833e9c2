/* The draws of draws.h and the step of grid.h, for a different game in each 16-bit lane of a
 * vector. */
#ifndef SWAMP_ENGINES_LANES_STEP_H
#define SWAMP_ENGINES_LANES_STEP_H

#include "sim/simd/vector.h"
#include "swamp/rules/grid.h"

/* Instructions shuffle within blocks of eight lanes. */
enum { LANES = VECTOR_BYTES / 2, LANES_IN_BLOCK = 8 };

/* The Draws of each lane, in the order that makes draw_word cheapest. */
typedef union {
    VectorWords vectors[FRACTIONS_IN_WORD];
    TurnRandom singly[LANES];
} LaneCounters;

/* The top of a fraction in each lane. The bits below it could add anything under `doubt`. */
typedef struct {
    VectorUnsignedShorts top, error_bound;
} FractionTops;

static inline int16_t pack(GridSquare square) {
    return (int16_t)(square.row << 8 | square.column);
}

static inline GridSquare unpack(int16_t square) {
    return (GridSquare){(uint16_t)(square >> 8), (uint16_t)(square & 0xFF)};
}

static inline TurnRandom *counter_of(LaneCounters *counters, unsigned lane) {
    unsigned block = lane / LANES_IN_BLOCK, place = lane % LANES_IN_BLOCK;
    return &counters->singly[place / 2 * (LANES / FRACTIONS_IN_WORD) + 2 * block + place % 2];
}

VECTOR_INLINE bool any(VectorShorts truths) {
    return !is_all_zero((Vector)truths);
}

VECTOR_INLINE uint64_t lane_bits(VectorShorts truths) {
    return short_sign_bits((Vector)truths);
}

/* One word of every game, transposed so that each vector holds the same quarter of them all. */
VECTOR_INLINE void draw_word(const LaneCounters *counters, uint64_t word,
                             VectorUnsignedShorts *quarters) {
    Vector low[2], high[2];
    UNROLLED_BY_4
    for (int half = 0; half < 2; half++) {
        Vector first =
            mix_words((Vector)(counters->vectors[2 * half] + word * TURN_RANDOM_WORD_STEP));
        Vector second =
            mix_words((Vector)(counters->vectors[2 * half + 1] + word * TURN_RANDOM_WORD_STEP));
        Vector even = OP(unpacklo_epi16, first, second);
        Vector odd = OP(unpackhi_epi16, first, second);
        low[half] = OP(unpacklo_epi16, even, odd);
        high[half] = OP(unpackhi_epi16, even, odd);
    }
    quarters[0] = (VectorUnsignedShorts)OP(unpacklo_epi64, low[0], low[1]);
    quarters[1] = (VectorUnsignedShorts)OP(unpackhi_epi64, low[0], low[1]);
    quarters[2] = (VectorUnsignedShorts)OP(unpacklo_epi64, high[0], high[1]);
    quarters[3] = (VectorUnsignedShorts)OP(unpackhi_epi64, high[0], high[1]);
}

VECTOR_INLINE FractionTops fractions_from(VectorUnsignedShorts top) {
    return (FractionTops){top, (VectorUnsignedShorts)every_short(1)};
}

/* Whether the unseen bits could have carried into a choice already made. */
VECTOR_INLINE VectorShorts is_uncertain(FractionTops fractions) {
    return (VectorShorts)OP(adds_epu16, fractions.top, fractions.error_bound) == -1;
}

VECTOR_INLINE Vector look_up(const int8_t *table, VectorShorts index) {
    return OP(shuffle_epi8, every_block(table), index);
}

/* `last` is the last row in every byte. An index with its top bit set looks up zero, which keeps
 * the high byte of an arc's start and length clear. */
VECTOR_INLINE VectorShorts step(VectorBytes last, VectorShorts squares, FractionTops *fractions) {
    VectorBytes from = (VectorBytes)squares;
    VectorBytes bands = (VectorBytes)OP(min_epu8, from, every_short(0x0101)) - (from == last);
    VectorShorts region = (VectorShorts)OP(maddubs_epi16, bands, every_short(0x0301)) | INT16_MIN;
    VectorUnsignedShorts options = (VectorUnsignedShorts)look_up(grid_arc_lengths, region);
    VectorShorts heading = (VectorShorts)look_up(grid_arc_starts, region) +
                           (VectorShorts)OP(mulhi_epu16, fractions->top, options);
    fractions->top *= options;
    fractions->error_bound *= options;
    return (VectorShorts)(from +
                          (VectorBytes)look_up(grid_compass, heading * 0x0101 + GRID_QUARTER_TURN));
}

#endif
