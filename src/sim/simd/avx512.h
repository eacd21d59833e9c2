/* The operations of avx2.h, which describes them, for 64 bytes. */
#ifndef SIM_SIMD_AVX512_H
#define SIM_SIMD_AVX512_H

#include "base/compiler.h"

#include <immintrin.h>
#include <stdbool.h>
#include <stdint.h>

/* Clang 18 to 21 treats the 512-bit registers as a feature of their own, which zig switches off. */
#if defined(__clang__) && !defined(__apple_build_version__) && __clang_major__ >= 18 && \
    __clang_major__ <= 21
#define VECTOR_FEATURES "avx512bw,avx512dq,bmi,evex512"
#else
#define VECTOR_FEATURES "avx512bw,avx512dq,bmi"
#endif

#ifdef VECTOR_USES_VBMI
#define VECTOR_CODE __attribute__((target(VECTOR_FEATURES ",avx512vbmi")))
#else
#define VECTOR_CODE __attribute__((target(VECTOR_FEATURES)))
#endif
#define VECTOR_INLINE VECTOR_CODE static ALWAYS_INLINE
#define INTRINSIC(name) _mm512_##name

typedef __m512i Vector;
typedef __mmask64 Mask; /* a bit for each lane */

VECTOR_INLINE Vector every_word(uint64_t word) {
    return _mm512_set1_epi64((int64_t)word);
}

VECTOR_INLINE Vector every_block(const int8_t *bytes) {
    return _mm512_broadcast_i32x4(_mm_loadu_si128((const __m128i *)bytes));
}

VECTOR_INLINE Vector multiply_words(Vector words, uint64_t factor) {
    return _mm512_mullo_epi64(words, every_word(factor));
}

VECTOR_INLINE Vector min_shorts(Vector first, Vector second) {
    return _mm512_min_epu16(first, second);
}

VECTOR_INLINE bool is_all_zero(Vector vector) {
    return !_mm512_test_epi64_mask(vector, vector);
}

VECTOR_INLINE uint64_t sign_bits(Vector bytes) {
    return _mm512_movepi8_mask(bytes);
}

VECTOR_INLINE uint64_t short_sign_bits(Vector shorts) {
    return _mm512_movepi16_mask(shorts);
}

VECTOR_INLINE Mask where_equal(Vector first, Vector second) {
    return _mm512_cmpeq_epi8_mask(first, second);
}

VECTOR_INLINE Vector mask_bytes(Mask mask) {
    return _mm512_movm_epi8(mask);
}

VECTOR_INLINE Vector replace_where(Mask mask, Vector bytes, Vector with) {
    return _mm512_mask_blend_epi8(mask, bytes, with);
}

VECTOR_INLINE Vector replace_negative(Vector bytes, Vector with) {
    return _mm512_mask_blend_epi8(_mm512_movepi8_mask(bytes), bytes, with);
}

#endif
