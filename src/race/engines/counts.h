/* What a set of games came to, in whole numbers that add up in any order. */
#ifndef RACE_ENGINES_COUNTS_H
#define RACE_ENGINES_COUNTS_H

#include "race/rules/step.h"
#include "sim/histogram.h"

/* Zeroed, it is empty. */
typedef struct {
    Histogram wins[BOARD_MOST_PLAYERS]; /* for each seat, by the winner's length */
    uint64_t draws, unfinished;
    Histogram visits; /* by square; empty unless they were asked for */
    Histogram acts;   /* as in a MoveLog; likewise */
} RaceCounts;

void counts_destroy(RaceCounts *counts);

/* A game that is won after more than COUNTS_LONGEST moves or turns counts as unfinished. */
enum { COUNTS_LONGEST = 1000000 };
void counts_add(RaceCounts *counts, RaceResult result, LengthUnit unit, uint64_t times);

/* The same for a game that was won. */
static inline void counts_add_win(RaceCounts *counts, unsigned winner, uint64_t length,
                                  uint64_t times) {
    if (length < counts->wins[winner].size)
        counts->wins[winner].counts[length] += times;
    else if (length <= COUNTS_LONGEST)
        histogram_add(&counts->wins[winner], length, times);
    else
        counts->unfinished += times;
}

void counts_merge(RaceCounts *counts, const RaceCounts *other);
uint64_t counts_games(const RaceCounts *counts);

/* The wins of all seats together, for the caller to destroy. */
Histogram counts_lengths(const RaceCounts *counts);

/* Half the widest 95% interval among the seats' win rates and those of the other endings. */
double counts_precision(const RaceCounts *counts);

#endif
