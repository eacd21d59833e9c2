/* Many games played to their ends. Game K of a seed is life K of a swamp with that seed, whichever
 * engine or thread plays it. */
#ifndef SWAMP_ENGINES_SIMULATION_H
#define SWAMP_ENGINES_SIMULATION_H

#include "base/threads.h"
#include "sim/histogram.h"
#include "swamp/rules/swamp.h"

typedef struct {
    const Swamp *start; /* gives the rules, and the position unless the games are fresh */
    bool fresh;
    uint64_t seed;
} SwampSimulation;

/* One thread's part in a study. Turns and kills are counted from the study's start. */
typedef struct {
    const SwampSimulation *simulation;
    bool (*take)(void *context, Range *games); /* the next games, from 0; false when none is left */
    void *context;
    Range taken; /* and not yet begun */
    Histogram turns, kills;
    bool endless; /* a game outlasted SWAMP_LONGEST_GAME, and no more are begun */
    Swamp swamp;
} SwampWorker;

/* Plays all the games that the student can take. */
typedef void SwampEngine(SwampWorker *worker);

/* By the rules of turn.c, with the statistics as their observer. */
void swamp_simulation_play_scalar(SwampWorker *worker);

void swamp_simulation_destroy_worker(SwampWorker *worker);

/* For engines: the next life to play, or 0; one life by the rules of turn.c; and a result. */
uint64_t swamp_simulation_next_life(SwampWorker *worker);
void swamp_simulation_play_life(SwampWorker *worker, uint64_t life);
void swamp_simulation_count(SwampWorker *worker, uint64_t turns, uint64_t kills);

#endif
