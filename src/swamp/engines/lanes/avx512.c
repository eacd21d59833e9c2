#include "swamp/engines/vector.h"

#if SIMD_BUILT

#define VECTOR_BYTES 64
#include "swamp/engines/lanes/engine.h"

VECTOR_CODE void swamp_play_avx512(Student *student) {
    lanes_play(student);
}

#endif
