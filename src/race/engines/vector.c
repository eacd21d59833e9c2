#include "race/engines/vector.h"

enum { LARGEST_SQUARE = 127, MOST_LISTED_FACES = 16 };

bool vector_plays_rounds(const CompiledBoard *compiled) {
    const RaceRules *rules = &compiled->rules;
    return !(rules->used & ~TRACK_RULES) && compiled->regular &&
           compiled->end + compiled->largest_throw <= LARGEST_SQUARE &&
           rules->target <= UINT8_MAX && compiled->chances.items[0].throw.value > 0 &&
           (!rules->dice.listed || rules->dice.sides <= MOST_LISTED_FACES);
}

VectorPlayer *vector_player(SimdLevel level) {
    static VectorPlayer *const players[SIMD_AVX512_VBMI + 1] = {
        NULL,
#if SIMD_BUILT
        vector_play_narrow,
#endif
#if SIMD_WIDE_BUILT
        vector_play_avx2,
        vector_play_avx2,
        vector_play_avx512,
#endif
    };
    return players[level];
}
