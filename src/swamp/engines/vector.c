#include "swamp/engines/vector.h"

SwampEngine *swamp_vector_engine(const SwampSimulation *simulation, SimdLevel widest) {
    SimdLevel level = simd_level() < widest ? simd_level() : widest;
    if (level == SIMD_NONE || simulation->start->rules.size > LANES_LARGEST_SIZE ||
        simulation->start->enemy_count >= LANES_MOST_ENEMIES)
        return NULL;
#if SIMD_BUILT
    return level >= SIMD_AVX512 ? swamp_vector_play_avx512 : swamp_vector_play_avx2;
#else
    return NULL;
#endif
}
