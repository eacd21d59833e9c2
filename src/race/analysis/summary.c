#include "race/analysis/summary.h"

#include <math.h>

/* Exact shares that are equal may differ by rounding, which must not move a mode or a quantile. */
static const double ROUNDING = 1e-13;

static double total_of(const Distribution *lengths) {
    double total = 0;
    for (size_t length = 0; length < lengths->count; length++)
        total += lengths->shares[length];
    return total;
}

LengthSummary summary_of(const Distribution *lengths) {
    double total = total_of(lengths), sum = 0, squares = 0, most = 0;
    LengthSummary summary = {NAN, NAN, NAN, NAN};
    if (total == 0)
        return summary;
    for (size_t length = 0; length < lengths->count; length++) {
        double share = lengths->shares[length];
        sum += share * (double)length;
        summary.least = most == 0 ? (double)length : summary.least;
        if (share > most * (1 + ROUNDING)) {
            summary.mode = (double)length;
            most = share;
        }
    }
    summary.mean = sum / total;
    for (size_t length = 0; length < lengths->count; length++) {
        double gap = (double)length - summary.mean;
        squares += lengths->shares[length] * gap * gap;
    }
    summary.deviation = sqrt(squares / total);
    return summary;
}

double summary_quantile(const Distribution *lengths, unsigned percent) {
    double needed = total_of(lengths) * percent / 100 * (1 - ROUNDING), seen = 0;
    for (size_t length = 0; length < lengths->count; length++)
        if ((seen += lengths->shares[length]) > 0 && seen >= needed)
            return (double)length;
    return NAN;
}

Distribution summary_weights(const Histogram *histogram) {
    Distribution weights = {0};
    for (size_t value = 0; value < histogram->size; value++)
        distribution_add(&weights, value, (double)histogram->counts[value]);
    return weights;
}

double summary_spread(const double *rates, unsigned players) {
    double least = rates[0], most = rates[0];
    for (unsigned seat = 1; seat < players; seat++) {
        least = rates[seat] < least ? rates[seat] : least;
        most = rates[seat] > most ? rates[seat] : most;
    }
    return most - least;
}
