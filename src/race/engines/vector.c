#include "race/engines/vector.h"

enum { LARGEST_SQUARE = 127, MOST_LISTED_FACES = 16 };

#define ROUND_RULES                                                                               \
    (RULE_BIT(RULE_NAME) | RULE_BIT(RULE_SQUARES) | RULE_BIT(RULE_END) | RULE_BIT(RULE_DICE) |    \
     RULE_BIT(RULE_FACES) | RULE_BIT(RULE_TARGET) | RULE_BIT(RULE_SHORT) | RULE_BIT(RULE_BUMP) |  \
     RULE_BIT(RULE_OVERSHOOT) | RULE_BIT(RULE_JUMP) | RULE_BIT(RULE_SNAKE) |                      \
     RULE_BIT(RULE_LADDER) | RULE_BIT(RULE_POINTS) | RULE_BIT(RULE_START) | RULE_BIT(RULE_MARK) | \
     RULE_BIT(RULE_LABEL) | RULE_BIT(RULE_WIDTH))

bool vector_plays_rounds(const CompiledBoard *compiled) {
    const RaceRules *rules = &compiled->rules;
    return !(rules->used & ~ROUND_RULES) && compiled->regular &&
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
