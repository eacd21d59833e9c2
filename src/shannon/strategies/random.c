/* The simplest strategy: every open tunnel is equally likely. */
#include "shannon/strategies/strategy.h"

static uint32_t choose(void *state, ShannonGame *game, Random *random) {
    (void)state;
    return game->open[random_below(random, game->open_count)];
}

const ShannonStrategy shannon_strategy_random = {.choice = {"random", NULL, "take any open tunnel"},
                                                 .choose = choose};
