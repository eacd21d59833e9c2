/* The table of the moves that turn_loop.c plays by itself. */
#ifndef RACE_ENGINES_PLAIN_MOVES_H
#define RACE_ENGINES_PLAIN_MOVES_H

#include "race/strategies/strategy.h"

/* The flags of a move. One that is not plain has none. */
enum {
    PLAIN_MOVE = 1,
    PLAIN_ROLLS_AGAIN = 1 << 1,
    PLAIN_MAY_ROLL_ON = 1 << 2, /* under `bust` */
    PLAIN_VOIDS = 1 << 3,
    PLAIN_ADDS_TO_STREAK = 1 << 4,
    PLAIN_MAY_WIN = 1 << 5, /* it scores on a loop that has a target */
    PLAIN_VISITS = 1 << 6
};

typedef struct {
    uint32_t square; /* where the piece then stands, before a void turn is undone */
    uint16_t points, flags;
} PlainMove;

typedef struct {
    uint32_t width, doubles_from;         /* of a row, as in a RouteTable */
    uint32_t stop_at[BOARD_MOST_PLAYERS]; /* under `bust`, the gain at which a seat stops */
    bool players_meet;
    bool has_extras;   /* points, streaks, voids, holds, or players who meet */
    PlainMove moves[]; /* by square, and then by roll */
} PlainMoves;

/* NULL if the game can have no such table. The caller frees it. */
PlainMoves *plain_moves_create(const CompiledBoard *compiled, const Strategies *strategies);

static ALWAYS_INLINE size_t plain_moves_index(const PlainMoves *table, uint32_t from, Throw throw) {
    return from * table->width + throw.doubles * table->doubles_from + throw.value;
}

#endif
