#include "race/engines/vector.h"

#if SIMD_WIDE_BUILT

#define VECTOR_BYTES 32
#include "race/engines/lanes/round_engine.h"
#include "race/engines/lanes/turn_engine.h"

VECTOR_CODE void vector_play_avx2(const VectorJob *job, RaceCounts *counts) {
    (job->table ? play_turn_job : play_round_job)(job, counts);
}

#endif
