#include "race/engines/vector.h"

#if SIMD_WIDE_BUILT

#define VECTOR_BYTES 64
#define VECTOR_USES_VBMI
#include "race/engines/lanes/engine.h"

VECTOR_CODE void vector_play_avx512(const VectorJob *job, RaceCounts *counts) {
    play_job(job, counts);
}

#endif
