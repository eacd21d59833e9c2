/* In a turn Hek steps, every enemy steps, a new enemy may enter, and Hek fights those on his
 * square. Under FIGHT_STEP the fight comes straight after his step. The time is linear in the
 * enemies, and in the steps of the one that takes the most. */
#include "swamp/rules/turn.h"

#include "base/compiler.h"

typedef struct {
    Swamp *swamp;
    const ObserverList *observers;
    TurnRandom random;
} SwampTurn;

static inline bool is_wanted(const SwampTurn *turn, SwampEventType type) {
    return turn->observers->wanted >> type & 1;
}

/* `enemy` is NULL for Hek. The event is built only if an observer wants it. */
static inline void publish(const SwampTurn *turn, SwampEventType type, const Enemy *enemy) {
    if (!is_wanted(turn, type))
        return;
    const Swamp *swamp = turn->swamp;
    const EnemyKind *who = enemy ? &swamp->rules.bestiary->kinds[enemy->kind] : NULL;
    observer_list_notify(turn->observers,
                         &(SwampEvent){type, swamp, who, enemy ? enemy->square : swamp->hek});
}

/* Returns the unused part of the random fraction, which decides whether an enemy enters. */
static RandomFraction move_hek(const SwampTurn *turn) {
    Swamp *swamp = turn->swamp;
    RandomFraction fraction = turn_random_fraction(turn->random, 0);
    swamp->hek = grid_step(swamp->rules.size, swamp->hek, &fraction);
    publish(turn, SWAMP_MOVED, NULL);
    return fraction;
}

_Static_assert(SWAMP_MOST_ENEMIES / ENEMIES_IN_FRACTION + 1 < FRACTIONS_IN_ROUND,
               "two rounds must not share a fraction");

/* Plays one round of steps, and returns whether another is needed. `kinds` is NULL if every enemy
 * takes one step. The function is inlined so that this case tests nothing. */
static ALWAYS_INLINE bool step_enemies(const SwampTurn *turn, uint32_t round,
                                       const EnemyKind *kinds) {
    Enemy *enemies = turn->swamp->enemies;
    uint32_t size = turn->swamp->rules.size, count = turn->swamp->enemy_count;
    bool again = false;
    for (uint32_t at = 0, number = 1; at < count; number++) {
        RandomFraction fraction =
            turn_random_fraction(turn->random, round * FRACTIONS_IN_ROUND + number);
        for (uint32_t end = number * ENEMIES_IN_FRACTION; at < end && at < count; at++) {
            uint32_t steps = kinds ? kinds[enemies[at].kind].steps : 1;
            if (steps > round)
                enemies[at].square = grid_step(size, enemies[at].square, &fraction);
            again |= steps > round + 1;
        }
    }
    return again;
}

static void move_enemies(const SwampTurn *turn) {
    const Swamp *swamp = turn->swamp;
    const Bestiary *bestiary = swamp->rules.bestiary;
    if (bestiary->has_traits)
        for (uint32_t round = 0; step_enemies(turn, round, bestiary->kinds);)
            round++;
    else
        step_enemies(turn, 0, NULL);
    for (uint32_t at = 0; is_wanted(turn, SWAMP_MOVED) && at < swamp->enemy_count; at++)
        if (bestiary->kinds[swamp->enemies[at].kind].steps > 0)
            publish(turn, SWAMP_MOVED, &swamp->enemies[at]);
}

static void spawn_enemy(const SwampTurn *turn, RandomFraction fraction) {
    Swamp *swamp = turn->swamp;
    if (!chance_occurs(swamp->rules.spawn, fraction) || swamp->enemy_count == SWAMP_MOST_ENEMIES)
        return;
    const Bestiary *bestiary = swamp->rules.bestiary;
    uint32_t number = turn_random_below(turn->random, bestiary->total_frequency);
    Enemy enemy = {.square = {0, 0}, .kind = bestiary_pick(bestiary, number)};
    swamp_add_enemy(swamp, enemy);
    publish(turn, SWAMP_ENTERED, &enemy);
}

static void kill_attackers(const SwampTurn *turn) {
    Swamp *swamp = turn->swamp;
    uint32_t kept = 0;
    for (uint32_t at = 0; at < swamp->enemy_count; at++) {
        Enemy enemy = swamp->enemies[at];
        if (grid_same(enemy.square, swamp->hek)) {
            swamp->life.kills++;
            publish(turn, SWAMP_KILLED, &enemy);
        } else {
            swamp->enemies[kept++] = enemy;
        }
    }
    swamp->enemy_count = kept;
}

static inline void fight(const SwampTurn *turn) {
    uint64_t strength = swamp_enemies_on_hek(turn->swamp);
    if (strength == 0)
        return;
    if (turn->swamp->rules.bestiary->has_traits)
        strength = swamp_strength_on_hek(turn->swamp);
    if (strength >= turn->swamp->rules.lethal) {
        turn->swamp->dead = true;
        publish(turn, SWAMP_DIED, NULL);
    } else {
        kill_attackers(turn);
    }
}

static void play_turn(const SwampTurn *turn) {
    uint32_t when = turn->swamp->rules.fight;
    RandomFraction fraction = move_hek(turn);
    if (when == FIGHT_STEP)
        fight(turn);
    if (turn->swamp->dead)
        return;
    move_enemies(turn);
    spawn_enemy(turn, fraction);
    if (when == FIGHT_TURN)
        fight(turn);
}

uint64_t swamp_turn_play(Swamp *swamp, uint64_t most, const ObserverList *observers) {
    SwampTurn turn = {swamp, observers, 0};
    uint64_t key = turn_random_life_key(swamp->seed, swamp->life.number), played = 0;
    for (; played < most && !swamp->dead; played++) {
        turn.random = turn_random_at(key, ++swamp->life.turns);
        play_turn(&turn);
    }
    return played;
}
