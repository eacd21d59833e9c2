#include "swamp/engines/vector.h"

StudyEngine *swamp_vector_engine(const Study *study, SimdLevel widest) {
    SimdLevel level = simd_level() < widest ? simd_level() : widest;
    if (level == SIMD_NONE || study->start->rules.size > LANES_LARGEST_SIZE ||
        study->start->enemy_count >= LANES_MOST_ENEMIES)
        return NULL;
#if SIMD_BUILT
    return level >= SIMD_AVX512 ? swamp_play_avx512 : swamp_play_avx2;
#else
    return NULL;
#endif
}
