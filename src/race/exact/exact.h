/* The exact odds of a race, with a proved bound on their error.
 *
 * Points that are kept never fall, so the states divide into layers, one for each set of totals,
 * and play runs through them in one direction. Each layer is explored from the probability that
 * has flowed into it, solved and forgotten. Time follows the states that can be reached, and
 * memory the largest layer and the flows that wait for later ones. */
#ifndef RACE_EXACT_EXACT_H
#define RACE_EXACT_EXACT_H

#include "race/rules/compiled_board.h"

typedef struct {
    double rate;
    double mean_moves; /* NAN where there are no wins to average */
    double error;      /* of either */
} Odds;

typedef struct {
    Odds seats[BOARD_MOST_PLAYERS], all, draw, endless;
    uint64_t states;
} Solution;

/* Upper estimates, found without solving. `bytes` is INFINITY beyond the solver's own limits. */
typedef struct {
    double states, bytes;
} Effort;

Effort exact_effort(const CompiledBoard *compiled);

/* Told how many states' worth of work is done, and of how many, or 0 if that is not known. */
typedef void ExactReporter(void *context, uint64_t done, uint64_t total);

/* For a board of finite effort. False if play circles for too long to be followed. */
bool exact_solve(const CompiledBoard *compiled, Solution *solution, ExactReporter *report,
                 void *context);

#endif
