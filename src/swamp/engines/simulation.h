/* Plays many games to their ends, and counts their turns and kills. Game K of a seed is life K of a
 * swamp with that seed, whichever engine or thread plays it. This file has the scalar engine, and
 * what all engines share. */
#ifndef SWAMP_ENGINES_SIMULATION_H
#define SWAMP_ENGINES_SIMULATION_H

#include "base/threads.h"
#include "sim/histogram.h"
#include "swamp/rules/swamp.h"

typedef struct {
    const Swamp *start; /* the rules, and the starting position unless `fresh` is set */
    bool fresh;         /* each game begins in an empty swamp, with Hek on a random square */
    uint64_t seed;
} SwampSimulation;

/* One thread's share of a simulation. Turns and kills are counted from the starting position. */
typedef struct {
    const SwampSimulation *simulation;
    /* Gets the next range of games, numbered from 0. False when none is left. */
    bool (*take)(void *context, Range *games);
    void *context;
    Range taken; /* the games that were taken and are not yet begun */
    Histogram turns, kills;
    bool endless; /* a game reached SWAMP_LONGEST_GAME, so the worker begins no more */
    Swamp swamp;  /* where the scalar engine plays */
} SwampWorker;

/* An engine plays games until the worker can take no more. */
typedef void SwampEngine(SwampWorker *worker);

/* The scalar engine. It plays with rules/turn.c, so it supports every rule. */
void swamp_simulation_play_scalar(SwampWorker *worker);

void swamp_simulation_destroy_worker(SwampWorker *worker);

/* The number of the next life that the worker should play, or 0 if none is left. */
uint64_t swamp_simulation_next_life(SwampWorker *worker);

/* Plays one life with rules/turn.c, and counts its result. */
void swamp_simulation_play_life(SwampWorker *worker, uint64_t life);

/* Counts the result of one finished game. */
void swamp_simulation_count(SwampWorker *worker, uint64_t turns, uint64_t kills);

#endif
