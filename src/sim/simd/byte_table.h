/* A table of up to 127 bytes, looked up for every byte lane at once. Index -1 reads 0. At 64 bytes
 * it needs VECTOR_USES_VBMI. */
#ifndef SIM_SIMD_BYTE_TABLE_H
#define SIM_SIMD_BYTE_TABLE_H

#include "sim/simd/vector.h"

enum { ROW_LENGTH = 16, ROW_BITS = 3, MOST_ROWS = 1 << ROW_BITS };

typedef union {
    Vector vector;
    uint8_t bytes[VECTOR_BYTES];
} ByteRow;

/* A shuffle looks up within each block of 16 bytes, so every block holds a copy of the row. */
static inline void byte_row_toggle(ByteRow *row, unsigned index, uint8_t bits) {
    for (; index < VECTOR_BYTES; index += ROW_LENGTH)
        row->bytes[index] ^= bits;
}

#if defined(__aarch64__)

typedef struct {
    uint8_t bytes[MOST_ROWS * ROW_LENGTH];
} ByteTable;

static inline void byte_table_set(ByteTable *table, uint32_t at, uint8_t value) {
    table->bytes[at] = value;
}

/* One instruction reads four rows, and gives 0 for an index beyond them. */
VECTOR_INLINE Vector byte_table_get(const ByteTable *table, unsigned rows, Vector indexes) {
    uint8x16_t at = (uint8x16_t)indexes;
    if (rows <= 2)
        return (Vector)vqtbl2q_u8(vld1q_u8_x2(table->bytes), at);
    return (Vector)(vqtbl4q_u8(vld1q_u8_x4(table->bytes), at) |
                    vqtbl4q_u8(vld1q_u8_x4(table->bytes + 64), at - 64));
}

#elif VECTOR_BYTES < 64

/* A shuffle gives 0 for a negative index. So each row is stored XORed with the row before it, and
 * the XOR of the rows up to an index's own gives its byte. The last row is spare. Zeroed, it is
 * empty. */
typedef struct {
    ByteRow rows[MOST_ROWS + 1];
    Vector strides[ROW_BITS]; /* of 1, 2 and 4 rows; as constants they would be multiplied out */
} ByteTable;

VECTOR_CODE static inline void byte_table_set(ByteTable *table, uint32_t at, uint8_t value) {
    byte_row_toggle(&table->rows[at / ROW_LENGTH], at % ROW_LENGTH, value);
    byte_row_toggle(&table->rows[at / ROW_LENGTH + 1], at % ROW_LENGTH, value);
    for (int bit = 0; bit < ROW_BITS; bit++)
        table->strides[bit] = every_byte(ROW_LENGTH << bit);
}

VECTOR_INLINE Vector byte_table_get(const ByteTable *table, unsigned rows, Vector indexes) {
    Vector index[MOST_ROWS] = {indexes};
    Vector found = OP(shuffle_epi8, table->rows[0].vector, indexes);
    UNROLLED
    for (unsigned row = 1; row < MOST_ROWS; row++) {
        if (row >= rows)
            break;
        index[row] = OP(sub_epi8, index[row & (row - 1)], table->strides[__builtin_ctz(row)]);
        found ^= OP(shuffle_epi8, table->rows[row].vector, index[row]);
    }
    return found;
}

#else

typedef struct {
    ByteRow halves[2];
} ByteTable;

static inline void byte_table_set(ByteTable *table, uint32_t at, uint8_t value) {
    table->halves[at / VECTOR_BYTES].bytes[at % VECTOR_BYTES] = value;
}

VECTOR_INLINE Vector byte_table_get(const ByteTable *table, unsigned rows, Vector indexes) {
    (void)rows;
    return _mm512_permutex2var_epi8(table->halves[0].vector, indexes, table->halves[1].vector);
}

#endif

/* A set of any of the 256 values of a byte, as a bit for each. Zeroed, it is empty. */
typedef struct {
    ByteRow halves[2]; /* by the top bit; the low four pick a byte, and the other three its bit */
} ByteSet;

static inline void byte_set_add(ByteSet *set, uint32_t value) {
    byte_row_toggle(&set->halves[value >> 7], value % ROW_LENGTH, 1 << (value >> 4 & 7));
}

VECTOR_INLINE VectorBytes byte_set_has(const ByteSet *set, VectorBytes values) {
    Vector bytes = OP(shuffle_epi8, set->halves[0].vector, values) |
                   OP(shuffle_epi8, set->halves[1].vector, values ^ INT8_MIN);
    Vector bit = OP(shuffle_epi8, every_word(UINT64_C(0x8040201008040201)),
                    (VectorUnsignedShorts)values >> 4 & 0x0707);
    return (VectorBytes)(bytes & bit) == (VectorBytes)bit;
}

#endif
