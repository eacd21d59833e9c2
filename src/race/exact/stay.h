/* How long play stays in a chain. Every error bound on a mean length rests on it. */
#ifndef RACE_EXACT_STAY_H
#define RACE_EXACT_STAY_H

#include "race/exact/chain.h"

/* The sweeps that a chain of this size may be given to empty itself of probability. */
size_t stay_most_sweeps(const Chain *chain);

/* Returns a bound on the mean number of rolls spent in the layer, from any state, or INFINITY if
 * that is too long to be proved. It also leads the states from which the layer is never left to
 * NODE_ENDLESS, and those whose totals may have been cut down to NODE_LOST. */
double stay_bound(Chain *chain);

#endif
