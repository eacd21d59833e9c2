/* The vector engine, compiled for AVX2. */
#include "swamp/engines/vector.h"

#if SIMD_WIDE_BUILT

#define VECTOR_BYTES 32
#include "swamp/engines/lanes/engine.h"

VECTOR_CODE void swamp_vector_play_avx2(SwampWorker *worker) {
    lanes_play(worker);
}

#endif
