/* What the solvers share in filling in a solution. */
#ifndef RACE_EXACT_SOLUTION_H
#define RACE_EXACT_SOLUTION_H

#include "race/exact/chain.h"
#include "race/exact/exact.h"

void distribution_add(Distribution *distribution, size_t length, double share);

static inline double distribution_at(const Distribution *distribution, size_t length) {
    return length < distribution->count ? distribution->shares[length] : 0;
}

/* Gives a length that is known to be possible the least share there is, in case its own was too
 * small to be followed. A length of 0 stands for none. */
void distribution_add_possible(Distribution *distribution, size_t length);

/* A rate, the rate times the mean length, and bounds on the errors of the two. */
typedef struct {
    double rate, length, rate_error, length_error;
} Moments;

Odds solution_odds(Moments moments);

/* Adds what follows from the occupancy of the chain's nodes to the visits and acts. */
void solution_count_outcomes(Solution *solution, const Chain *chain, const double *occupancy);

/* Why a chain has no bound on its stay. */
static inline ExactVerdict solution_failure(const Chain *chain) {
    return chain->is_cut_short ? EXACT_TOO_MANY_CARDS : EXACT_TOO_LONG;
}

#endif
