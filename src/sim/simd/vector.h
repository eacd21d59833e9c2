/* The one vector layer. An engine is written once, as a header in these terms. A short .c file for
 * each width defines VECTOR_BYTES and includes it, and level.h says at run time which may be
 * called. Every function that touches a vector is marked VECTOR_CODE or VECTOR_INLINE. */
#ifndef SIM_SIMD_VECTOR_H
#define SIM_SIMD_VECTOR_H

#include "base/random.h"

#if VECTOR_BYTES == 64
#include "sim/simd/avx512.h"
#elif VECTOR_BYTES == 32
#include "sim/simd/avx2.h"
#elif defined(__aarch64__)
#include "sim/simd/neon.h"
#else
#include "sim/simd/ssse3.h"
#endif

/* The instruction with this name in Intel's intrinsics, on two vectors of any of the types below.
 */
#define OP(name, first, second) INTRINSIC(name)((Vector)(first), (Vector)(second))

/* Views of a Vector on which C's operators work by lane. A comparison gives all ones for true. */
typedef int8_t VectorBytes __attribute__((vector_size(VECTOR_BYTES)));
typedef int16_t VectorShorts __attribute__((vector_size(VECTOR_BYTES)));
typedef uint16_t VectorUnsignedShorts __attribute__((vector_size(VECTOR_BYTES)));
typedef uint64_t VectorWords __attribute__((vector_size(VECTOR_BYTES)));

VECTOR_INLINE Vector every_byte(uint32_t value) {
    return INTRINSIC(set1_epi8)((char)value);
}

VECTOR_INLINE Vector every_short(uint32_t value) {
    return INTRINSIC(set1_epi16)((int16_t)value);
}

VECTOR_INLINE VectorBytes bytes_of(uint32_t value) {
    return (VectorBytes)every_byte(value);
}

/* `chosen` in the lanes where the mask is set, and `other` elsewhere. */
VECTOR_INLINE VectorBytes select_bytes(VectorBytes mask, VectorBytes chosen, VectorBytes other) {
    return other ^ ((other ^ chosen) & mask);
}

/* These wrap round, which + and - on signed bytes must not. */
VECTOR_INLINE VectorBytes add_bytes(VectorBytes first, VectorBytes second) {
    return (VectorBytes)OP(add_epi8, first, second);
}

VECTOR_INLINE VectorBytes subtract_bytes(VectorBytes first, VectorBytes second) {
    return (VectorBytes)OP(sub_epi8, first, second);
}

/* The bytes are taken as unsigned. */
VECTOR_INLINE VectorBytes subtract_to_zero(VectorBytes first, VectorBytes second) {
    return (VectorBytes)OP(subs_epu8, first, second);
}

VECTOR_INLINE Vector xor_shifted(Vector words, int bits) {
    return words ^ (Vector)((VectorWords)words >> bits);
}

/* random_mix in each 64-bit lane. It comes in two halves too, so that a caller with many vectors
 * can do the first half of all before the second, which hides the multiplier's delay. */
VECTOR_INLINE Vector begin_mixing(Vector words) {
    return multiply_words(xor_shifted(words, 30), RANDOM_FIRST_FACTOR);
}

VECTOR_INLINE Vector finish_mixing(Vector words) {
    return xor_shifted(multiply_words(xor_shifted(words, 27), RANDOM_SECOND_FACTOR), 31);
}

VECTOR_INLINE Vector mix_words(Vector words) {
    return finish_mixing(begin_mixing(words));
}

/* Clears the lowest bit of those from sign_bits, which are not zero, and returns its lane. */
static inline unsigned take_lane(uint64_t *bits) {
    unsigned lane = (unsigned)__builtin_ctzll(*bits);
    *bits &= *bits - 1;
    return lane;
}

#endif
