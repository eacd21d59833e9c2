/* The engine of lanes.h with 16 games to a vector. */
#include "swamp/engines/simulation.h"

#if defined(__x86_64__) && defined(__GNUC__) && !defined(PARLOUR_PORTABLE)

#include <immintrin.h>

#define LANES 16
#define LANES_TARGET "avx2"
#define Register __m256i
#define INTRINSIC(name) _mm256_##name
#define BROADCAST_TABLE _mm256_broadcastsi128_si256
/* A bit for each lane that is all ones. Packing works within halves, so the bits need joining. */
#define LANE_BITS(mask) \
    _mm_movemask_epi8(  \
        _mm_packs_epi16(_mm256_castsi256_si128(mask), _mm256_extracti128_si256(mask, 1)))
#define ANY_LANE(mask) _mm256_movemask_epi8(mask)

#include "swamp/engines/lanes/engine.h"

StudyEngine *study_avx2(const Study *study) {
    return __builtin_cpu_supports("avx2") && lanes_suit(study) ? lanes_play : NULL;
}

#else

StudyEngine *study_avx2(const Study *study) {
    (void)study;
    return NULL;
}

#endif
