#include "race/engines/vector.h"

#if VECTOR_BUILT

#define LANES 32
#include "race/engines/lanes/engine.h"

WIDE void vector_play_avx2(const VectorJob *job, Counts *counts) {
    play_job(job, counts);
}

#endif
