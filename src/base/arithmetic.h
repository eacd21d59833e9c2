/* Small calculations that the C library lacks. */
#ifndef BASE_ARITHMETIC_H
#define BASE_ARITHMETIC_H

#include <stddef.h>
#include <stdint.h>

/* __builtin_popcount would be a function call on processors without POPCNT. */
static inline uint32_t count_bits(uint32_t bits) {
    bits -= bits >> 1 & 0x55555555;
    bits = (bits & 0x33333333) + (bits >> 2 & 0x33333333);
    return ((bits + (bits >> 4)) & 0x0F0F0F0F) * 0x01010101 >> 24;
}

static inline double dot_product(const double *first, const double *second, size_t count) {
    double sum = 0;
    for (size_t at = 0; at < count; at++)
        sum += first[at] * second[at];
    return sum;
}

/* For qsort, to put the least first. */
static inline int compare_uint64(const void *first, const void *second) {
    uint64_t one = *(const uint64_t *)first, other = *(const uint64_t *)second;
    return (one > other) - (one < other);
}

#endif
