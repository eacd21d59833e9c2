/* Histograms. Results are kept as whole-number counts, which add exactly and in any order. Floating
 * point comes in only at the end, so threads and shards cannot change a digit. */
#ifndef SIM_HISTOGRAM_H
#define SIM_HISTOGRAM_H

#include <stddef.h>
#include <stdint.h>

/* How often each value was seen. Zeroed, it is empty. Memory follows the largest value. */
typedef struct {
    uint64_t *counts;
    size_t size, capacity;
} Histogram;

void histogram_destroy(Histogram *histogram);
void histogram_add(Histogram *histogram, size_t value, uint64_t count);
void histogram_merge(Histogram *histogram, const Histogram *other);
uint64_t histogram_count(const Histogram *histogram, size_t value);
uint64_t histogram_total(const Histogram *histogram);

/* NAN when there is nothing to average. */
double histogram_mean(const Histogram *histogram);

/* Half a 95% interval for the mean; NAN with fewer than two samples. */
double histogram_mean_interval(const Histogram *histogram);

/* The smallest value with at least `percent` of the samples at or below it; 0 when empty. */
size_t histogram_quantile(const Histogram *histogram, unsigned percent);

#endif
