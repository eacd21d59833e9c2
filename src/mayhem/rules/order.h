/* Whose turn it is. */
#ifndef MAYHEM_RULES_ORDER_H
#define MAYHEM_RULES_ORDER_H

#include "mayhem/rules/game.h"

/* Who may place, move or end a turn now: several where the order is tied, none after the end. */
SeatSet mayhem_movers(const MayhemGame *game);

/* Settles this round's ties, so that there is one mover and the rules refuse the others, and
 * returns that mover, or NO_SEAT after the end. The draw depends only on the seed and the round, so
 * it can be asked for after every action. */
Seat mayhem_draw_order(MayhemGame *game, uint64_t seed);

/* Lists those with a turn left in this round, from the mover on, and returns how many. */
int mayhem_order(const MayhemGame *game, Seat order[SEATS]);

#endif
