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
 * keeps the curvature positive definite, so conjugate gradients can solve it.
 *
 * The curvature is sparse, so memory, and the time of each of the few dozen iterations of a solve,
 * are linear in the number of pairings. Each interval takes one more solve. */
#include "arena/rating.h"

#include "base/memory.h"
#include "sim/interval.h"

#include <math.h>
#include <stdbool.h>

enum { MOST_NEWTON_STEPS = 500, MOST_SOLVER_STEPS = 2000, VECTORS = 7 };

static const double ELO_PER_STRENGTH = 173.71779276130073; /* 400 / ln 10 */
static const double RIDGE = 1.0 / 400;
static const double LONGEST_STEP = 2, SMALLEST_STEP = 1e-7, SOLVED = 1e-14;

typedef struct {
    Pairing *pairings; /* a copy, with the prior's draws added */
    size_t pairing_count;
    uint32_t count, *opponents;
    double *strength;
    double *pair_curvature, *diagonal; /* the curvature: off its diagonal, and on it */
    double *residual, *solution, *scaled, *direction, *product_vector;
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

/* Sets the curvature, and leaves the gradient in `residual`. */
static void differentiate(RatingFit *fit) {
    for (uint32_t name = 0; name < fit->count; name++) {
        fit->residual[name] = -RIDGE * fit->strength[name];
        fit->diagonal[name] = RIDGE;
    }
    for (size_t at = 0; at < fit->pairing_count; at++) {
        Pairing pair = fit->pairings[at];
        double score = expected_score(fit->strength[pair.first] - fit->strength[pair.second]);
        fit->residual[pair.first] += pair.points - pair.games * score;
        fit->residual[pair.second] -= pair.points - pair.games * score;
        fit->pair_curvature[at] = pair.games * score * (1 - score);
        fit->diagonal[pair.first] += fit->pair_curvature[at];
        fit->diagonal[pair.second] += fit->pair_curvature[at];
    }
}

static double dot(const double *first, const double *second, uint32_t count) {
    double sum = 0;
    for (uint32_t at = 0; at < count; at++)
        sum += first[at] * second[at];
    return sum;
}

static void multiply_direction(RatingFit *fit) {
    for (uint32_t name = 0; name < fit->count; name++)
        fit->product_vector[name] = RIDGE * fit->direction[name];
    for (size_t at = 0; at < fit->pairing_count; at++) {
        Pairing pair = fit->pairings[at];
        double term =
            fit->pair_curvature[at] * (fit->direction[pair.first] - fit->direction[pair.second]);
        fit->product_vector[pair.first] += term;
        fit->product_vector[pair.second] -= term;
    }
}

static double scale_residual(RatingFit *fit) {
    for (uint32_t name = 0; name < fit->count; name++)
        fit->scaled[name] = fit->residual[name] / fit->diagonal[name];
    return dot(fit->residual, fit->scaled, fit->count);
}

/* Solves curvature * solution = residual by conjugate gradients, with the diagonal as
 * preconditioner. Returns the dot product of the solution and the original residual. */
static double solve(RatingFit *fit) {
    double size = scale_residual(fit), first_size = size, kept = 0, product = 0;
    for (uint32_t name = 0; name < fit->count; name++)
        fit->solution[name] = 0;
    for (int step = 0; step < MOST_SOLVER_STEPS && size > SOLVED * first_size; step++) {
        for (uint32_t name = 0; name < fit->count; name++)
            fit->direction[name] = fit->scaled[name] + kept * fit->direction[name];
        multiply_direction(fit);
        double length = size / dot(fit->direction, fit->product_vector, fit->count);
        for (uint32_t name = 0; name < fit->count; name++) {
            fit->solution[name] += length * fit->direction[name];
            fit->residual[name] -= length * fit->product_vector[name];
        }
        product += length * size;
        double next_size = scale_residual(fit);
        kept = next_size / size;
        size = next_size;
    }
    return product;
}

/* Takes one Newton step, and returns false once the fit has converged. The step's length is capped,
 * because far from the optimum a full step can overshoot. */
static bool improve(RatingFit *fit) {
    double longest = 0;
    differentiate(fit);
    solve(fit);
    for (uint32_t name = 0; name < fit->count; name++)
        longest = fmax(longest, fabs(fit->solution[name]));
    for (uint32_t name = 0; name < fit->count; name++)
        fit->strength[name] += fit->solution[name] / fmax(1, longest / LONGEST_STEP);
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

static double interval_of(RatingFit *fit, uint32_t name, const double *origin) {
    if (fit->count > RATING_MOST_INTERVALS)
        return NAN;
    for (uint32_t other = 0; other < fit->count; other++)
        fit->residual[other] = (other == name) - origin[other];
    return INTERVAL_Z_95 * ELO_PER_STRENGTH * sqrt(solve(fit));
}

static void write_ratings(RatingFit *fit, uint32_t anchor, Rating *ratings) {
    double *origin = memory_allocate(fit->count, sizeof *origin);
    weigh_origin(fit, anchor, origin);
    double zero = dot(origin, fit->strength, fit->count);
    for (uint32_t name = 0; name < fit->count; name++)
        ratings[name] = fit->opponents[name]
                            ? (Rating){ELO_PER_STRENGTH * (fit->strength[name] - zero),
                                       interval_of(fit, name, origin)}
                            : (Rating){NAN, NAN};
    free(origin);
}

void rating_fit(const Pairing *pairings, size_t pairing_count, uint32_t anchor, Rating *ratings,
                uint32_t count) {
    RatingFit fit = {.pairings = memory_copy(pairings, pairing_count, sizeof *pairings),
                     .pairing_count = pairing_count,
                     .count = count,
                     .opponents = memory_allocate(count, sizeof(uint32_t))};
    double **vectors[VECTORS] = {&fit.strength, &fit.diagonal,  &fit.residual,      &fit.solution,
                                 &fit.scaled,   &fit.direction, &fit.product_vector};
    double *storage = memory_allocate((size_t)count * VECTORS + pairing_count, sizeof *storage);
    for (size_t at = 0; at < VECTORS; at++)
        *vectors[at] = storage + at * count;
    fit.pair_curvature = storage + (size_t)count * VECTORS;
    share_draws(&fit);
    for (int step = 0; step < MOST_NEWTON_STEPS && improve(&fit); step++)
        continue;
    write_ratings(&fit, anchor, ratings);
    free(storage);
    free(fit.pairings);
    free(fit.opponents);
}
