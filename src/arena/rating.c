/* Fits the Bradley-Terry model by Newton's method.
 *
 * Each name has a strength, and the odds that one name beats another are exp(the difference of
 * their strengths). Two priors keep the fit finite. Each name gets half a drawn game, shared among
 * its opponents, so that a perfect score has a finite strength. A weak ridge penalty pulls every
 * strength towards 0, which fixes the level of groups that have never met. Draws against one fixed
 * opponent would do both jobs, but would shrink the gaps along a long chain of ever stronger names.
 *
 * Each Newton step solves a linear system in the curvature (the negated Hessian of the
 * log-likelihood), and the inverse of the curvature at the optimum gives the variances. The ridge
 * keeps the curvature positive definite. It is sparse, and sparse_solve.c gives the cost. */
#include "arena/rating.h"

#include "arena/sparse_matrix.h"
#include "base/arithmetic.h"
#include "base/memory.h"
#include "sim/interval.h"

#include <math.h>
#include <stdbool.h>

enum { MOST_NEWTON_STEPS = 500 };

static const double RIDGE = 1.0 / 400;
static const double LONGEST_STEP = 2, SMALLEST_STEP = 1e-7;

typedef struct {
    Pairing *pairings; /* a copy, with the prior's draws added */
    size_t pairing_count;
    uint32_t count, *opponents;
    double *strength, *step;
    SparseMatrix curvature;
} RatingFit;

static double expected_score(double gap) {
    return 1 / (1 + exp(-gap));
}

static void share_draws(RatingFit *fit) {
    Pairing *end = fit->pairings + fit->pairing_count;
    for (const Pairing *pair = fit->pairings; pair < end; pair++) {
        fit->opponents[pair->first]++;
        fit->opponents[pair->second]++;
    }
    for (Pairing *pair = fit->pairings; pair < end; pair++) {
        double draws = 0.5 / fit->opponents[pair->first] + 0.5 / fit->opponents[pair->second];
        pair->games += draws;
        pair->points += draws / 2;
    }
}

/* Sets and factors the curvature, and leaves the gradient in `step`. */
static void differentiate(RatingFit *fit) {
    SparseMatrix *curvature = &fit->curvature;
    sparse_matrix_reset(curvature, RIDGE);
    for (uint32_t name = 0; name < fit->count; name++)
        fit->step[name] = -RIDGE * fit->strength[name];
    for (size_t at = 0; at < fit->pairing_count; at++) {
        Pairing pair = fit->pairings[at];
        double score = expected_score(fit->strength[pair.first] - fit->strength[pair.second]);
        double variance = pair.games * score * (1 - score);
        fit->step[pair.first] += pair.points - pair.games * score;
        fit->step[pair.second] -= pair.points - pair.games * score;
        curvature->values[sparse_matrix_find(curvature, pair.first, pair.second)] -= variance;
        curvature->diagonal[pair.first] += variance;
        curvature->diagonal[pair.second] += variance;
    }
    sparse_matrix_factor(curvature);
}

/* Takes one Newton step, and returns false once the fit has converged. The step's length is capped,
 * because far from the optimum a full step can overshoot. */
static bool improve(RatingFit *fit) {
    double longest = 0;
    differentiate(fit);
    sparse_matrix_solve(&fit->curvature, fit->step);
    for (uint32_t name = 0; name < fit->count; name++)
        longest = fmax(longest, fabs(fit->step[name]));
    for (uint32_t name = 0; name < fit->count; name++)
        fit->strength[name] += fit->step[name] / fmax(1, longest / LONGEST_STEP);
    return longest > SMALLEST_STEP;
}

/* Sets the weights whose dot product with the strengths is the zero of the Elo scale: the anchor's
 * strength, or the mean of all rated names. */
static void weigh_origin(const RatingFit *fit, uint32_t anchor, double *origin) {
    uint32_t rated_count = 0;
    for (uint32_t name = 0; name < fit->count; name++)
        rated_count += fit->opponents[name] > 0;
    for (uint32_t name = 0; name < fit->count; name++)
        if (anchor != RATING_NO_ANCHOR)
            origin[name] = name == anchor;
        else if (fit->opponents[name])
            origin[name] = 1.0 / rated_count;
}

/* The variance of a strength less the origin is the sum of their variances, less twice their
 * covariance. */
static void write_intervals(const RatingFit *fit, const double *origin, Rating *ratings) {
    double *variances = memory_allocate(fit->count, sizeof *variances);
    double *covariances = memory_copy(origin, fit->count, sizeof *origin);
    sparse_matrix_inverse_diagonal(&fit->curvature, variances);
    sparse_matrix_solve(&fit->curvature, covariances);
    double origin_variance = dot_product(origin, covariances, fit->count);
    for (uint32_t name = 0; name < fit->count; name++) {
        double variance = fmax(0, variances[name] + origin_variance - 2 * covariances[name]);
        if (fit->opponents[name])
            ratings[name].interval = INTERVAL_Z_95 * RATING_ELO_PER_STRENGTH * sqrt(variance);
    }
    free(variances);
    free(covariances);
}

static void write_ratings(const RatingFit *fit, uint32_t anchor, Rating *ratings) {
    double *origin = memory_allocate(fit->count, sizeof *origin);
    weigh_origin(fit, anchor, origin);
    double zero = dot_product(origin, fit->strength, fit->count);
    for (uint32_t name = 0; name < fit->count; name++)
        ratings[name] = (Rating){
            fit->opponents[name] ? RATING_ELO_PER_STRENGTH * (fit->strength[name] - zero) : NAN,
            NAN};
    if (fit->count <= RATING_MOST_INTERVALS)
        write_intervals(fit, origin, ratings);
    free(origin);
}

void rating_fit(const Pairing *pairings, size_t pairing_count, uint32_t anchor, Rating *ratings,
                uint32_t count) {
    RatingFit fit = {.pairings = memory_copy(pairings, pairing_count, sizeof *pairings),
                     .pairing_count = pairing_count,
                     .count = count,
                     .opponents = memory_allocate(count, sizeof(uint32_t)),
                     .strength = memory_allocate(count, sizeof(double)),
                     .step = memory_allocate(count, sizeof(double))};
    sparse_matrix_init(&fit.curvature, count);
    for (size_t at = 0; at < pairing_count; at++)
        sparse_matrix_entry(&fit.curvature, pairings[at].first, pairings[at].second);
    sparse_matrix_plan(&fit.curvature);
    share_draws(&fit);
    for (int step = 0; step < MOST_NEWTON_STEPS && improve(&fit); step++)
        continue;
    write_ratings(&fit, anchor, ratings);
    sparse_matrix_destroy(&fit.curvature);
    free(fit.pairings);
    free(fit.opponents);
    free(fit.strength);
    free(fit.step);
}
