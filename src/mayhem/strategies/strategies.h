/* The strategies of the built-in bots. A strategy's choice depends only on the game and the seed,
 * takes a bounded number of steps and touches nothing shared, so any thread may ask for one. */
#ifndef MAYHEM_STRATEGIES_STRATEGIES_H
#define MAYHEM_STRATEGIES_STRATEGIES_H

#include "base/random.h"
#include "mayhem/rules/turn.h"
#include "text/choices.h"

typedef struct {
    Choice choice; /* its name, and its summary for --help */

    /* Plays the rest of the turn of `game->mover`, and appends each action to `turn`. */
    void (*play)(MayhemGame *game, Random *random, MayhemTurn *turn);

    /* A whole game takes well under a millisecond, so a match may hand games out in batches. */
    bool is_fast;
} MayhemStrategy;

/* Both list the strategies, from index 0, and give NULL after the last. */
const MayhemStrategy *mayhem_strategy_at(size_t index);
ChoiceList mayhem_strategy_choices;

/* The strategy with this name, in any case, or NULL. */
const MayhemStrategy *mayhem_strategy_find(Span name);

/* Plays the rest of the turn of a seat that is among mayhem_movers, and lists its actions in
 * `turn`. Give each turn a seed of its own. */
void mayhem_strategy_play(const MayhemStrategy *strategy, MayhemGame *game, Seat seat,
                          uint64_t seed, MayhemTurn *turn);

/* The same, but it leaves the game unchanged. */
void mayhem_strategy_choose(const MayhemStrategy *strategy, const MayhemGame *game, Seat seat,
                            uint64_t seed, MayhemTurn *turn);

#endif
