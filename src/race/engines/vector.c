#include "race/engines/vector.h"

enum { LARGEST_SQUARE = 127, MOST_LISTED_FACES = 16 };

const char *vector_obstacle(const CompiledBoard *compiled) {
    const RaceRules *rules = &compiled->rules;
    if (rules->used & ~VECTOR_RULES)
        return "the board has a rule that it does not play";
    if (compiled->end + compiled->largest_throw > LARGEST_SQUARE)
        return "End and the largest throw come to more than 127";
    if (rules->target > UINT8_MAX)
        return "the target is over 255";
    if (rules->dice.listed && rules->dice.sides > MOST_LISTED_FACES)
        return "the die has more than 16 listed faces";
    if (compiled->chances.items[0].throw.value == 0)
        return "the die has a face of 0";
    if (!compiled->regular)
        return "some square cannot be left";
    return NULL;
}

VectorPlayer *vector_player(SimdLevel level) {
    static VectorPlayer *const players[SIMD_AVX512_VBMI + 1] = {
        NULL,
#if SIMD_BUILT
        vector_play_narrow,
#endif
#if SIMD_WIDE_BUILT
        vector_play_avx2,   vector_play_avx2, vector_play_avx512,
#endif
    };
    return players[level];
}
