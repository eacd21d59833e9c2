/* Players who never meet. Each plays a game of their own, and the first to finish wins, so one
 * player's distribution of turns answers for any number of them. */
#ifndef RACE_EXACT_APART_H
#define RACE_EXACT_APART_H

#include "race/exact/solution.h"

typedef enum {
    APART_SOLVED,
    APART_NEEDS_JOINT_CHAIN,
    APART_HOPELESS, /* even one player's chain cannot be solved */
} ApartVerdict;

/* Unless it is solved, `verdict` says why not. */
ApartVerdict apart_solve(const ExactRequest *request, uint32_t most_points, Solution *solution,
                         ExactVerdict *verdict);

#endif
