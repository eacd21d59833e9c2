/* The perfect strategy, for the verbs that give advice with it. */
#ifndef SHANNON_STRATEGIES_PERFECT_H
#define SHANNON_STRATEGIES_PERFECT_H

#include "shannon/solver/incremental/analysis.h"
#include "shannon/strategies/player.h"

extern const ShannonStrategy shannon_strategy_perfect;

/* The analysis of the current position. The player's strategy must be the perfect one. */
Analysis *perfect_analysis(const ShannonPlayer *player);

/* Who wins from the current position if both sides play perfectly. */
static inline Side perfect_winner(const ShannonPlayer *player) {
    return analysis_winner(analysis_result(perfect_analysis(player)), player->game->turn);
}

#endif
