/* The rules of Get Out of My Swamp. A turn costs time in proportion to the enemies. */
#include "swamp/rules/turn.h"

typedef struct {
    Swamp *swamp;
    const Audience *audience;
    Draws draws;
} Turn;

static inline bool is_wanted(const Turn *turn, SwampEventType type) {
    return turn->audience->wanted >> type & 1;
}

/* `enemy` is NULL for Hek. An event that nobody wants costs one test. */
static inline void publish(const Turn *turn, SwampEventType type, const Enemy *enemy) {
    if (!is_wanted(turn, type))
        return;
    const Swamp *swamp = turn->swamp;
    const Kind *who = enemy ? &swamp->rules.bestiary->kinds[enemy->kind] : NULL;
    audience_notify(turn->audience,
                    &(SwampEvent){type, swamp, who, enemy ? enemy->square : swamp->hek});
}

/* Returns what is left of the fraction, for the entry. */
static Fraction move_hek(const Turn *turn) {
    Swamp *swamp = turn->swamp;
    Fraction fraction = draws_fraction(turn->draws, 0);
    swamp->hek = grid_step(swamp->rules.size, swamp->hek, &fraction);
    publish(turn, SWAMP_MOVED, NULL);
    return fraction;
}

static void move_enemies(const Turn *turn) {
    Enemy *enemies = turn->swamp->enemies;
    uint32_t size = turn->swamp->rules.size, count = turn->swamp->enemy_count;
    for (uint32_t at = 0, number = 1; at < count; number++) {
        Fraction fraction = draws_fraction(turn->draws, number);
        for (uint32_t end = number * ENEMIES_IN_FRACTION; at < end && at < count; at++)
            enemies[at].square = grid_step(size, enemies[at].square, &fraction);
    }
    for (uint32_t at = 0; is_wanted(turn, SWAMP_MOVED) && at < count; at++)
        publish(turn, SWAMP_MOVED, &enemies[at]);
}

static void let_enemy_in(const Turn *turn, Fraction fraction) {
    Swamp *swamp = turn->swamp;
    if (!chance_comes_up(swamp->rules.spawn, fraction) || swamp->enemy_count == SWAMP_MOST_ENEMIES)
        return;
    const Bestiary *bestiary = swamp->rules.bestiary;
    uint32_t ticket = draws_newcomer(turn->draws, bestiary->total_frequency);
    Enemy enemy = {.square = {0, 0}, .kind = bestiary_pick(bestiary, ticket)};
    swamp_add_enemy(swamp, enemy);
    publish(turn, SWAMP_ENTERED, &enemy);
}

static void kill_attackers(const Turn *turn) {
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

static inline void fight(const Turn *turn) {
    uint32_t attackers = swamp_enemies_on_hek(turn->swamp);
    if (attackers >= turn->swamp->rules.lethal) {
        turn->swamp->dead = true;
        publish(turn, SWAMP_DIED, NULL);
    } else if (attackers) {
        kill_attackers(turn);
    }
}

static void play_turn(const Turn *turn) {
    Fight when = turn->swamp->rules.fight;
    Fraction fraction = move_hek(turn);
    if (when == FIGHT_STEP)
        fight(turn);
    if (turn->swamp->dead)
        return;
    move_enemies(turn);
    let_enemy_in(turn, fraction);
    if (when == FIGHT_TURN)
        fight(turn);
}

uint64_t swamp_play(Swamp *swamp, uint64_t most, const Audience *audience) {
    Turn turn = {swamp, audience, 0};
    uint64_t key = draws_life_key(swamp->seed, swamp->life.number), played = 0;
    for (; played < most && !swamp->dead; played++) {
        turn.draws = draws_of_turn(key, ++swamp->life.turns);
        play_turn(&turn);
    }
    return played;
}
