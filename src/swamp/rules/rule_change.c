#include "swamp/rules/rule_change.h"

#include "base/memory.h"

#include <inttypes.h>

static bool check_inside(uint32_t size, const char *who, GridSquare square, Buffer *reason) {
    bool inside = square.row < size && square.column < size;
    if (!inside)
        buffer_format(reason,
                      "size %" PRIu32
                      " is too small for this swamp, which has %s at row %d, column %d",
                      size, who, square.row + 1, square.column + 1);
    return inside;
}

/* Adds a kind that no longer enters. Returns its index, or -1. */
static int keep_kind(Bestiary *bestiary, EnemyKind kind, Buffer *reason) {
    int holder = bestiary_find_glyph(bestiary, span_of(kind.glyph));
    if (holder < 0 && bestiary->count < BESTIARY_MOST_KINDS) {
        kind.frequency = 0;
        bestiary_add(bestiary, &kind);
        return (int)bestiary->count - 1;
    }
    buffer_format(reason, "the swamp still holds an enemy of the kind '%s', ", kind.name);
    if (holder < 0)
        buffer_format(reason, "which would make more than %d kinds", BESTIARY_MOST_KINDS);
    else
        buffer_format(reason, "so its glyph '%s' cannot stand for %s; choose another", kind.glyph,
                      bestiary->kinds[holder].name);
    return -1;
}

static bool copy_enemies(Swamp *changed, const Swamp *swamp, Buffer *reason) {
    const Bestiary *old = swamp->rules.bestiary;
    int new_kinds[BESTIARY_MOST_KINDS];
    for (uint32_t at = 0; at < old->count; at++)
        new_kinds[at] = bestiary_find(changed->own_bestiary, span_of(old->kinds[at].name));
    for (uint32_t at = 0; at < swamp->enemy_count; at++) {
        Enemy enemy = swamp->enemies[at];
        int *kind = &new_kinds[enemy.kind];
        if (*kind < 0)
            *kind = keep_kind(changed->own_bestiary, old->kinds[enemy.kind], reason);
        if (*kind < 0 || !check_inside(changed->rules.size, "an enemy", enemy.square, reason))
            return false;
        swamp_add_enemy(changed, (Enemy){enemy.square, (uint32_t)*kind});
    }
    return true;
}

bool swamp_change_rules(Swamp *changed, const Swamp *swamp, const SwampRules *rules,
                        Buffer *reason) {
    swamp_destroy(changed);
    *changed = (Swamp){.rules = *rules,
                       .own_bestiary = memory_copy(rules->bestiary, 1, sizeof(Bestiary)),
                       .seed = swamp->seed,
                       .life = swamp->life,
                       .hek = swamp->hek,
                       .dead = swamp->dead,
                       .record = swamp->record};
    changed->rules.bestiary = changed->own_bestiary;
    return check_inside(rules->size, HEK_NAME, swamp->hek, reason) &&
           copy_enemies(changed, swamp, reason);
}
