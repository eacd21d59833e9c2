/* Squares and their neighbours. Taken round the compass, the neighbours of any square are one
 * unbroken arc, so two small tables serve every size and no array follows the area. */
#ifndef SWAMP_RULES_GRID_H
#define SWAMP_RULES_GRID_H

#include "swamp/rules/turn_random.h"

#include <string.h>

/* From 0 at the top left. Users count from 1. */
typedef struct {
    uint16_t row, column;
} GridSquare;

/* Tables are as long as a vector shuffle reads. */
enum { GRID_TABLE_SIZE = 16, GRID_QUARTER_TURN = 2 };

/* The change of row, clockwise from north and twice round. A quarter turn on is that of column. */
static const int8_t grid_compass[GRID_TABLE_SIZE] = {-1, -1, 0, 1, 1, 1, 0, -1,
                                                     -1, -1, 0, 1, 1, 1, 0, -1};

/* By region: the top left corner, the top edge, the top right corner, the left edge, and so on. */
static const int8_t grid_arc_starts[GRID_TABLE_SIZE] = {2, 2, 4, 0, 0, 4, 0, 6, 6};
static const int8_t grid_arc_lengths[GRID_TABLE_SIZE] = {3, 5, 3, 5, 8, 5, 3, 5, 3};

static inline bool grid_same(GridSquare first, GridSquare second) {
    return memcmp(&first, &second, sizeof first) == 0;
}

static inline uint32_t grid_band(uint32_t size, uint32_t line) {
    return (line > 0) + (line == size - 1);
}

static inline GridSquare grid_step(uint32_t size, GridSquare from, RandomFraction *fraction) {
    uint32_t region = 3 * grid_band(size, from.row) + grid_band(size, from.column);
    uint32_t heading =
        grid_arc_starts[region] + turn_random_choose(fraction, grid_arc_lengths[region]);
    return (GridSquare){(uint16_t)(from.row + grid_compass[heading]),
                        (uint16_t)(from.column + grid_compass[heading + GRID_QUARTER_TURN])};
}

/* Any square but the top left, from the draws of turn 0. */
static inline GridSquare grid_start(uint32_t size, TurnRandom random) {
    uint32_t number = 1 + turn_random_below(random, size * size - 1);
    return (GridSquare){(uint16_t)(number / size), (uint16_t)(number % size)};
}

#endif
