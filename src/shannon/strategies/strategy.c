#include "shannon/strategies/strategy.h"

#include "base/memory.h"

/* ROW(NAME) stands for shannon_strategy_NAME, which NAME.c in this folder defines. The order of the
 * rows affects only --help and messages. */
#define STRATEGIES(ROW) \
    ROW(random)         \
    ROW(greedy)         \
    ROW(resistance)     \
    ROW(perfect)

#define DECLARATION(name) extern const ShannonStrategy shannon_strategy_##name;
#define ADDRESS(name) &shannon_strategy_##name,

STRATEGIES(DECLARATION)
static const ShannonStrategy *const strategies[] = {STRATEGIES(ADDRESS)};

const ShannonStrategy *shannon_strategy_at(size_t index) {
    return index < COUNT_OF(strategies) ? strategies[index] : NULL;
}

const Choice *shannon_strategy_choice(size_t index) {
    return index < COUNT_OF(strategies) ? &strategies[index]->choice : NULL;
}
