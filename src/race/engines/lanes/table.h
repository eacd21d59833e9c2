/* A byte for each of up to 127 squares, looked up for every lane at once. Square -1 reads 0. */
#ifndef RACE_ENGINES_LANES_TABLE_H
#define RACE_ENGINES_LANES_TABLE_H

#include "race/engines/lanes/width.h"

enum { ROW_LENGTH = 16, ROW_BITS = 3, MOST_ROWS = 1 << ROW_BITS };

typedef union {
    Vector vector;
    uint8_t bytes[LANES];
} Lanes;

/* A shuffle reads each 16 bytes of a vector apart, so they all hold the row. */
static inline void lanes_toggle(Lanes *row, unsigned index, uint8_t bits) {
    for (; index < LANES; index += ROW_LENGTH)
        row->bytes[index] ^= bits;
}

#if LANES == 32

/* A shuffle gives 0 for a negative index. So each row holds its difference from the row before, and
 * the rows up to a square's own give its byte. The last row is spare. Zeroed, it is empty. */
typedef struct {
    Lanes rows[MOST_ROWS + 1];
    Vector strides[ROW_BITS]; /* of 1, 2 and 4 rows; as constants they would be multiplied out */
} LaneTable;

WIDE static inline void lane_table_set(LaneTable *table, uint32_t square, uint8_t value) {
    lanes_toggle(&table->rows[square / ROW_LENGTH], square % ROW_LENGTH, value);
    lanes_toggle(&table->rows[square / ROW_LENGTH + 1], square % ROW_LENGTH, value);
    for (int bit = 0; bit < ROW_BITS; bit++)
        table->strides[bit] = every_byte(ROW_LENGTH << bit);
}

WIDE_INLINE Vector lane_table_get(const LaneTable *table, unsigned rows, Vector squares) {
    Vector index[MOST_ROWS] = {squares};
    Vector found = _mm256_shuffle_epi8(table->rows[0].vector, squares);
    UNROLLED
    for (unsigned row = 1; row < MOST_ROWS; row++) {
        if (row >= rows)
            break;
        index[row] = _mm256_sub_epi8(index[row & (row - 1)], table->strides[__builtin_ctz(row)]);
        found ^= _mm256_shuffle_epi8(table->rows[row].vector, index[row]);
    }
    return found;
}

#else

typedef struct {
    Lanes halves[2];
} LaneTable;

static inline void lane_table_set(LaneTable *table, uint32_t square, uint8_t value) {
    table->halves[square / LANES].bytes[square % LANES] = value;
}

WIDE_INLINE Vector lane_table_get(const LaneTable *table, unsigned rows, Vector squares) {
    (void)rows;
    return _mm512_permutex2var_epi8(table->halves[0].vector, squares, table->halves[1].vector);
}

#endif

#endif
