/* Where a roll takes one piece, whatever the other pieces do: steps 2 to 4 of a move in
 * racesim-board(5). It is found by walking the board's list. */
#ifndef RACE_RULES_MOVE_H
#define RACE_RULES_MOVE_H

#include "race/rules/chance.h"

#define MOVE_NO_SQUARE UINT32_MAX

typedef struct {
    uint32_t square;     /* where the piece lands, or MOVE_NO_SQUARE */
    uint32_t debt;       /* turns that the effects cost */
    int64_t gain, least; /* the effects add `gain` to the points, but leave at least `least` */
    bool rerolls, stops, voids;
} Move;

/* What happens in a step is recorded in whichever of these is not NULL. */
typedef struct {
    Buffer *events; /* in words, with commas between them */
    double *acts;   /* `weight` is added for each jump and action that acts */
    double weight;
} MoveLog;

typedef struct {
    const Board *board;
    bool follows_links; /* a square at a time; otherwise the squares' numbers are added */
    ChanceSource *chance;
    const MoveLog *log; /* may be NULL */
} Walker;

Move move_by_roll(const Walker *walker, uint32_t from, Throw throw);
Move move_by_streak(const Walker *walker, uint32_t from);

static inline uint64_t move_points_after(const Move *move, uint64_t points) {
    int64_t sum = (int64_t)points + move->gain;
    return (uint64_t)(sum > move->least ? sum : move->least);
}

/* In a log's `acts`, the jumps come first, by square, and then the actions. */
static inline size_t move_act_of_action(const Board *board, size_t action) {
    return board->end->number + action;
}

static inline size_t move_act_count(const Board *board) {
    return move_act_of_action(board, board->action_count);
}

/* The log may be NULL. */
PRINTF_LIKE(2, 3) void move_tell(const MoveLog *log, const char *format, ...);

#endif
