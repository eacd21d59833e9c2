/* The odds and mean lengths of all players together. Where points never fall, the chain is taken a
 * layer at a time, for each set of totals, so that far more states fit in memory. */
#ifndef RACE_EXACT_LAYERS_H
#define RACE_EXACT_LAYERS_H

#include "race/exact/solution.h"

/* With `whole`, the effort of holding the chain in one piece. */
Effort layers_effort(ChainSpec spec, bool whole);

ExactVerdict layers_solve(ChainSpec spec, const ExactRequest *request, Solution *solution);

#endif
