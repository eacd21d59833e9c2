/* The operations of avx2.h, which describes them, for 16 bytes on 64-bit ARM. The engines name
 * instructions as Intel does, so each one that they use is also given here. */
#ifndef SIM_SIMD_NEON_H
#define SIM_SIMD_NEON_H

#include "base/compiler.h"

#include <arm_neon.h>
#include <stdbool.h>
#include <stdint.h>

#define VECTOR_CODE
#define VECTOR_INLINE static ALWAYS_INLINE
#define INTRINSIC(name) neon_##name

/* Unlike NEON's own types, this may be cast to any other vector of its size, as Intel's may. */
typedef long long Vector __attribute__((vector_size(16), may_alias));
typedef Vector Mask;

#define SAME_AS(name, instruction, Type)                            \
    VECTOR_INLINE Vector neon_##name(Vector first, Vector second) { \
        return (Vector)instruction((Type)first, (Type)second);      \
    }

SAME_AS(add_epi8, vaddq_u8, uint8x16_t)
SAME_AS(sub_epi8, vsubq_u8, uint8x16_t)
SAME_AS(subs_epu8, vqsubq_u8, uint8x16_t)
SAME_AS(min_epu8, vminq_u8, uint8x16_t)
SAME_AS(max_epu8, vmaxq_u8, uint8x16_t)
SAME_AS(adds_epi16, vqaddq_s16, int16x8_t)
SAME_AS(adds_epu16, vqaddq_u16, uint16x8_t)
SAME_AS(subs_epu16, vqsubq_u16, uint16x8_t)
SAME_AS(mullo_epi16, vmulq_u16, uint16x8_t)
SAME_AS(add_epi64, vaddq_u64, uint64x2_t)
SAME_AS(unpacklo_epi8, vzip1q_u8, uint8x16_t)
SAME_AS(unpackhi_epi8, vzip2q_u8, uint8x16_t)
SAME_AS(unpacklo_epi16, vzip1q_u16, uint16x8_t)
SAME_AS(unpackhi_epi16, vzip2q_u16, uint16x8_t)
SAME_AS(unpacklo_epi32, vzip1q_u32, uint32x4_t)
SAME_AS(unpackhi_epi32, vzip2q_u32, uint32x4_t)
SAME_AS(unpacklo_epi64, vzip1q_u64, uint64x2_t)
SAME_AS(unpackhi_epi64, vzip2q_u64, uint64x2_t)

VECTOR_INLINE Vector neon_set1_epi8(char value) {
    return (Vector)vdupq_n_u8((uint8_t)value);
}

VECTOR_INLINE Vector neon_set1_epi16(int16_t value) {
    return (Vector)vdupq_n_s16(value);
}

/* Intel's shuffle reads only the sign and the low four bits of an index. */
VECTOR_INLINE Vector neon_shuffle_epi8(Vector table, Vector indexes) {
    return (Vector)vqtbl1q_u8((uint8x16_t)table, (uint8x16_t)indexes & 0x8F);
}

VECTOR_INLINE Vector neon_mulhi_epu16(Vector first, Vector second) {
    uint16x8_t left = (uint16x8_t)first, right = (uint16x8_t)second;
    return (Vector)vuzp2q_u16((uint16x8_t)vmull_u16(vget_low_u16(left), vget_low_u16(right)),
                              (uint16x8_t)vmull_high_u16(left, right));
}

VECTOR_INLINE Vector neon_mul_epu32(Vector first, Vector second) {
    return (Vector)vmull_u32(vmovn_u64((uint64x2_t)first), vmovn_u64((uint64x2_t)second));
}

VECTOR_INLINE Vector neon_packus_epi16(Vector first, Vector second) {
    return (Vector)vqmovun_high_s16(vqmovun_s16((int16x8_t)first), (int16x8_t)second);
}

/* The same as Intel's only while each product fits in a byte. */
VECTOR_INLINE Vector neon_maddubs_epi16(Vector first, Vector second) {
    return (Vector)vpaddlq_u8(vmulq_u8((uint8x16_t)first, (uint8x16_t)second));
}

VECTOR_INLINE Vector every_word(uint64_t word) {
    return (Vector)vdupq_n_u64(word);
}

VECTOR_INLINE Vector every_block(const int8_t *bytes) {
    return (Vector)vld1q_s8(bytes);
}

VECTOR_INLINE Vector multiply_words(Vector words, uint64_t factor) {
    uint32x4_t cross =
        vmulq_u32((uint32x4_t)words, (uint32x4_t)every_word(factor << 32 | factor >> 32));
    return (Vector)vmlal_n_u32(vshlq_n_u64(vpaddlq_u32(cross), 32), vmovn_u64((uint64x2_t)words),
                               (uint32_t)factor);
}

VECTOR_INLINE Vector min_shorts(Vector first, Vector second) {
    return (Vector)vminq_u16((uint16x8_t)first, (uint16x8_t)second);
}

VECTOR_INLINE bool is_all_zero(Vector vector) {
    return vmaxvq_u32((uint32x4_t)vector) == 0;
}

VECTOR_INLINE uint64_t sign_bits(Vector bytes) {
    uint8x16_t bits = vcltzq_s8((int8x16_t)bytes) & (uint8x16_t)every_word(0x8040201008040201);
    return vaddv_u8(vget_low_u8(bits)) | (uint64_t)vaddv_u8(vget_high_u8(bits)) << 8;
}

VECTOR_INLINE uint64_t short_sign_bits(Vector shorts) {
    return vaddvq_u16(vcltzq_s16((int16x8_t)shorts) & (uint16x8_t){1, 2, 4, 8, 16, 32, 64, 128});
}

VECTOR_INLINE Mask where_equal(Vector first, Vector second) {
    return (Mask)vceqq_u8((uint8x16_t)first, (uint8x16_t)second);
}

VECTOR_INLINE Vector mask_bytes(Mask mask) {
    return mask;
}

VECTOR_INLINE Vector replace_where(Mask mask, Vector bytes, Vector with) {
    return (Vector)vbslq_u8((uint8x16_t)mask, (uint8x16_t)with, (uint8x16_t)bytes);
}

VECTOR_INLINE Vector replace_negative(Vector bytes, Vector with) {
    return replace_where((Mask)vcltzq_s8((int8x16_t)bytes), bytes, with);
}

#endif
