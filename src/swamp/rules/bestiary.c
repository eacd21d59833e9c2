#include "swamp/rules/bestiary.h"

const Bestiary *bestiary_builtin(void) {
    static const Bestiary builtin = {
        .count = 3,
        .total_frequency = 3,
        .kinds = {{"snake", "s", 1, 1, 1}, {"parrot", "p", 1, 1, 1}, {"donkey", "d", 1, 1, 1}}};
    return &builtin;
}

void bestiary_clear(Bestiary *bestiary) {
    memset(bestiary, 0, offsetof(Bestiary, kinds));
}

void bestiary_add(Bestiary *bestiary, const EnemyKind *kind) {
    bestiary->kinds[bestiary->count++] = *kind;
    bestiary->total_frequency += kind->frequency;
    bestiary->has_traits |= enemy_kind_has_traits(kind);
}

int bestiary_find_glyph(const Bestiary *bestiary, Span glyph) {
    for (uint32_t at = 0; at < bestiary->count; at++)
        if (span_equals(glyph, span_of(bestiary->kinds[at].glyph)))
            return (int)at;
    return -1;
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
           first->frequency == second->frequency && first->strength == second->strength &&
           first->steps == second->steps;
}

bool bestiary_extends(const Bestiary *whole, const Bestiary *start) {
    bool equal = whole->count >= start->count && whole->total_frequency == start->total_frequency;
    for (uint32_t at = 0; equal && at < start->count; at++)
        equal = kind_equals(&whole->kinds[at], &start->kinds[at]);
    return equal;
}
