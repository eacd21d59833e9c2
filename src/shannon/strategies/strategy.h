/* The table of strategies. A strategy chooses moves, for either side. */
#ifndef SHANNON_STRATEGIES_STRATEGY_H
#define SHANNON_STRATEGIES_STRATEGY_H

#include "base/random.h"
#include "shannon/rules/game.h"
#include "text/choices.h"

typedef struct {
    Choice choice; /* the name that users type, and a summary for --help */

    /* Returns one of the open tunnels for `game->turn`, and makes no move itself. The game is not
     * over. Many games run at once, so it must use no globals, and no randomness but `random`. */
    uint32_t (*choose)(void *state, ShannonGame *game, Random *random);

    /* These make and free the state that is kept from move to move of one game. Both are NULL if
     * the strategy needs none. */
    void *(*create)(const ShannonGame *game);
    void (*destroy)(void *state);
} ShannonStrategy;

/* Row `index` of the table, or NULL past its end. */
const ShannonStrategy *shannon_strategy_at(size_t index);

/* The same table as a ChoiceList. */
const Choice *shannon_strategy_choice(size_t index);

#endif
