#include "swamp/rules/swamp.h"

#include "base/memory.h"

void swamp_destroy(Swamp *swamp) {
    free(swamp->own_bestiary);
    free(swamp->enemies);
    *swamp = (Swamp){0};
}

void swamp_begin_life(Swamp *swamp, uint64_t number) {
    swamp->life = (Life){.number = number};
    swamp->hek = grid_start(swamp->rules.size, turn_random_life_key(swamp->seed, number));
    swamp->dead = false;
    swamp->enemy_count = 0;
}

void swamp_restart(Swamp *swamp) {
    life_record_add(&swamp->record, swamp->life);
    swamp_begin_life(swamp, swamp->life.number % UINT64_MAX + 1);
}

void swamp_add_enemy(Swamp *swamp, Enemy enemy) {
    if (swamp->enemy_count == swamp->enemy_capacity)
        swamp->enemies = memory_grow(swamp->enemies, &swamp->enemy_capacity, swamp->enemy_count + 1,
                                     sizeof(Enemy));
    swamp->enemies[swamp->enemy_count++] = enemy;
}

uint32_t swamp_enemies_on_hek(const Swamp *swamp) {
    uint32_t count = 0;
    for (uint32_t at = 0; at < swamp->enemy_count; at++)
        count += grid_same(swamp->enemies[at].square, swamp->hek);
    return count;
}

uint64_t swamp_strength_on_hek(const Swamp *swamp) {
    uint64_t strength = 0;
    for (uint32_t at = 0; at < swamp->enemy_count; at++)
        if (grid_same(swamp->enemies[at].square, swamp->hek))
            strength += swamp->rules.bestiary->kinds[swamp->enemies[at].kind].strength;
    return strength;
}

bool swamp_is_consistent(const Swamp *swamp) {
    return swamp->dead ? swamp_strength_on_hek(swamp) >= swamp->rules.lethal
                       : swamp->rules.fight != FIGHT_TURN || swamp_enemies_on_hek(swamp) == 0;
}
