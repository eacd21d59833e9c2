/* Plays many games on several threads. Each game's dice follow from its number alone, and only
 * counts are kept, so every engine and number of threads gives the same counts. */
#ifndef RACE_ENGINES_SIMULATION_H
#define RACE_ENGINES_SIMULATION_H

#include "base/threads.h"
#include "race/engines/counts.h"
#include "race/strategies/strategy.h"

enum { SIMULATION_MOST_MOVES = COUNTS_LONGEST };

typedef enum {
    ENGINE_LIST,
    ENGINE_SCALAR,
    ENGINE_NARROW,
    ENGINE_AVX2,
    ENGINE_VECTOR,
    ENGINE_FASTEST
} EngineKind;

typedef struct {
    const Board *board;
    unsigned players;
    uint64_t seed;
    uint32_t max_moves;
    bool counts_visits;
    EngineKind engine;
    unsigned jobs;
    double precision; /* above 0, games are played until every rate is known to within this */
    bool counts_acts;
    LengthUnit unit;
    Strategies strategies;
} Simulation;

/* Enough moves for nearly every game on a board of this length. */
uint32_t simulation_default_moves(const Board *board);

/* Adds the games to `counts`. Returns NULL, or why the engine asked for cannot play them. */
const char *simulation_run(const Simulation *simulation, Range games, RaceCounts *counts);

#endif
