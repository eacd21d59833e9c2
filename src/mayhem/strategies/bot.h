/* The built-in players. A choice depends only on the game and the seed, takes a bounded number of
 * steps and touches nothing shared, so any thread may ask for one. */
#ifndef MAYHEM_STRATEGIES_BOT_H
#define MAYHEM_STRATEGIES_BOT_H

#include "mayhem/rules/turn.h"

/* From the weakest up. The names end with NULL. */
typedef enum { BOT_RANDOM, BOT_GREEDY, BOT_SEARCH } Bot;
extern const char *const bot_names[];

/* Chooses the rest of the turn of a seat that is among mayhem_movers. Give each turn its own seed,
 * such as random_derive(game_seed, number_of_actions_so_far). */
void bot_choose(Bot bot, const MayhemGame *game, Seat seat, uint64_t seed, MayhemTurn *turn);

/* The same, and plays it. */
void bot_play(Bot bot, MayhemGame *game, Seat seat, uint64_t seed, MayhemTurn *turn);

#endif
