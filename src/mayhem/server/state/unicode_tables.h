/* The facts from the Unicode Character Database that are needed to compare names. They cover the
 * Basic Multilingual Plane, without the compatibility ideographs. */
#ifndef MAYHEM_SERVER_STATE_UNICODE_TABLES_H
#define MAYHEM_SERVER_STATE_UNICODE_TABLES_H

#include <stddef.h>
#include <stdint.h>

/* Every `step`th character from `first` to `last` folds to the one `shift` places further on. */
typedef struct {
    uint16_t first, last, step;
    int32_t shift;
} CaseRange;

typedef struct {
    uint16_t composed, base, mark; /* `mark` is 0 where one character just stands for another */
} Decomposition;

/* Both are sorted. A row of zeros ends the ranges. */
extern const CaseRange unicode_case_ranges[];
extern const Decomposition unicode_decompositions[];
extern const size_t unicode_decomposition_count;

#endif
