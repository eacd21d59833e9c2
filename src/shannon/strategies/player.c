#include "shannon/strategies/player.h"

void shannon_player_init(ShannonPlayer *player, const ShannonStrategy *strategy, ShannonGame *game,
                         uint64_t seed) {
    *player =
        (ShannonPlayer){strategy, game, seed, strategy->create ? strategy->create(game) : NULL};
}

void shannon_player_destroy(ShannonPlayer *player) {
    if (player->state)
        player->strategy->destroy(player->state);
}

/* The random numbers of a move depend only on the seed and on how many moves came before it. */
uint32_t shannon_player_choose(ShannonPlayer *player) {
    Random random = random_from_seed(random_derive(player->seed, player->game->played_count));
    return player->strategy->choose(player->state, player->game, &random);
}
