/* A strategy at work in one game. Its state follows the moves forwards only, so a new player is
 * needed after a move is taken back. */
#ifndef SHANNON_STRATEGIES_PLAYER_H
#define SHANNON_STRATEGIES_PLAYER_H

#include "shannon/strategies/strategy.h"

typedef struct {
    const ShannonStrategy *strategy;
    ShannonGame *game;
    uint64_t seed;
    void *state;
} ShannonPlayer;

void shannon_player_init(ShannonPlayer *player, const ShannonStrategy *strategy, ShannonGame *game,
                         uint64_t seed);
void shannon_player_destroy(ShannonPlayer *player);

/* Returns a tunnel for the side whose turn it is. The game must not be over. */
uint32_t shannon_player_choose(ShannonPlayer *player);

#endif
