/* How many moves are left in a game if the winner hurries and the loser delays. This puts
 * solver/search/fastest.h in terms of the tunnels of a game. */
#ifndef SHANNON_STRATEGIES_GAME_LENGTH_H
#define SHANNON_STRATEGIES_GAME_LENGTH_H

#include "shannon/solver/search/fastest.h"
#include "shannon/strategies/contracted_graph.h"

/* A zeroed one may be destroyed. */
typedef struct {
    ContractedGraph contracted;
    FastestSearch *search;
} GameLength;

/* The game must not be over, and `winner` must be who wins it. False if `contracted` has more than
 * FASTEST_MOST_LINKS links. Call game_length_destroy in either case. */
bool game_length_init(GameLength *length, ShannonGame *game, Side winner);
void game_length_destroy(GameLength *length);

/* As fastest_best_move, where `tunnel` starts as the choice of perfect play. */
uint32_t game_length_of_best_move(GameLength *length, uint32_t *tunnel);

/* As fastest_length_after. */
uint32_t game_length_after(GameLength *length, uint32_t tunnel);

#endif
