/* The engine that plays a game in each byte lane of a vector. Its code is in lanes/. */
#ifndef RACE_ENGINES_VECTOR_H
#define RACE_ENGINES_VECTOR_H

#include "base/threads.h"
#include "race/engines/counts.h"
#include "sim/simd/level.h"

typedef struct {
    const CompiledBoard *compiled;
    uint64_t key; /* of the dice */
    Range games;
    uint32_t max_moves;
    uint64_t *visits; /* unless NULL, each landing is counted here */
} VectorJob;

/* Adds the job's games to `counts`. */
typedef void VectorPlayer(const VectorJob *job, RaceCounts *counts);

#define VECTOR_RULES                                                                              \
    (RULE_BIT(RULE_NAME) | RULE_BIT(RULE_SQUARES) | RULE_BIT(RULE_END) | RULE_BIT(RULE_DICE) |    \
     RULE_BIT(RULE_FACES) | RULE_BIT(RULE_TARGET) | RULE_BIT(RULE_SHORT) | RULE_BIT(RULE_BUMP) |  \
     RULE_BIT(RULE_OVERSHOOT) | RULE_BIT(RULE_JUMP) | RULE_BIT(RULE_SNAKE) |                      \
     RULE_BIT(RULE_LADDER) | RULE_BIT(RULE_POINTS) | RULE_BIT(RULE_START) | RULE_BIT(RULE_MARK) | \
     RULE_BIT(RULE_LABEL) | RULE_BIT(RULE_WIDTH))

/* Why the engine cannot play the board on any processor, or NULL if it can. */
const char *vector_obstacle(const CompiledBoard *compiled);

/* The processor must have the level. */
VectorPlayer *vector_player(SimdLevel level);

VectorPlayer vector_play_narrow, vector_play_avx2, vector_play_avx512;

#endif
