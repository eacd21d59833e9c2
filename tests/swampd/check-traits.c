/* Checks strength and steps against a plain simulation, which shares only the generator's mixing
 * function with the rules. It keeps the number of enemies of each kind on each square. */
#include "../check.h"
#include "plain.h"
#include "swamp/format/rule_table.h"
#include "swamp/rules/turn.h"

enum { KINDS = 3, MOST_SQUARES = 25, GAMES = 6000 };

typedef struct {
    uint32_t size, lethal, fight;
    struct {
        uint32_t frequency, strength, steps;
    } kinds[KINDS];
} Variant;

typedef struct {
    uint32_t counts[KINDS][MOST_SQUARES];
} Enemies;

static Enemies moved(Random *random, const Variant *variant, const Enemies *enemies) {
    Enemies next = {0};
    for (int kind = 0; kind < KINDS; kind++)
        for (int square = 0; square < MOST_SQUARES; square++)
            for (uint32_t left = enemies->counts[kind][square]; left; left--) {
                int end = square;
                for (uint32_t step = 0; step < variant->kinds[kind].steps; step++)
                    end = plain_step(random, (int)variant->size, end);
                next.counts[kind][end]++;
            }
    return next;
}

/* The frequencies of each variant add up to 6, so one turn in three brings an enemy. */
static void enter(Random *random, const Variant *variant, Enemies *enemies) {
    int64_t ticket = random_below(random, 18);
    for (int kind = 0; kind < KINDS && ticket >= 0; kind++) {
        ticket -= variant->kinds[kind].frequency;
        enemies->counts[kind][0] += ticket < 0;
    }
}

static bool survives(const Variant *variant, Enemies *enemies, int hek, Life *life) {
    uint32_t strength = 0, met = 0;
    for (int kind = 0; kind < KINDS; kind++) {
        met += enemies->counts[kind][hek];
        strength += enemies->counts[kind][hek] * variant->kinds[kind].strength;
        enemies->counts[kind][hek] = 0;
    }
    life->kills += strength < variant->lethal ? met : 0;
    return strength < variant->lethal;
}

static Life plain_life(Random *random, const Variant *variant) {
    int hek = 1 + (int)random_below(random, variant->size * variant->size - 1);
    Enemies enemies = {0};
    for (Life life = {.turns = 1};; life.turns++) {
        hek = plain_step(random, (int)variant->size, hek);
        if (variant->fight == FIGHT_STEP && !survives(variant, &enemies, hek, &life))
            return life;
        enemies = moved(random, variant, &enemies);
        enter(random, variant, &enemies);
        if (variant->fight == FIGHT_TURN && !survives(variant, &enemies, hek, &life))
            return life;
    }
}

static void check_variant(Random *random, const Variant *variant) {
    Bestiary bestiary = {0};
    for (int kind = 0; kind < KINDS; kind++)
        bestiary_add(&bestiary, &(EnemyKind){.frequency = variant->kinds[kind].frequency,
                                             .strength = variant->kinds[kind].strength,
                                             .steps = variant->kinds[kind].steps});
    Swamp swamp = {.rules = swamp_rule_defaults(), .seed = 1};
    swamp.rules.size = variant->size;
    swamp.rules.lethal = variant->lethal;
    swamp.rules.fight = variant->fight;
    swamp.rules.bestiary = &bestiary;
    Comparison comparison = {0};
    for (uint64_t life = 1; life <= GAMES; life++) {
        swamp_begin_life(&swamp, life);
        swamp_turn_play(&swamp, UINT64_MAX, &(ObserverList){0});
        comparison_add(&comparison, swamp.life, plain_life(random, variant));
    }
    comparison_check(&comparison);
    swamp_destroy(&swamp);
}

int main(void) {
    static const Variant variants[] = {{4, 2, FIGHT_TURN, {{5, 1, 1}, {1, 2, 1}, {0, 9, 9}}},
                                       {5, 3, FIGHT_TURN, {{2, 2, 0}, {3, 1, 2}, {1, 0, 1}}},
                                       {3, 4, FIGHT_STEP, {{1, 3, 3}, {2, 1, 0}, {3, 2, 1}}},
                                       {5, 1, FIGHT_TURN, {{3, 0, 1}, {2, 1, 7}, {1, 1, 0}}},
                                       {2, 3, FIGHT_STEP, {{2, 1, 2}, {2, 2, 1}, {2, 0, 0}}}};
    Random random = random_from_seed(1);
    for (size_t at = 0; at < COUNT_OF(variants); at++)
        check_variant(&random, &variants[at]);
    return 0;
}
