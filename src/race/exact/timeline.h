/* Follows the probability in a whole chain through time, for what the odds alone do not tell. */
#ifndef RACE_EXACT_TIMELINE_H
#define RACE_EXACT_TIMELINE_H

#include "race/exact/solution.h"

/* The lengths or the visits of games that end. The chain must count rounds. */
ExactVerdict timeline_solve(ChainSpec spec, const ExactRequest *request, Solution *solution);

/* The long-run shares of a move on an endless loop. */
ExactVerdict timeline_solve_endless(ChainSpec spec, Solution *solution);

#endif
