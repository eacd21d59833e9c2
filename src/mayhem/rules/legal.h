/* Lists the legal actions in a position. */
#ifndef MAYHEM_RULES_LEGAL_H
#define MAYHEM_RULES_LEGAL_H

#include "mayhem/rules/game.h"

#include <stddef.h>

enum {
    MOST_PLACINGS = KINDS * GRID_SIDE,
    MOST_MOVES_OF_ONE = 2 * (GRID_SIDE - 1) + 4 * LONGEST_DIAGONAL,
    MOST_LEGAL_ACTIONS = MOST_PLACINGS + GRID_SQUARES * MOST_MOVES_OF_ONE + 1,
};

/* The squares that a monster on `from` can move to. It cannot pass over those in `opponents`. */
SquareSet mayhem_reach(GridSquare from, SquareSet opponents);

/* Lists the placings, then the moves, then ACTION_END, each if it is legal now, and returns how
 * many. Resigning is left out. */
size_t mayhem_legal_actions(const MayhemGame *game, Seat seat, Action actions[MOST_LEGAL_ACTIONS]);

#endif
