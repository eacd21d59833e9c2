#include "sim/simd/level.h"

#include <stddef.h>

#if SIMD_WIDE_BUILT

#include <cpuid.h>
#include <stdatomic.h>
#include <stdbool.h>

/* The bits of XCR0 which say that the system saves the 256-bit and the 512-bit registers. */
enum { SAVES_AVX = 0x06, SAVES_AVX512 = 0xE6 };

static bool has_all(unsigned bits, unsigned wanted) {
    return (bits & wanted) == wanted;
}

/* __builtin_cpu_supports would be shorter, but needs a library that not every toolchain has. */
static SimdLevel ask_processor(void) {
    unsigned eax = 0, ebx = 0, ecx = 0, edx = 0, saved = 0;
    if (!__get_cpuid(1, &eax, &ebx, &ecx, &edx) || !has_all(ecx, bit_SSSE3))
        return SIMD_NONE;
    if (!has_all(ecx, bit_OSXSAVE | bit_AVX) || !__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx))
        return SIMD_NARROW;
    __asm__ volatile("xgetbv" : "=a"(saved), "=d"(edx) : "c"(0));
    if (!has_all(saved, SAVES_AVX) || !has_all(ebx, bit_AVX2 | bit_BMI))
        return SIMD_NARROW;
    if (!has_all(saved, SAVES_AVX512) || !has_all(ebx, bit_AVX512F | bit_AVX512BW | bit_AVX512DQ))
        return SIMD_AVX2;
    return has_all(ecx, bit_AVX512VBMI) ? SIMD_AVX512_VBMI : SIMD_AVX512;
}

/* The answer is kept, since asking is slow in a virtual machine. */
SimdLevel simd_level(void) {
    static atomic_int known = -1;
    if (known < 0)
        known = (int)ask_processor();
    return (SimdLevel)known;
}

#else

/* Every 64-bit ARM processor has NEON. */
SimdLevel simd_level(void) {
    return SIMD_BUILT ? SIMD_NARROW : SIMD_NONE;
}

#endif

const char *simd_lack(SimdLevel level) {
    if (simd_level() >= level)
        return NULL;
    return level == SIMD_NARROW ? "this processor or build has neither NEON nor SSSE3"
                                : "this processor or build has no AVX2";
}
