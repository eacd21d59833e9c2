/* Players that are not people. Each can take either side. */
#ifndef SHANNON_STRATEGIES_STRATEGY_H
#define SHANNON_STRATEGIES_STRATEGY_H

#include "shannon/solver/analysis.h"
#include "shannon/strategies/circuit.h"
#include "shannon/strategies/greedy.h"

typedef enum {
    STRATEGY_RANDOM,
    STRATEGY_GREEDY,
    STRATEGY_RESISTANCE,
    STRATEGY_PERFECT,
    STRATEGY_COUNT
} ShannonStrategy;

/* By Strategy, and then NULL. */
extern const char *const strategy_names[];

/* Keeps its workings from move to move, so it serves one game, and only until a move is taken
 * back. */
typedef struct {
    ShannonStrategy strategy;
    ShannonGame *game;
    uint64_t seed;
    ContractedGraph contracted;
    Greedy greedy;
    Circuit circuit;
    uint32_t *ranking; /* the field's tunnels, by current */
    Analysis analysis;
    uint32_t moves_analysed, ranked_count, next_ranking;
} ShannonPlayer;

void shannon_player_init(ShannonPlayer *player, ShannonStrategy strategy, ShannonGame *game,
                         uint64_t seed);
void shannon_player_destroy(ShannonPlayer *player);

/* A move for the side whose turn it is, in a game that is open. */
uint32_t shannon_player_choose(ShannonPlayer *player);

/* Who wins from here with perfect play. Only STRATEGY_PERFECT can tell. */
Side perfect_winner(ShannonPlayer *player);

#endif
