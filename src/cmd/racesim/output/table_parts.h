/* The cells that the simulated and the exact tables have in common. */
#ifndef CMD_RACESIM_OUTPUT_TABLE_PARTS_H
#define CMD_RACESIM_OUTPUT_TABLE_PARTS_H

#include "cmd/racesim/output/listing.h"
#include "race/analysis/summary.h"

#define SUMMARY_COLUMNS                                                                        \
    {"mean", COLUMN_NUMBERS, 0}, {"sd", COLUMN_NUMBERS, 0}, {"min", COLUMN_NUMBERS, 0},        \
        {"mode", COLUMN_NUMBERS, 0}, {"p5", COLUMN_NUMBERS, 0}, {"p25", COLUMN_NUMBERS, 0},    \
        {"median", COLUMN_NUMBERS, 0}, {"p75", COLUMN_NUMBERS, 0}, {"p95", COLUMN_NUMBERS, 0}, \
        {"draw_rate", COLUMN_NUMBERS, 0}, {                                                    \
        "spread", COLUMN_NUMBERS, 0                                                            \
    }

/* Begins a row, and fills it as far as SUMMARY_COLUMNS go. Text gets fewer places, to fit a screen.
 */
Table *table_parts_summary(Listing *listing, unsigned players, const Distribution *lengths,
                           const double *rates, double draw_rate, int places);

enum { QUANTILE_COUNT = 7 };

typedef struct {
    double lengths[QUANTILE_COUNT];
} Quantiles;

Quantiles table_parts_find_quantiles(const Distribution *lengths);

/* The cell that names the quantiles which lie at a length. */
void table_parts_quantiles(Table *table, const Quantiles *quantiles, size_t length);

/* Moves `act` on to the first jump or action from there, and begins a row that names it. NULL if
 * there is none. */
Table *table_parts_next_act(Listing *listing, unsigned players, size_t *act);

#endif
