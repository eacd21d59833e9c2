/* Perfect play. If there are improving moves (see analysis.h), it takes one of them, preferring
 * tunnels that carry much electric current. If there are none, no move changes the result, and it
 * takes the tunnel with the most current. */
#include "shannon/strategies/perfect.h"

#include "base/memory.h"
#include "shannon/strategies/circuit.h"

/* The currents only choose among moves that are equally right, so rough ones will do. They get at
 * most ROUGH_STEPS steps, and a ranking is reused for one move for each LINKS_PER_REUSE links.
 * Neither limit is reached on a graph small enough for people to play on. */
enum { ROUGH_STEPS = 48, LINKS_PER_REUSE = 128 };

typedef struct {
    Analysis analysis;
    uint32_t moves_analysed;
    Circuit *circuit;
    uint32_t *ranking, ranked_count; /* tunnels, from the most current to the least */
    uint32_t next_ranking;           /* the number of the move at which to rank them again */
} Perfect;

static void *create(const ShannonGame *game) {
    Perfect *perfect = memory_allocate(1, sizeof *perfect);
    analysis_init(&perfect->analysis, game->start);
    perfect->circuit = circuit_create(game->graph);
    perfect->ranking = memory_allocate(game->graph->edge_count, sizeof(uint32_t));
    return perfect;
}

static void destroy(void *state) {
    Perfect *perfect = state;
    analysis_destroy(&perfect->analysis);
    circuit_destroy(perfect->circuit);
    free(perfect->ranking);
    free(perfect);
}

static Analysis *analyse_new_moves(Perfect *perfect, const ShannonGame *game) {
    for (uint32_t *move = &perfect->moves_analysed; *move < game->played_count; ++*move)
        analysis_play(&perfect->analysis, shannon_game_side_of_move(game, *move),
                      game->played[*move]);
    return &perfect->analysis;
}

Analysis *perfect_analysis(const ShannonPlayer *player) {
    return analyse_new_moves(player->state, player->game);
}

static uint32_t choose(void *state, ShannonGame *game, Random *random) {
    Perfect *perfect = state;
    if (game->played_count >= perfect->next_ranking) {
        circuit_solve(perfect->circuit, game, ROUGH_STEPS);
        perfect->ranked_count =
            circuit_rank(perfect->circuit, random_next(random), perfect->ranking);
        perfect->next_ranking = game->played_count + perfect->ranked_count / LINKS_PER_REUSE;
    }
    uint32_t improving = analysis_improving_move(analyse_new_moves(perfect, game), game->turn,
                                                 perfect->ranking, perfect->ranked_count);
    if (improving != NO_TUNNEL)
        return improving;
    circuit_solve(perfect->circuit, game, ROUGH_STEPS);
    return circuit_strongest(perfect->circuit, random_next(random));
}

const ShannonStrategy shannon_strategy_perfect = {
    {"perfect", NULL, "never lose a game that can be won"}, choose, create, destroy};
