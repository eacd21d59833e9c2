/* Writes the record of a game that has been played, for `play` and `grade`. */
#ifndef CMD_SHANNON_JUDGE_PLAYERS_RECORD_H
#define CMD_SHANNON_JUDGE_PLAYERS_RECORD_H

#include "cmd/shannon-judge/players/contestant.h"

typedef struct {
    const Mover *gardener, *woodchuck;
    uint64_t seed; /* of the run */
    Side first;    /* as --first would give it */
} PlayedWith;

/* The side that has won, on the graph or by its opponent's forfeit, or SIDE_NONE. */
Side record_winner(const Mover *gardener, const Mover *woodchuck);

/* Appends the graph, the options that repeat the game, all the moves and the outcome. `drain` is as
 * for graph_write. */
void record_write(ShannonPosition *position, PlayedWith with, Buffer *out,
                  void (*drain)(Buffer *out));

#endif
