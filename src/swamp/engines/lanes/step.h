/* The random words of rules/turn_random.h and the step of rules/grid.h, computed for a different
 * game in each 16-bit lane of a vector.
 *
 * A lane has room for only the top 16 bits of a 44-bit fraction. So it also keeps an error bound,
 * as in interval arithmetic. The invariant is that, in units of 2^-16, the true fraction is at
 * least `top` and less than `top + error_bound`. A choice among N options multiplies both by N. If
 * the sum still fits in 16 bits after the last choice, the missing low bits cannot have changed any
 * of the choices. Otherwise the caller redoes them with the whole fraction. Three steps have at
 * most 512 outcomes, so that happens to under 1% of fractions. */
#ifndef SWAMP_ENGINES_LANES_STEP_H
#define SWAMP_ENGINES_LANES_STEP_H

#include "sim/simd/vector.h"
#include "swamp/rules/grid.h"

/* Shuffle and unpack instructions work separately on each block of 16 bytes, or eight lanes. */
enum { LANES = VECTOR_BYTES / 2, LANES_IN_BLOCK = 8 };

/* The generator's counter for each lane. They are not in lane order: counter_of places them so that
 * the transposition in draw_word leaves each result in its own lane. */
typedef union {
    VectorWords vectors[FRACTIONS_IN_WORD];
    TurnRandom scalars[LANES];
} LaneCounters;

/* The top 16 bits of each lane's fraction, and the error bound that is described above. */
typedef struct {
    VectorUnsignedShorts top, error_bound;
} FractionTops;

/* A lane holds a square with its row in the high byte and its column in the low byte. */
static inline int16_t pack(GridSquare square) {
    return (int16_t)(square.row << 8 | square.column);
}

static inline GridSquare unpack(int16_t square) {
    return (GridSquare){(uint16_t)(square >> 8), (uint16_t)(square & 0xFF)};
}

static inline TurnRandom *counter_of(LaneCounters *counters, unsigned lane) {
    unsigned block = lane / LANES_IN_BLOCK, place = lane % LANES_IN_BLOCK;
    return &counters->scalars[place / 2 * (LANES / FRACTIONS_IN_WORD) + 2 * block + place % 2];
}

VECTOR_INLINE bool any(VectorShorts mask) {
    return !is_all_zero((Vector)mask);
}

VECTOR_INLINE uint64_t lane_bits(VectorShorts mask) {
    return short_sign_bits((Vector)mask);
}

/* Computes random word number `word` for every game. The 64-bit words are then transposed, so that
 * quarters[Q] holds 16-bit quarter Q of each game's word in that game's lane. */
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

/* The mask of the lanes in which the missing low bits could have changed a choice. The addition
 * saturates, so a sum that does not fit in 16 bits gives all ones. */
VECTOR_INLINE VectorShorts is_uncertain(FractionTops fractions) {
    return (VectorShorts)OP(adds_epu16, fractions.top, fractions.error_bound) == -1;
}

VECTOR_INLINE Vector look_up(const int8_t *table, VectorShorts index) {
    return OP(shuffle_epi8, every_block(table), index);
}

/* grid_step for every lane. `last` has size - 1 in every byte. */
VECTOR_INLINE VectorShorts step(VectorBytes last, VectorShorts squares, FractionTops *fractions) {
    VectorBytes from = (VectorBytes)squares;
    /* grid_band of the row and of the column, each in its own byte. */
    VectorBytes bands = (VectorBytes)OP(min_epu8, from, every_short(0x0101)) - (from == last);
    /* 3 * row band + column band. The sign bit makes the look-ups below give 0 in the high byte. */
    VectorShorts region = (VectorShorts)OP(maddubs_epi16, bands, every_short(0x0301)) | INT16_MIN;
    VectorUnsignedShorts options = (VectorUnsignedShorts)look_up(grid_arc_lengths, region);
    /* turn_random_choose: the high half of the product is the choice, and the low half is kept. */
    VectorShorts heading = (VectorShorts)look_up(grid_arc_starts, region) +
                           (VectorShorts)OP(mulhi_epu16, fractions->top, options);
    fractions->top *= options;
    fractions->error_bound *= options;
    /* The high byte looks up the change of row, and the low byte the change of column. */
    return (VectorShorts)(from +
                          (VectorBytes)look_up(grid_compass, heading * 0x0101 + GRID_QUARTER_TURN));
}

/* `chosen` in the lanes where the mask is set, and `other` elsewhere. */
VECTOR_INLINE VectorShorts select_lanes(VectorShorts mask, VectorShorts chosen,
                                        VectorShorts other) {
    return other ^ ((other ^ chosen) & mask);
}

/* A step in the lanes where the mask is set. The others keep their square and their fraction. */
VECTOR_INLINE VectorShorts step_where(VectorShorts mask, VectorBytes last, VectorShorts squares,
                                      FractionTops *fractions) {
    FractionTops after = *fractions;
    VectorShorts moved = step(last, squares, &after);
    fractions->top ^= (fractions->top ^ after.top) & (VectorUnsignedShorts)mask;
    fractions->error_bound ^=
        (fractions->error_bound ^ after.error_bound) & (VectorUnsignedShorts)mask;
    return select_lanes(mask, moved, squares);
}

#endif
