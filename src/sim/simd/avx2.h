/* The operations of vector.h that are spelled differently at each width, for 32 bytes. */
#ifndef SIM_SIMD_AVX2_H
#define SIM_SIMD_AVX2_H

#include "base/compiler.h"

#include <immintrin.h>
#include <stdbool.h>
#include <stdint.h>

#define VECTOR_CODE __attribute__((target("avx2,bmi")))
#define VECTOR_INLINE VECTOR_CODE static ALWAYS_INLINE
#define INTRINSIC(name) _mm256_##name

typedef __m256i Vector;
typedef __m256i Mask; /* a byte for each lane, all set or all clear */

VECTOR_INLINE Vector every_word(uint64_t word) {
    return _mm256_set1_epi64x((int64_t)word);
}

/* The same 16 bytes in each block of 16, which is what shuffle_epi8 reads as a table. */
VECTOR_INLINE Vector every_block(const int8_t *bytes) {
    return _mm256_broadcastsi128_si256(_mm_loadu_si128((const __m128i *)bytes));
}

/* The low 64 bits of each product. AVX2 can multiply only 32-bit halves. */
VECTOR_INLINE Vector multiply_words(Vector words, uint64_t factor) {
    Vector cross = _mm256_mullo_epi32(words, every_word(factor << 32 | factor >> 32));
    cross = _mm256_slli_epi64(_mm256_add_epi32(cross, _mm256_srli_epi64(cross, 32)), 32);
    return _mm256_add_epi64(_mm256_mul_epu32(words, every_word(factor)), cross);
}

/* The lesser in each 16-bit lane, taken as unsigned. */
VECTOR_INLINE Vector min_shorts(Vector first, Vector second) {
    return _mm256_min_epu16(first, second);
}

VECTOR_INLINE bool is_all_zero(Vector vector) {
    return _mm256_testz_si256(vector, vector);
}

/* A bit for each byte, lowest first. */
VECTOR_INLINE uint64_t sign_bits(Vector bytes) {
    return (uint32_t)_mm256_movemask_epi8(bytes);
}

/* The same for 16-bit lanes. Packing works within halves of the vector, so it takes them apart. */
VECTOR_INLINE uint64_t short_sign_bits(Vector shorts) {
    return (uint32_t)_mm_movemask_epi8(
        _mm_packs_epi16(_mm256_castsi256_si128(shorts), _mm256_extracti128_si256(shorts, 1)));
}

VECTOR_INLINE Mask where_equal(Vector first, Vector second) {
    return _mm256_cmpeq_epi8(first, second);
}

VECTOR_INLINE Vector mask_bytes(Mask mask) {
    return mask;
}

VECTOR_INLINE Vector replace_where(Mask mask, Vector bytes, Vector with) {
    return _mm256_blendv_epi8(bytes, with, mask);
}

VECTOR_INLINE Vector replace_negative(Vector bytes, Vector with) {
    return _mm256_blendv_epi8(bytes, with, bytes);
}

#endif
