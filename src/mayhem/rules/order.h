/* The order of turns within a round. */
#ifndef MAYHEM_RULES_ORDER_H
#define MAYHEM_RULES_ORDER_H

#include "mayhem/rules/game.h"

/* The seats that may place, move or end a turn now. There are several if the order is tied, and
 * none once the game is over. */
SeatSet mayhem_movers(const MayhemGame *game);

/* Breaks this round's ties at random, so that the rules accept only one seat at a time. Returns the
 * seat to move, or NO_SEAT once the game is over. The order depends only on the seed and the round,
 * so calling this again after every action is harmless. */
Seat mayhem_draw_order(MayhemGame *game, uint64_t seed);

/* Lists the seats that have a turn left in this round, the mover first, and returns how many. */
int mayhem_order(const MayhemGame *game, Seat order[SEATS]);

#endif
