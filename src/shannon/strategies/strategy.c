/* Perfect play is Shannon's machine with Lehman's veto: the current chooses, but only among the
 * telling moves if there are any. Where there are none, no move changes the result. */
#include "shannon/strategies/strategy.h"

#include "base/memory.h"

/* For perfect play the currents need only be rough. They get so many steps, and in a run of telling
 * moves they go stale by one move for so many links. A board for people feels neither limit. */
enum { ROUGH_STEPS = 48, LINKS_PER_STALE_MOVE = 128 };

const char *const strategy_names[] = {"random", "greedy", "resistance", "perfect", NULL};

void shannon_player_init(ShannonPlayer *player, ShannonStrategy strategy, ShannonGame *game,
                         uint64_t seed) {
    *player = (ShannonPlayer){.strategy = strategy, .game = game, .seed = seed};
    if (strategy != STRATEGY_RANDOM)
        contracted_graph_init(&player->contracted, game->graph);
    if (strategy == STRATEGY_GREEDY)
        greedy_init(&player->greedy, game->graph);
    if (strategy == STRATEGY_RESISTANCE || strategy == STRATEGY_PERFECT)
        circuit_init(&player->circuit, game->graph);
    if (strategy == STRATEGY_PERFECT) {
        analysis_init(&player->analysis, game->start);
        player->ranking = memory_allocate(game->graph->edge_count, sizeof(uint32_t));
    }
}

void shannon_player_destroy(ShannonPlayer *player) {
    contracted_graph_destroy(&player->contracted);
    greedy_destroy(&player->greedy);
    circuit_destroy(&player->circuit);
    analysis_destroy(&player->analysis);
    free(player->ranking);
}

static Analysis *catch_up(ShannonPlayer *player) {
    const ShannonGame *game = player->game;
    for (uint32_t *move = &player->moves_analysed; *move < game->played_count; ++*move)
        analysis_play(&player->analysis, shannon_game_side_of_move(game, *move),
                      game->played[*move]);
    return &player->analysis;
}

Side perfect_winner(ShannonPlayer *player) {
    return analysis_winner(analysis_result(catch_up(player)), player->game->turn);
}

static uint32_t choose_greedily(ShannonPlayer *player, Random *random) {
    contracted_graph_update(&player->contracted, player->game);
    return player->game->turn == SIDE_GARDENER
               ? greedy_in_cut(&player->greedy, &player->contracted, random)
               : greedy_on_path(&player->greedy, &player->contracted, random);
}

static uint32_t choose_by_current(ShannonPlayer *player, uint32_t most_steps, Random *random) {
    contracted_graph_update(&player->contracted, player->game);
    circuit_solve(&player->circuit, &player->contracted, most_steps);
    return circuit_strongest(&player->circuit, &player->contracted, random_next(random));
}

static void rank_by_current(ShannonPlayer *player, Random *random) {
    ContractedGraph *contracted = &player->contracted;
    contracted_graph_update(contracted, player->game);
    circuit_solve(&player->circuit, contracted, ROUGH_STEPS);
    circuit_rank(&player->circuit, contracted, random_next(random), player->ranking);
    player->ranked_count = contracted->link_count;
    player->next_ranking =
        player->game->played_count + contracted->link_count / LINKS_PER_STALE_MOVE;
}

static uint32_t choose_perfectly(ShannonPlayer *player, Random *random) {
    if (player->game->played_count >= player->next_ranking)
        rank_by_current(player, random);
    uint32_t improving = analysis_improving_move(catch_up(player), player->game->turn,
                                                 player->ranking, player->ranked_count);
    return improving != NO_TUNNEL ? improving : choose_by_current(player, ROUGH_STEPS, random);
}

uint32_t shannon_player_choose(ShannonPlayer *player) {
    const ShannonGame *game = player->game;
    Random random = random_from_seed(random_derive(player->seed, game->played_count));
    switch (player->strategy) {
    case STRATEGY_GREEDY:
        return choose_greedily(player, &random);
    case STRATEGY_RESISTANCE: /* but for rounding, a step for each vertex would be enough */
        return choose_by_current(player, 2 * game->graph->vertex_count, &random);
    case STRATEGY_PERFECT:
        return choose_perfectly(player, &random);
    default:
        return game->open[random_below(&random, game->open_count)];
    }
}
