#include "mayhem/strategies/strategies.h"

/* The table of strategies, in the order of --help. Each row names a MayhemStrategy that a file in
 * this folder defines. The macro lets one row both declare it and list it. */
#define STRATEGIES(ROW)         \
    ROW(mayhem_strategy_random) \
    ROW(mayhem_strategy_greedy) \
    ROW(mayhem_strategy_search)

#define DECLARE(strategy) extern const MayhemStrategy strategy;
#define ADDRESS(strategy) &(strategy),

STRATEGIES(DECLARE)
static const MayhemStrategy *const strategies[] = {STRATEGIES(ADDRESS)};

const MayhemStrategy *mayhem_strategy_at(size_t index) {
    return index < COUNT_OF(strategies) ? strategies[index] : NULL;
}

const Choice *mayhem_strategy_choices(size_t index) {
    return index < COUNT_OF(strategies) ? &strategies[index]->choice : NULL;
}

const MayhemStrategy *mayhem_strategy_find(Span name) {
    int index = choices_find(mayhem_strategy_choices, name);
    return index < 0 ? NULL : strategies[index];
}

void mayhem_strategy_play(const MayhemStrategy *strategy, MayhemGame *game, Seat seat,
                          uint64_t seed, MayhemTurn *turn) {
    Random random = random_from_seed(seed);
    mayhem_begin_turn(game, seat);
    turn->count = 0;
    strategy->play(game, &random, turn);
}

void mayhem_strategy_choose(const MayhemStrategy *strategy, const MayhemGame *game, Seat seat,
                            uint64_t seed, MayhemTurn *turn) {
    MayhemGame trial = *game;
    mayhem_strategy_play(strategy, &trial, seat, seed, turn);
}
