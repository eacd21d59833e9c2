/* A board's moves as bytes, for the vector engine in which each game keeps its own order of turns.
 * The table has a column for each roll as the lanes make it, and a row for each square. */
#ifndef RACE_ENGINES_LANE_MOVES_H
#define RACE_ENGINES_LANE_MOVES_H

#include "race/strategies/strategy.h"

enum { LANE_NO_SQUARE = UINT8_MAX, LANE_COLUMNS = 256, LANE_ROWS = 256 };

/* The flags of a move. The lowest bits are the turns that it and its square cost. */
enum {
    LANE_DEBT = 7,
    LANE_EARNS = 1 << 3, /* the roll is listed by `reroll` */
    LANE_REROLLS = 1 << 4,
    LANE_STOPS = 1 << 5,
    LANE_VOIDS = 1 << 6,
    LANE_UNSETTLED = 1 << 7 /* it depends on cards or on each die, so is found lane by lane */
};

typedef struct {
    uint8_t square, flags;
    uint8_t points; /* of the effects and the square together, up to 255 */
} LaneMove;

typedef struct {
    /* By column * LANE_ROWS + square. `moves` has the flags above the square. */
    uint16_t *moves, *points;

    /* A column is a card's place in the pile, or the sum of the dice counted from 0. */
    Throw throws[LANE_COLUMNS];
    unsigned columns;
    unsigned doubles_from; /* added to the column of doubles; 0 if no rule lists them */

    uint32_t stop_at[BOARD_MOST_PLAYERS]; /* under `bust`, the gain at which a seat stops */
    bool has_holds, has_closed_squares;   /* a closed square is one that is not `open` */
    bool has_flags, has_unsettled;        /* whether some move has a flag, or LANE_UNSETTLED */
} LaneMoves;

/* Returns NULL, or why the game does not fit in bytes. Either way the table must be destroyed. */
const char *lane_moves_init(LaneMoves *table, const CompiledBoard *compiled,
                            const Strategies *strategies);
void lane_moves_destroy(LaneMoves *table);

/* For a move of a board that fits. */
static inline LaneMove lane_move_of(const CompiledBoard *compiled, const Move *move, bool earns) {
    if (move->voids)
        return (LaneMove){LANE_NO_SQUARE, LANE_VOIDS | LANE_STOPS | earns * LANE_EARNS, 0};
    bool lands = move->square != MOVE_NO_SQUARE;
    const CompiledSquare *square = &compiled->squares[lands ? move->square : 0];
    int64_t points = move->gain + square->points;
    return (LaneMove){(uint8_t)move->square,
                      (uint8_t)((move->debt + square->skip) | earns * LANE_EARNS |
                                move->rerolls * LANE_REROLLS | move->stops * LANE_STOPS),
                      (uint8_t)(points < UINT8_MAX ? points : UINT8_MAX)};
}

#endif
