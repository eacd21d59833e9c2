/* The two engines that play a game in each byte lane of a vector. Their code is in lanes/. The
 * round engine is the faster, and the turn engine plays more rules. */
#ifndef RACE_ENGINES_VECTOR_H
#define RACE_ENGINES_VECTOR_H

#include "base/threads.h"
#include "race/engines/counts.h"
#include "race/engines/lane_moves.h"
#include "sim/simd/level.h"

/* Games at once, at every width. The processor mispredicts the end of each loop over the games
 * that have ended, so that loop should be long. */
enum { ALL_LANES = 64 };

typedef struct {
    const CompiledBoard *compiled;
    const LaneMoves *table; /* NULL for the round engine */
    uint64_t key;           /* of the dice */
    Range games;
    uint32_t max_moves;
    LengthUnit unit;
    uint64_t *visits; /* unless NULL, each landing is counted here */
} VectorJob;

/* Adds the job's games to `counts`. */
typedef void VectorPlayer(const VectorJob *job, RaceCounts *counts);

/* Whether the round engine can play the board. This does not depend on the processor. */
bool vector_plays_rounds(const CompiledBoard *compiled);

/* The processor must have the level. */
VectorPlayer *vector_player(SimdLevel level);

VectorPlayer vector_play_narrow, vector_play_avx2, vector_play_avx512;

#endif
