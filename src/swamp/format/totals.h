/* What a simulation's tally holds: the lines that identify the run, and the counts of its games. */
#ifndef SWAMP_FORMAT_TOTALS_H
#define SWAMP_FORMAT_TOTALS_H

#include "sim/tally.h"
#include "swamp/engines/simulation.h"

/* The spans and histograms belong to the tally. */
typedef struct {
    uint64_t seed, games;
    SwampRules rules; /* without the kinds */
    Span kinds;       /* those with traits, as in "dragon 1/10 strength 2"; or empty */
    Span start;       /* as in "turn 20 of state 1a2b3c4d"; empty for fresh games */
    Histogram turns, kills;
} SwampTotals;

/* Appends the text that identifies a saved state as the start of a simulation. */
void totals_describe_start(const Swamp *saved, Buffer *out);

/* Writes into the tally what identifies the run. `start` is empty for fresh games. */
void totals_describe_run(Tally *tally, const SwampSimulation *simulation, uint64_t games,
                         Span start);

/* Adds one thread's counts to the tally. */
void totals_add(Tally *tally, const SwampWorker *worker);

const Histogram *totals_turns(Tally *tally);

/* Returns NULL, or what is wrong with the tally. */
const char *totals_read(SwampTotals *totals, Tally *tally);

#endif
