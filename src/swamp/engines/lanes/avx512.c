/* The engine of lanes.h with 32 games to a vector. */
#include "swamp/engines/simulation.h"

#if defined(__x86_64__) && defined(__GNUC__) && !defined(PARLOUR_PORTABLE)

#include <immintrin.h>

#define LANES 32
#define LANES_TARGET "avx512bw,avx512dq"
#define Register __m512i
#define INTRINSIC(name) _mm512_##name
#define BROADCAST_TABLE _mm512_broadcast_i32x4
#define LANE_BITS _mm512_movepi16_mask
#define ANY_LANE _mm512_movepi16_mask

#include "swamp/engines/lanes/engine.h"

StudyEngine *study_avx512(const Study *study) {
    return __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
                   lanes_suit(study)
               ? lanes_play
               : NULL;
}

#else

StudyEngine *study_avx512(const Study *study) {
    (void)study;
    return NULL;
}

#endif
