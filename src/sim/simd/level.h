/* Which vector instructions this build and this processor have. */
#ifndef SIM_SIMD_LEVEL_H
#define SIM_SIMD_LEVEL_H

/* SIMD_BUILT says that the build has 16-byte vectors, and SIMD_WIDE_BUILT that it has wider ones.
 */
#if defined(__GNUC__) && !defined(PARLOUR_PORTABLE) && defined(__x86_64__)
#define SIMD_BUILT 1
#define SIMD_WIDE_BUILT 1
#elif defined(__GNUC__) && !defined(PARLOUR_PORTABLE) && defined(__AARCH64EL__)
#define SIMD_BUILT 1
#define SIMD_WIDE_BUILT 0
#else
#define SIMD_BUILT 0
#define SIMD_WIDE_BUILT 0
#endif

/* Each level includes those before it. The narrow one is NEON or SSSE3, and VBMI adds the look-up
 * of byte_table.h in one instruction. */
typedef enum { SIMD_NONE, SIMD_NARROW, SIMD_AVX2, SIMD_AVX512, SIMD_AVX512_VBMI } SimdLevel;

/* The highest that this build and this processor have. */
SimdLevel simd_level(void);

/* The same, but never SIMD_NONE: what `--engine vector` asks for. */
static inline SimdLevel simd_widest(void) {
    return simd_level() > SIMD_NONE ? simd_level() : SIMD_NARROW;
}

/* NULL if they have the level, and otherwise a clause that says so. */
const char *simd_lack(SimdLevel level);

#endif
