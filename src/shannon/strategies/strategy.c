/* Perfect play is Shannon's machine with Lehman's veto: the current chooses, but only among the
 * telling moves if there are any. Where there are none, no move changes the result. */
#include "shannon/strategies/strategy.h"

#include "base/memory.h"

/* For perfect play the currents need only be rough. They get so many steps, and in a run of telling
 * moves they go stale by one move for so many links. A board for people feels neither limit. */
enum { ROUGH_STEPS = 48, LINKS_PER_STALE_MOVE = 128 };

const char *const strategy_names[] = {"random", "greedy", "resistance", "perfect", NULL};

void player_init(Player *player, Strategy strategy, Duel *duel, uint64_t seed) {
    *player = (Player){.strategy = strategy, .duel = duel, .seed = seed};
    if (strategy != STRATEGY_RANDOM)
        field_init(&player->field, duel->graph);
    if (strategy == STRATEGY_GREEDY)
        greedy_init(&player->greedy, duel->graph);
    if (strategy == STRATEGY_RESISTANCE || strategy == STRATEGY_PERFECT)
        circuit_init(&player->circuit, duel->graph);
    if (strategy == STRATEGY_PERFECT) {
        analysis_init(&player->analysis, duel->start);
        player->ranking = memory_allocate(duel->graph->edge_count, sizeof(uint32_t));
    }
}

void player_destroy(Player *player) {
    field_destroy(&player->field);
    greedy_destroy(&player->greedy);
    circuit_destroy(&player->circuit);
    analysis_destroy(&player->analysis);
    free(player->ranking);
}

static Analysis *catch_up(Player *player) {
    const Duel *duel = player->duel;
    for (uint32_t *move = &player->moves_analysed; *move < duel->played_count; ++*move)
        analysis_play(&player->analysis, duel_side_of_move(duel, *move), duel->played[*move]);
    return &player->analysis;
}

Side player_foresee(Player *player) {
    return result_winner(analysis_result(catch_up(player)), player->duel->turn);
}

static uint32_t choose_greedily(Player *player, Random *random) {
    field_survey(&player->field, player->duel);
    return player->duel->turn == SIDE_GARDENER
               ? greedy_in_cut(&player->greedy, &player->field, random)
               : greedy_on_path(&player->greedy, &player->field, random);
}

static uint32_t choose_by_current(Player *player, uint32_t most_steps, Random *random) {
    field_survey(&player->field, player->duel);
    circuit_solve(&player->circuit, &player->field, most_steps);
    return circuit_strongest(&player->circuit, &player->field, random_next(random));
}

static void rank_by_current(Player *player, Random *random) {
    Field *field = &player->field;
    field_survey(field, player->duel);
    circuit_solve(&player->circuit, field, ROUGH_STEPS);
    circuit_rank(&player->circuit, field, random_next(random), player->ranking);
    player->ranked_count = field->link_count;
    player->next_ranking = player->duel->played_count + field->link_count / LINKS_PER_STALE_MOVE;
}

static uint32_t choose_perfectly(Player *player, Random *random) {
    if (player->duel->played_count >= player->next_ranking)
        rank_by_current(player, random);
    uint32_t telling = analysis_telling_move(catch_up(player), player->duel->turn, player->ranking,
                                             player->ranked_count);
    return telling != NO_TUNNEL ? telling : choose_by_current(player, ROUGH_STEPS, random);
}

uint32_t player_choose(Player *player) {
    const Duel *duel = player->duel;
    Random random = random_from_seed(random_derive(player->seed, duel->played_count));
    switch (player->strategy) {
    case STRATEGY_GREEDY:
        return choose_greedily(player, &random);
    case STRATEGY_RESISTANCE: /* but for rounding, a step for each vertex would be enough */
        return choose_by_current(player, 2 * duel->graph->vertex_count, &random);
    case STRATEGY_PERFECT:
        return choose_perfectly(player, &random);
    default:
        return duel->open[random_below(&random, duel->open_count)];
    }
}
