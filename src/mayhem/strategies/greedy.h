/* The greedy strategy's way of playing a turn, which the search also uses. */
#ifndef MAYHEM_STRATEGIES_GREEDY_H
#define MAYHEM_STRATEGIES_GREEDY_H

#include "mayhem/strategies/strategies.h"

/* The squares to stay off where there is a choice: the opponents' edges, or also every square that
 * an opponent's monster could reach and win a fight on. */
typedef enum { AVOID_EDGES, AVOID_EDGES_AND_ATTACKERS } GreedyCaution;

/* Takes every fight that it wins, places a monster, and moves the others at random. */
void mayhem_greedy_play(MayhemGame *game, GreedyCaution caution, Random *random, MayhemTurn *turn);

#endif
