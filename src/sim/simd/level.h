/* Which vector instructions this build and this processor have. */
#ifndef SIM_SIMD_LEVEL_H
#define SIM_SIMD_LEVEL_H

#if defined(__x86_64__) && defined(__GNUC__) && !defined(PARLOUR_PORTABLE)
#define SIMD_BUILT 1
#else
#define SIMD_BUILT 0
#endif

/* Each level includes those before it. VBMI adds the look-up of byte_table.h in one instruction. */
typedef enum { SIMD_NONE, SIMD_AVX2, SIMD_AVX512, SIMD_AVX512_VBMI } SimdLevel;

SimdLevel simd_level(void);

#endif
