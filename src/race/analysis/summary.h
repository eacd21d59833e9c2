/* The few figures that describe the lengths of games, simulated or exact. */
#ifndef RACE_ANALYSIS_SUMMARY_H
#define RACE_ANALYSIS_SUMMARY_H

#include "race/exact/solution.h"
#include "sim/histogram.h"

/* All are NAN if no game was won. */
typedef struct {
    double mean, deviation, least, mode;
} LengthSummary;

LengthSummary summary_of(const Distribution *lengths);

/* The least length with at least this percentage of the weight at or below it, or NAN. */
double summary_quantile(const Distribution *lengths, unsigned percent);

/* The counts as weights. The caller frees the shares. */
Distribution summary_weights(const Histogram *histogram);

/* The best seat's win rate less the worst's. */
double summary_spread(const double *rates, unsigned players);

#endif
