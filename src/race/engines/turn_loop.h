/* The scalar engine's loop for any board. It plays by step_take, but with one piece each it is
 * quicker for the plain moves, which are most: a piece goes to a free square short of End and
 * perhaps scores, and then its owner rolls again or the turn passes. Those come from a table. */
#ifndef RACE_ENGINES_TURN_LOOP_H
#define RACE_ENGINES_TURN_LOOP_H

#include "race/engines/plain_moves.h"

/* Plays a game from `state` to its end. The dealer must be the stepper's source of chance. `table`
 * may be NULL, and must be if the stepper has a log. Unless `visits` is NULL, each visit is counted
 * in it. */
RaceResult turn_loop_play(const PlainMoves *table, const Stepper *stepper, RaceState *state,
                          Dealer *dealer, uint32_t max_moves, uint64_t *visits);

#endif
