#include "sim/simd/level.h"

SimdLevel simd_level(void) {
#if SIMD_BUILT
    if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi"))
        return SIMD_NONE;
    if (!__builtin_cpu_supports("avx512bw") || !__builtin_cpu_supports("avx512dq"))
        return SIMD_AVX2;
    return __builtin_cpu_supports("avx512vbmi") ? SIMD_AVX512_VBMI : SIMD_AVX512;
#else
    return SIMD_NONE;
#endif
}
