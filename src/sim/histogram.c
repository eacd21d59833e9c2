#include "sim/histogram.h"

#include "base/memory.h"
#include "sim/interval.h"

#include <math.h>
#include <string.h>

void histogram_destroy(Histogram *histogram) {
    free(histogram->counts);
    *histogram = (Histogram){0};
}

void histogram_add(Histogram *histogram, size_t value, uint64_t count) {
    if (count == 0)
        return;
    if (value >= histogram->size) {
        histogram->counts =
            memory_grow(histogram->counts, &histogram->capacity, value + 1, sizeof(uint64_t));
        memset(histogram->counts + histogram->size, 0,
               (value + 1 - histogram->size) * sizeof(uint64_t));
        histogram->size = value + 1;
    }
    histogram->counts[value] += count;
}

void histogram_merge(Histogram *histogram, const Histogram *other) {
    for (size_t value = 0; value < other->size; value++)
        histogram_add(histogram, value, other->counts[value]);
}

uint64_t histogram_count(const Histogram *histogram, size_t value) {
    return value < histogram->size ? histogram->counts[value] : 0;
}

uint64_t histogram_total(const Histogram *histogram) {
    uint64_t total = 0;
    for (size_t value = 0; value < histogram->size; value++)
        total += histogram->counts[value];
    return total;
}

double histogram_mean(const Histogram *histogram) {
    uint64_t total = histogram_total(histogram);
    double sum = 0;
    for (size_t value = 0; value < histogram->size; value++)
        sum += (double)value * (double)histogram->counts[value];
    return total ? sum / (double)total : NAN;
}

double histogram_mean_interval(const Histogram *histogram) {
    double total = (double)histogram_total(histogram), mean = histogram_mean(histogram);
    double squares = 0;
    for (size_t value = 0; value < histogram->size; value++) {
        double gap = (double)value - mean;
        squares += gap * gap * (double)histogram->counts[value];
    }
    return total < 2 ? NAN : INTERVAL_Z_95 * sqrt(squares / (total - 1) / total);
}

size_t histogram_quantile(const Histogram *histogram, unsigned percent) {
    uint64_t total = histogram_total(histogram), seen = 0;
    uint64_t needed = total / 100 * percent + (total % 100 * percent + 99) / 100;
    for (size_t value = 0; value < histogram->size; value++) {
        seen += histogram->counts[value];
        if (seen > 0 && seen >= needed)
            return value;
    }
    return 0;
}
