/* The vector engine, compiled for NEON or SSSE3. */
#include "swamp/engines/vector.h"

#if SIMD_BUILT

#define VECTOR_BYTES 16
#include "swamp/engines/lanes/engine.h"

VECTOR_CODE void swamp_vector_play_narrow(SwampWorker *worker) {
    lanes_play(worker);
}

#endif
