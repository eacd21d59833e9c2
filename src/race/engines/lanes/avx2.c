#include "race/engines/vector.h"

#if SIMD_WIDE_BUILT

#define VECTOR_BYTES 32
#include "race/engines/lanes/engine.h"

VECTOR_CODE void vector_play_avx2(const VectorJob *job, RaceCounts *counts) {
    play_job(job, counts);
}

#endif
