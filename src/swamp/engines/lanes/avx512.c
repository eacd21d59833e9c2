/* The vector engine, compiled for AVX-512. */
#include "swamp/engines/vector.h"

#if SIMD_WIDE_BUILT

#define VECTOR_BYTES 64
#include "swamp/engines/lanes/engine.h"

VECTOR_CODE void swamp_vector_play_avx512(SwampWorker *worker) {
    lanes_play(worker);
}

#endif
