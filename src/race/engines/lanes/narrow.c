#include "race/engines/vector.h"

#if SIMD_BUILT

#define VECTOR_BYTES 16
#include "race/engines/lanes/engine.h"

VECTOR_CODE void vector_play_narrow(const VectorJob *job, RaceCounts *counts) {
    play_job(job, counts);
}

#endif
