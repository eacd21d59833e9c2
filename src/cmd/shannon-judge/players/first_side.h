/* Decides which side moves first, in the same way for `play` and `match`. */
#ifndef CMD_SHANNON_JUDGE_PLAYERS_FIRST_SIDE_H
#define CMD_SHANNON_JUDGE_PLAYERS_FIRST_SIDE_H

#include "cmd/shannon-judge/input/source.h"
#include "shannon/strategies/player.h"

extern const Option option_first;

/* The side that --first names, or SIDE_NONE for "random". */
Side first_side_read(const Arguments *arguments);

/* Gives the turn to `first`. It is an error if that side made the record's last move. */
Status first_side_set(Entry *entry, Side first);

/* Starts game `index` of a run, from 0, and returns the seed for its players. */
uint64_t first_side_start_game(ShannonGame *game, uint64_t seed, uint64_t index);

#endif
