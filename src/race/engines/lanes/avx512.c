#include "race/engines/vector.h"

#if VECTOR_BUILT

#define LANES 64
#include "race/engines/lanes/engine.h"

WIDE void vector_play_avx512(const VectorJob *job, Counts *counts) {
    play_job(job, counts);
}

#endif
