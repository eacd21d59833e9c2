/* What differs between AVX2 and AVX-512, but for tables. The other headers here are written in
 * these terms, and are compiled once for each, with LANES defined as 32 or 64. */
#ifndef RACE_ENGINES_LANES_WIDTH_H
#define RACE_ENGINES_LANES_WIDTH_H

#include "base/compiler.h"

#include <immintrin.h>
#include <stdbool.h>
#include <stdint.h>

#define UNROLLED _Pragma("GCC unroll 8")
#define UNROLLED_SEATS _Pragma("GCC unroll 4")
#define WIDE_INLINE WIDE static ALWAYS_INLINE

#if LANES == 32

#define WIDE __attribute__((target("avx2,bmi")))
#define OP(name) _mm256_##name

typedef __m256i Vector;
typedef __m256i Mask; /* a byte for each lane, all set or all clear */

WIDE_INLINE Vector every_word(uint64_t word) {
    return _mm256_set1_epi64x((int64_t)word);
}

/* AVX2 multiplies only halves of words. */
WIDE_INLINE Vector multiply_words(Vector words, uint64_t factor) {
    Vector cross = _mm256_mullo_epi32(words, every_word(factor << 32 | factor >> 32));
    cross = _mm256_slli_epi64(_mm256_add_epi32(cross, _mm256_srli_epi64(cross, 32)), 32);
    return _mm256_add_epi64(_mm256_mul_epu32(words, every_word(factor)), cross);
}

/* `word` in place of each word that is not 0. */
WIDE_INLINE Vector replace_words(Vector words, uint64_t word) {
    return ~_mm256_cmpeq_epi64(words, (Vector){0}) & every_word(word);
}

WIDE_INLINE bool is_all_zero(Vector vector) {
    return _mm256_testz_si256(vector, vector);
}

WIDE_INLINE uint64_t sign_bits(Vector bytes) {
    return (uint32_t)_mm256_movemask_epi8(bytes);
}

WIDE_INLINE Mask where_equal(Vector first, Vector second) {
    return _mm256_cmpeq_epi8(first, second);
}

WIDE_INLINE Vector mask_bytes(Mask mask) {
    return mask;
}

WIDE_INLINE Vector replace_where(Mask mask, Vector bytes, Vector with) {
    return _mm256_blendv_epi8(bytes, with, mask);
}

WIDE_INLINE Vector replace_negative(Vector bytes, Vector with) {
    return _mm256_blendv_epi8(bytes, with, bytes);
}

#else

#define WIDE __attribute__((target("avx512bw,avx512dq,avx512vbmi,bmi")))
#define OP(name) _mm512_##name

typedef __m512i Vector;
typedef __mmask64 Mask; /* a bit for each lane */

WIDE_INLINE Vector every_word(uint64_t word) {
    return _mm512_set1_epi64((int64_t)word);
}

WIDE_INLINE Vector multiply_words(Vector words, uint64_t factor) {
    return _mm512_mullo_epi64(words, every_word(factor));
}

WIDE_INLINE Vector replace_words(Vector words, uint64_t word) {
    return _mm512_maskz_mov_epi64(_mm512_test_epi64_mask(words, words), every_word(word));
}

WIDE_INLINE bool is_all_zero(Vector vector) {
    return !_mm512_test_epi64_mask(vector, vector);
}

WIDE_INLINE uint64_t sign_bits(Vector bytes) {
    return _mm512_movepi8_mask(bytes);
}

WIDE_INLINE Mask where_equal(Vector first, Vector second) {
    return _mm512_cmpeq_epi8_mask(first, second);
}

WIDE_INLINE Vector mask_bytes(Mask mask) {
    return _mm512_movm_epi8(mask);
}

WIDE_INLINE Vector replace_where(Mask mask, Vector bytes, Vector with) {
    return _mm512_mask_blend_epi8(mask, bytes, with);
}

WIDE_INLINE Vector replace_negative(Vector bytes, Vector with) {
    return _mm512_mask_blend_epi8(_mm512_movepi8_mask(bytes), bytes, with);
}

#endif

WIDE_INLINE Vector every_byte(uint32_t byte) {
    return OP(set1_epi8)((char)byte);
}

WIDE_INLINE Vector every_fraction(uint32_t fraction) {
    return OP(set1_epi16)((int16_t)fraction);
}

#endif
