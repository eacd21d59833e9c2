/* The operations of avx2.h, which describes them, for 16 bytes on x86. */
#ifndef SIM_SIMD_SSSE3_H
#define SIM_SIMD_SSSE3_H

#include "base/compiler.h"

#include <stdbool.h>
#include <stdint.h>
#include <tmmintrin.h>

#define VECTOR_CODE __attribute__((target("ssse3")))
#define VECTOR_INLINE VECTOR_CODE static ALWAYS_INLINE
#define INTRINSIC(name) _mm_##name

typedef __m128i Vector;
typedef __m128i Mask;

VECTOR_INLINE Vector every_word(uint64_t word) {
    return _mm_set1_epi64x((int64_t)word);
}

VECTOR_INLINE Vector every_block(const int8_t *bytes) {
    return _mm_loadu_si128((const __m128i *)bytes);
}

VECTOR_INLINE Vector multiply_words(Vector words, uint64_t factor) {
    Vector cross = _mm_add_epi64(_mm_mul_epu32(_mm_shuffle_epi32(words, 0xF5), every_word(factor)),
                                 _mm_mul_epu32(words, every_word(factor >> 32)));
    return _mm_add_epi64(_mm_mul_epu32(words, every_word(factor)), _mm_slli_epi64(cross, 32));
}

VECTOR_INLINE Vector min_shorts(Vector first, Vector second) {
    return _mm_sub_epi16(first, _mm_subs_epu16(first, second));
}

VECTOR_INLINE uint64_t sign_bits(Vector bytes) {
    return (uint32_t)_mm_movemask_epi8(bytes);
}

VECTOR_INLINE uint64_t short_sign_bits(Vector shorts) {
    return sign_bits(_mm_packs_epi16(shorts, (Vector){0}));
}

VECTOR_INLINE Mask where_equal(Vector first, Vector second) {
    return _mm_cmpeq_epi8(first, second);
}

VECTOR_INLINE bool is_all_zero(Vector vector) {
    return sign_bits(where_equal(vector, (Vector){0})) == UINT16_MAX;
}

VECTOR_INLINE Vector mask_bytes(Mask mask) {
    return mask;
}

VECTOR_INLINE Vector replace_where(Mask mask, Vector bytes, Vector with) {
    return bytes ^ ((bytes ^ with) & mask);
}

VECTOR_INLINE Vector replace_negative(Vector bytes, Vector with) {
    return replace_where(_mm_cmplt_epi8(bytes, (Vector){0}), bytes, with);
}

#endif
