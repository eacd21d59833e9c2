/* What `play` and `match` share: who plays each side, and who begins. */
#ifndef CMD_SHANNON_JUDGE_SIDES_H
#define CMD_SHANNON_JUDGE_SIDES_H

#include "cmd/shannon-judge/source.h"
#include "shannon/strategies/player.h"

extern const Option option_first;

/* SIDE_NONE if it is left to chance. */
Side sides_first_option(const Arguments *arguments);

/* Gives the position the turn that --first asks for. That cannot be done after a move. */
Status sides_set_first(Entry *entry, Side first);

/* Starts game `index` of a run, from 0, and returns the seed for its players. */
uint64_t sides_start_game(ShannonGame *game, uint64_t seed, uint64_t index);

#endif
