/* Reads the table of lane_moves.h for every lane. A small table is held in vectors. Any other is
 * read one lane at a time: gathering instructions are no faster, and not every width has them. */
#ifndef RACE_ENGINES_LANES_TURN_TABLE_H
#define RACE_ENGINES_LANES_TURN_TABLE_H

#include "race/engines/lanes/turn_step.h"

/* A table is small if its moves fit in a ByteTable, by column * stride + square, and its only flags
 * are those of a whole column and the turn that a square costs. Where a move depends just on the
 * sum of square and dice, the stride is 1. */
typedef struct {
    const LaneMoves *moves;
    unsigned stride, small_rows; /* both 0 unless it is small */
    ByteTable squares, points;
    ByteRow column_flags;
    ByteSet skips;
} TurnTable;

typedef union {
    VectorUnsignedShorts vectors[2];
    uint16_t lanes[VECTOR_BYTES];
} LaneShorts;

typedef struct {
    LaneShorts cells, moves, points;
} TurnLookUp;

static inline bool fits_small_table(const LaneMoves *moves, const CompiledBoard *compiled,
                                    unsigned stride) {
    uint32_t seen[MOST_ROWS * ROW_LENGTH] = {0};
    if (moves->columns > ROW_LENGTH ||
        (moves->columns - 1) * stride + compiled->end >= COUNT_OF(seen))
        return false;
    for (unsigned column = 0; column < moves->columns; column++)
        for (unsigned from = 0; from < compiled->end; from++) {
            unsigned cell = column * LANE_ROWS + from, to = moves->moves[cell] & 0xFF;
            unsigned flags = (moves->moves[column * LANE_ROWS] >> 8 & LANE_EARNS) |
                             (to != LANE_NO_SQUARE && compiled->squares[to].skip);
            uint32_t *known = &seen[column * stride + from],
                     move = 1 + (moves->points[cell] << 8 | to);
            if (moves->moves[cell] >> 8 != flags || (*known && *known != move))
                return false;
            *known = move;
        }
    return true;
}

/* `table` starts zeroed. */
VECTOR_CODE static inline void turn_table_init(TurnTable *table, const LaneMoves *moves,
                                               const CompiledBoard *compiled) {
    unsigned end = compiled->end, next = 0;
    table->moves = moves;
    table->stride = fits_small_table(moves, compiled, 1)     ? 1
                    : fits_small_table(moves, compiled, end) ? end
                                                             : 0;
    for (unsigned column = 0; table->stride && column < moves->columns; column++) {
        const uint16_t *cells = moves->moves + column * LANE_ROWS,
                       *points = moves->points + column * LANE_ROWS;
        byte_row_toggle(&table->column_flags, column, cells[0] >> 8 & LANE_EARNS);
        for (unsigned from = next - column * table->stride; from < end; from++, next++) {
            byte_table_set(&table->squares, next, (uint8_t)cells[from]);
            byte_table_set(&table->points, next, (uint8_t)points[from]);
        }
    }
    table->small_rows = (next + ROW_LENGTH - 1) / ROW_LENGTH;
    for (unsigned square = 0; square < end; square++)
        if (compiled->squares[square].skip)
            byte_set_add(&table->skips, square);
}

VECTOR_INLINE void turn_table_read_small(const TurnTable *table, bool has_points, TurnGames *games,
                                         TurnFlags flags) {
    /* No product passes 127, so bytes can be multiplied in pairs. */
    Vector cells =
        OP(add_epi8, (VectorUnsignedShorts)games->column * (uint16_t)table->stride, games->from);
    games->to = (VectorBytes)byte_table_get(&table->squares, table->small_rows, cells);
    if (has_points)
        games->points = (VectorBytes)byte_table_get(&table->points, table->small_rows, cells);
    if (!flags.in_turn)
        games->flags = (VectorBytes)OP(shuffle_epi8, table->column_flags.vector, games->column) -
                       byte_set_has(&table->skips, games->to);
}

static inline bool turn_table_is_small(const TurnTable *table, TurnFlags flags) {
    return !flags.rare && table->small_rows;
}

/* Without `volatile`, compilers keep the lanes in registers, which is slower. */
VECTOR_INLINE void read_cells(const uint16_t *table, const volatile LaneShorts *cells,
                              volatile LaneShorts *found) {
    for (size_t first = 0; first < VECTOR_BYTES; first += 16) {
        _Pragma("GCC unroll 16") for (size_t lane = 0; lane < 16; lane++)
            found->lanes[first + lane] = table[cells->lanes[first + lane]];
    }
}

/* The three stages of a look-up. The caller does each for all its games before the next, so that
 * what one stage stores has reached the cache when the next loads it at another width. */
VECTOR_INLINE void turn_table_find_cells(const TurnGames *games, TurnLookUp *look_up) {
    look_up->cells.vectors[0] = (VectorUnsignedShorts)OP(unpacklo_epi8, games->from, games->column);
    look_up->cells.vectors[1] = (VectorUnsignedShorts)OP(unpackhi_epi8, games->from, games->column);
}

VECTOR_INLINE void turn_table_read(const TurnTable *table, bool has_points, TurnLookUp *look_up) {
    read_cells(table->moves->moves, &look_up->cells, &look_up->moves);
    if (has_points)
        read_cells(table->moves->points, &look_up->cells, &look_up->points);
}

/* Packing puts the lanes back in the order that they had before they were unpacked. */
VECTOR_INLINE VectorBytes pack_bytes(const LaneShorts *shorts, int shift) {
    return (VectorBytes)OP(packus_epi16, shorts->vectors[0] >> shift & 0xFF,
                           shorts->vectors[1] >> shift & 0xFF);
}

VECTOR_INLINE void turn_table_take(const TurnTable *table, bool has_points,
                                   const TurnLookUp *look_up, TurnGames *games, TurnFlags flags) {
    if (turn_table_is_small(table, flags)) {
        turn_table_read_small(table, has_points, games, flags);
        return;
    }
    games->to = pack_bytes(&look_up->moves, 0);
    games->flags = pack_bytes(&look_up->moves, 8);
    if (has_points)
        games->points = pack_bytes(&look_up->points, 0);
}

#endif
