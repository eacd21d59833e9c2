/* The ways of playing behind bot.h. Each plays the rest of the mover's turn, and adds its actions
 * to `turn`. */
#ifndef MAYHEM_STRATEGIES_STRATEGIES_H
#define MAYHEM_STRATEGIES_STRATEGIES_H

#include "base/random.h"
#include "mayhem/rules/turn.h"

/* Where it can, a rash player keeps off the others' edges, and a wary one also keeps out of reach
 * of what would beat it. */
typedef enum { AVOID_EDGES, AVOID_EDGES_AND_ATTACKERS } GreedyCaution;

/* Each time, every legal action is as likely as any other. */
void mayhem_play_at_random(MayhemGame *game, Random *random, MayhemTurn *turn);

/* Takes every fight that it wins, places a monster, and moves the others at random. */
void mayhem_play_greedily(MayhemGame *game, GreedyCaution caution, Random *random,
                          MayhemTurn *turn);

void mayhem_play_by_search(MayhemGame *game, Random *random, MayhemTurn *turn);

#endif
