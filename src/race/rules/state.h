/* The state of a game between two rolls, as a value that may be copied. */
#ifndef RACE_RULES_STATE_H
#define RACE_RULES_STATE_H

#include "race/rules/board.h"

typedef enum { ENDING_NONE, ENDING_WON, ENDING_DRAW, ENDING_UNFINISHED } Ending;

/* What the length of a game is counted in. */
typedef enum { LENGTH_MOVES, LENGTH_TURNS } LengthUnit;

typedef struct {
    uint64_t points[BOARD_MOST_PLAYERS];
    uint32_t debts[BOARD_MOST_PLAYERS]; /* turns to be missed */

    /* Seat by seat, with as many for each as it has pieces, the hindmost first. A player who has
     * finished is on End, on a loop too. */
    uint32_t squares[BOARD_MOST_PLAYERS * BOARD_MOST_PIECES];
} Position;

typedef struct {
    uint32_t mover;  /* who rolls next, or who has won */
    uint32_t streak; /* throws of this turn that count towards the streak */
    uint64_t rounds; /* that are complete; no rule depends on it */
    Position now;
    Position before; /* as the turn began; kept only if a turn can be void */
} RaceState;

#endif
