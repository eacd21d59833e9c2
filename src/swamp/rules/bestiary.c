#include "swamp/rules/bestiary.h"

const Bestiary *bestiary_builtin(void) {
    static const Bestiary builtin = {
        .count = 3,
        .total_frequency = 3,
        .kinds = {{"snake", "s", 1}, {"parrot", "p", 1}, {"donkey", "d", 1}}};
    return &builtin;
}

int bestiary_find(const Bestiary *bestiary, Span name) {
    for (uint32_t at = 0; at < bestiary->count; at++)
        if (span_is(name, bestiary->kinds[at].name))
            return (int)at;
    return -1;
}

uint32_t bestiary_pick(const Bestiary *bestiary, uint32_t number) {
    uint32_t kind = 0;
    for (uint32_t at = 0, below = 0; at < bestiary->count; at++) {
        below += bestiary->kinds[at].frequency;
        kind += number >= below;
    }
    return kind;
}

static bool kind_equals(const EnemyKind *first, const EnemyKind *second) {
    return strcmp(first->name, second->name) == 0 && strcmp(first->glyph, second->glyph) == 0 &&
           first->frequency == second->frequency;
}

bool bestiary_equals(const Bestiary *first, const Bestiary *second) {
    bool equal = first->count == second->count;
    for (uint32_t at = 0; equal && at < first->count; at++)
        equal = kind_equals(&first->kinds[at], &second->kinds[at]);
    return equal;
}
