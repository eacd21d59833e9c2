/* A turn as a list of actions. */
#ifndef MAYHEM_RULES_TURN_H
#define MAYHEM_RULES_TURN_H

#include "mayhem/rules/game.h"

#include <stddef.h>

/* A turn has at most one move from each square, one placing and ACTION_END. */
enum { LONGEST_TURN = GRID_SQUARES + 2 };

/* Actions for mayhem_act, in order. The last is ACTION_END unless the turn ends by itself. */
typedef struct {
    size_t count;
    Action actions[LONGEST_TURN];
} MayhemTurn;

/* Plays an action that is known to be legal, and appends it to the turn. */
static inline void turn_play(MayhemTurn *turn, MayhemGame *game, Seat seat, Action action) {
    turn->actions[turn->count++] = action;
    mayhem_act(game, seat, action);
}

#endif
