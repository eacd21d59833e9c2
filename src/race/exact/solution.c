#include "race/exact/solution.h"

#include "base/memory.h"

#include <float.h>
#include <math.h>

/* Covers the rounding of the bound itself. */
static const double SLACK = 1.01;

void distribution_add(Distribution *distribution, size_t length, double share) {
    if (share == 0)
        return;
    distribution->shares =
        memory_grow(distribution->shares, &distribution->capacity, length + 1, sizeof share);
    while (distribution->count <= length)
        distribution->shares[distribution->count++] = 0;
    distribution->shares[length] += share;
}

void distribution_add_possible(Distribution *distribution, size_t length) {
    distribution_add(distribution, length, length ? DBL_MIN : 0);
}

Odds solution_odds(Moments moments) {
    double error = SLACK * moments.rate_error;
    if (moments.length == 0 || moments.rate <= 2 * error)
        return (Odds){moments.rate, NAN, error};
    double mean = moments.length / moments.rate;
    double mean_error = (moments.length_error + error * mean) / (moments.rate - error);
    return (Odds){moments.rate, mean, fmax(error, SLACK * mean_error)};
}

void solution_count_outcomes(Solution *solution, const Chain *chain, const double *occupancy) {
    const Board *board = chain->spec.compiled->board;
    if (!solution->visits) {
        solution->visits = memory_allocate(board->end->number + 1, sizeof(double));
        solution->acts = memory_allocate(move_act_count(board), sizeof(double));
    }
    chain_count_outcomes(chain, occupancy, solution->visits, solution->acts);
}

void solution_destroy(Solution *solution) {
    free(solution->lengths.shares);
    free(solution->visits);
    free(solution->acts);
    *solution = (Solution){0};
}
