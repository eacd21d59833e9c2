/* The squares of the swamp, and a random step to a neighbouring square.
 *
 * A square lies in one of nine regions: four corners, four edges and the interior. Going clockwise
 * round the compass, the directions that stay inside the swamp are consecutive in every region. So
 * an arc, given by its first direction and its length, lists a region's legal steps. A step takes
 * constant time, and no table grows with the size of the swamp. */
#ifndef SWAMP_RULES_GRID_H
#define SWAMP_RULES_GRID_H

#include "swamp/rules/turn_random.h"

#include <string.h>

/* Rows and columns count from 0 at the top left. Files and views count them from 1. */
typedef struct {
    uint16_t row, column;
} GridSquare;

/* The tables have 16 bytes, so that the vector engine can use them in a shuffle instruction. */
enum { GRID_TABLE_SIZE = 16, GRID_QUARTER_TURN = 2 };

/* The change of row for each direction, clockwise from north. The change of column is the entry
 * GRID_QUARTER_TURN places later. The eight directions are listed twice, so no index has
 * to wrap. */
static const int8_t grid_compass[GRID_TABLE_SIZE] = {-1, -1, 0, 1, 1, 1, 0, -1,
                                                     -1, -1, 0, 1, 1, 1, 0, -1};

/* The arc of each region, in reading order: top left corner, top edge, top right corner, and
 * so on. */
static const int8_t grid_arc_starts[GRID_TABLE_SIZE] = {2, 2, 4, 0, 0, 4, 0, 6, 6};
static const int8_t grid_arc_lengths[GRID_TABLE_SIZE] = {3, 5, 3, 5, 8, 5, 3, 5, 3};

static inline bool grid_same(GridSquare first, GridSquare second) {
    return memcmp(&first, &second, sizeof first) == 0;
}

/* 0 for the first row or column, 2 for the last, and 1 for any other. */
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

/* Hek's first square, which is any but the top left. `random` is that of turn 0. */
static inline GridSquare grid_start(uint32_t size, TurnRandom random) {
    uint32_t number = 1 + turn_random_below(random, size * size - 1);
    return (GridSquare){(uint16_t)(number / size), (uint16_t)(number % size)};
}

#endif
