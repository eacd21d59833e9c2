/* What the plain simulations of check-rules.c and check-traits.c share. */
#ifndef TESTS_SWAMPD_PLAIN_H
#define TESTS_SWAMPD_PLAIN_H

#include "../check.h"
#include "base/random.h"
#include "sim/histogram.h"
#include "swamp/rules/life_record.h"

#include <math.h>

/* The turns and kills of the real rules' games, and of the plain simulation's. */
typedef struct {
    Histogram turns[2], kills[2];
} Comparison;

static inline int plain_step(Random *random, int size, int square) {
    for (;;) {
        int row = square / size + (int)random_below(random, 3) - 1;
        int column = square % size + (int)random_below(random, 3) - 1;
        if (row >= 0 && row < size && column >= 0 && column < size && row * size + column != square)
            return row * size + column;
    }
}

static inline void check_alike(Histogram *pair) {
    double spread = hypot(histogram_mean_interval(&pair[0]), histogram_mean_interval(&pair[1]));
    CHECK(fabs(histogram_mean(&pair[0]) - histogram_mean(&pair[1])) <= 2.5 * spread);
    histogram_destroy(&pair[0]);
    histogram_destroy(&pair[1]);
}

static inline void comparison_add(Comparison *comparison, Life real, Life plain) {
    Life lives[] = {real, plain};
    for (size_t at = 0; at < 2; at++) {
        histogram_add(&comparison->turns[at], lives[at].turns, 1);
        histogram_add(&comparison->kills[at], lives[at].kills, 1);
    }
}

/* The means must agree within about five standard errors. It empties the comparison. */
static inline void comparison_check(Comparison *comparison) {
    check_alike(comparison->turns);
    check_alike(comparison->kills);
}

#endif
