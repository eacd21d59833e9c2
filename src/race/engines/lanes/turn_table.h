/* Reads the table of lane_moves.h for every lane. A small table with no flags is held in vectors.
 * Any other is read one lane at a time: gathering instructions are no faster, and not every width
 * has them. */
#ifndef RACE_ENGINES_LANES_TURN_TABLE_H
#define RACE_ENGINES_LANES_TURN_TABLE_H

#include "race/engines/lanes/turn_step.h"

typedef struct {
    const LaneMoves *moves;
    unsigned end;
    unsigned small_rows;       /* 0 unless it is small */
    ByteTable squares, points; /* by column * end + square */
} TurnTable;

typedef union {
    VectorUnsignedShorts vectors[2];
    uint16_t lanes[VECTOR_BYTES];
} LaneShorts;

typedef struct {
    LaneShorts cells, moves, points;
} TurnLookUp;

/* `table` starts zeroed. */
VECTOR_CODE static inline void turn_table_init(TurnTable *table, const LaneMoves *moves,
                                               unsigned end) {
    unsigned count = moves->columns * end;
    table->moves = moves;
    table->end = end;
    table->small_rows = count < MOST_ROWS * ROW_LENGTH ? (count + ROW_LENGTH - 1) / ROW_LENGTH : 0;
    for (unsigned at = 0; table->small_rows && at < count; at++) {
        unsigned cell = at / end * LANE_ROWS + at % end;
        byte_table_set(&table->squares, at, (uint8_t)moves->moves[cell]);
        byte_table_set(&table->points, at, (uint8_t)moves->points[cell]);
    }
}

static inline bool turn_table_is_small(const TurnTable *table, TurnFlags flags) {
    return flags.in_turn && table->small_rows;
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
VECTOR_INLINE void turn_table_aim(const TurnGames *games, TurnLookUp *look_up) {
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
        /* No product passes 127, so bytes can be multiplied in pairs. */
        Vector cells =
            OP(add_epi8, (VectorUnsignedShorts)games->column * (uint16_t)table->end, games->from);
        games->to = (VectorBytes)byte_table_get(&table->squares, table->small_rows, cells);
        if (has_points)
            games->points = (VectorBytes)byte_table_get(&table->points, table->small_rows, cells);
        return;
    }
    games->to = pack_bytes(&look_up->moves, 0);
    games->flags = pack_bytes(&look_up->moves, 8);
    if (has_points)
        games->points = pack_bytes(&look_up->points, 0);
}

#endif
