#include "swamp/engines/vector.h"

#include "swamp/format/rule_table.h"

/* The engine's declaration of what it can play: this copies the values that it supports, and leaves
 * every other rule at its default. So a new rule, or a new value of `fight`, stays unsupported
 * until it is added here. Of the kinds, it plays strength and steps. */
static SwampRules supported_part_of(const SwampRules *rules) {
    SwampRules supported = swamp_rule_defaults();
    supported.spawn = rules->spawn;
    if (!rules->bestiary->has_traits || rules->lethal <= LANES_HIGHEST_LETHAL)
        supported.lethal = rules->lethal;
    if (rules->size <= LANES_LARGEST_SIZE)
        supported.size = rules->size;
    if (rules->fight == FIGHT_STEP)
        supported.fight = FIGHT_STEP;
    return supported;
}

_Static_assert(sizeof(EnemyKind) - offsetof(EnemyKind, frequency) == 3 * sizeof(uint32_t),
               "a new trait must be played in lanes/engine.h, or refused here");

static bool supports_rules(const SwampRules *rules, Buffer *reason) {
    SwampRules supported = supported_part_of(rules);
    for (size_t at = 0; at < swamp_rule_count; at++)
        if (!swamp_rule_agrees(&swamp_rule_table[at], rules, &supported)) {
            buffer_add_string(reason, "it does not support the rule '");
            swamp_rule_write(&swamp_rule_table[at], rules, reason);
            buffer_add_byte(reason, '\'');
            return false;
        }
    return true;
}

static SwampEngine *const engines[SIMD_AVX512_VBMI + 1] = {
    NULL,
#if SIMD_BUILT
    swamp_vector_play_narrow,
#endif
#if SIMD_WIDE_BUILT
    swamp_vector_play_avx2,
    swamp_vector_play_avx512,
    swamp_vector_play_avx512,
#endif
};

SwampEngine *swamp_vector_engine(const Swamp *start, SimdLevel level, Buffer *reason) {
    if (!supports_rules(&start->rules, reason))
        return NULL;
    if (start->enemy_count >= LANES_MOST_ENEMIES) {
        buffer_format(reason, "it needs a state with fewer than %d enemies", LANES_MOST_ENEMIES);
        return NULL;
    }
    if (simd_lack(level)) {
        buffer_add_string(reason, simd_lack(level));
        return NULL;
    }
    return engines[level];
}
