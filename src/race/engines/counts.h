/* What a set of games came to, in whole numbers that add up in any order. */
#ifndef RACE_ENGINES_COUNTS_H
#define RACE_ENGINES_COUNTS_H

#include "race/rules/compiled_board.h"
#include "sim/histogram.h"

/* Zeroed, it is empty. */
typedef struct {
    Histogram wins[BOARD_MOST_PLAYERS]; /* for each seat, by the winner's moves */
    uint64_t draws, unfinished;
    Histogram visits; /* by square; empty unless they were asked for */
} Counts;

void counts_destroy(Counts *counts);
void counts_add(Counts *counts, Result result, uint64_t times);
void counts_merge(Counts *counts, const Counts *other);
uint64_t counts_games(const Counts *counts);

/* The wins of all seats together, for the caller to destroy. */
Histogram counts_lengths(const Counts *counts);

/* Half the widest 95% interval among the seats' win rates and those of the other endings. */
double counts_precision(const Counts *counts);

#endif
