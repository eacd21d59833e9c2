/* The vector engine: a game in each lane, with the draws and results of turn.c.
 *
 * Slot N holds the Nth oldest enemy of every game, and a turn walks the slots in use in any lane.
 * An empty slot holds zero, the top left square, so an entry only adds to a count. The few steps
 * that the top of a fraction cannot decide are taken again, one lane at a time. A finished lane
 * takes the next game at once, and a game that outgrows its lane is played again by turn.c. */
#ifndef SWAMP_ENGINES_LANES_ENGINE_H
#define SWAMP_ENGINES_LANES_ENGINE_H

#include "swamp/engines/lanes/step.h"
#include "swamp/engines/vector.h"

/* With this and LANES_MOST_ENEMIES, the kills also fit in a 16-bit lane. */
enum { MOST_TURNS = 30000 };

/* Worked out one game ahead, which hides the wait for its divisions. */
typedef struct {
    uint64_t life; /* 0 if none is left */
    TurnRandom random;
    int16_t hek;
} NextGame;

typedef struct {
    LaneCounters counters;
    VectorUnsignedShorts quarters[FRACTIONS_IN_WORD]; /* of the word last drawn */
    VectorBytes last_row;
    VectorShorts hek, enemy_count, turns, kills;
    VectorShorts slots[LANES_MOST_ENEMIES + 2 * ENEMIES_IN_FRACTION];
    uint64_t lives[LANES]; /* 0 in an idle lane */
    unsigned busy_count;
    NextGame next;
    SwampRules rules;
    uint16_t spawn_threshold; /* the chance of an entry, as the top of a fraction */
    SwampWorker *worker;
} SwampLanes;

VECTOR_INLINE void step_exactly(const SwampLanes *lanes, unsigned lane, VectorShorts from,
                                VectorShorts *to, RandomFraction *fraction) {
    (*to)[lane] = pack(grid_step(lanes->rules.size, unpack(from[lane]), fraction));
}

/* Returns the lanes in which an enemy is to enter. */
VECTOR_INLINE VectorShorts move_hek(SwampLanes *lanes) {
    FractionTops fractions = fractions_from(lanes->quarters[0]);
    VectorShorts from = lanes->hek;
    lanes->hek = step(lanes->last_row, from, &fractions);
    VectorShorts entering = fractions.top < lanes->spawn_threshold;
    VectorShorts near_threshold = lanes->spawn_threshold - fractions.top < fractions.error_bound;
    for (uint64_t uncertain = lane_bits(is_uncertain(fractions) | near_threshold); uncertain;) {
        unsigned lane = take_lane(&uncertain);
        RandomFraction fraction = turn_random_fraction(*counter_of(&lanes->counters, lane), 0);
        step_exactly(lanes, lane, from, &lanes->hek, &fraction);
        entering[lane] = chance_occurs(lanes->rules.spawn, fraction) ? -1 : 0;
    }
    return entering;
}

/* `left` counts each game's enemies from the first of these slots on. */
VECTOR_INLINE void move_by_fraction(SwampLanes *lanes, uint32_t number, VectorShorts *slots,
                                    VectorShorts left) {
    FractionTops fractions = fractions_from(lanes->quarters[number % FRACTIONS_IN_WORD]);
    VectorShorts from[ENEMIES_IN_FRACTION];
    UNROLLED_BY_4
    for (int at = 0; at < ENEMIES_IN_FRACTION; at++) {
        from[at] = slots[at];
        slots[at] = step(lanes->last_row, from[at], &fractions) & (left > (int16_t)at);
    }
    for (uint64_t uncertain = lane_bits(is_uncertain(fractions) & (left > 0)); uncertain;) {
        unsigned lane = take_lane(&uncertain);
        RandomFraction fraction = turn_random_fraction(*counter_of(&lanes->counters, lane), number);
        for (int at = 0; at < ENEMIES_IN_FRACTION && at < left[lane]; at++)
            step_exactly(lanes, lane, from[at], &slots[at], &fraction);
    }
}

VECTOR_INLINE void move_enemies(SwampLanes *lanes) {
    VectorShorts left = lanes->enemy_count, *slots = lanes->slots;
    for (uint32_t number = 1; any(left > 0); number++) {
        if (number % FRACTIONS_IN_WORD == 0)
            draw_word(&lanes->counters, number / FRACTIONS_IN_WORD, lanes->quarters);
        move_by_fraction(lanes, number, slots, left);
        slots += ENEMIES_IN_FRACTION;
        left -= (int16_t)ENEMIES_IN_FRACTION;
    }
    *slots = (VectorShorts){0};
}

/* Closes the slots up over each game's oldest attacker, and returns how many attackers it had. */
VECTOR_INLINE VectorShorts remove_one_attacker(SwampLanes *lanes) {
    VectorShorts attackers = {0}, found = {0}, hek = lanes->hek, left = lanes->enemy_count;
    for (VectorShorts *slots = lanes->slots; any(left > 0); slots += ENEMIES_IN_FRACTION) {
        UNROLLED_BY_4
        for (int at = 0; at < ENEMIES_IN_FRACTION; at++) {
            VectorShorts attacks = (slots[at] == hek) & (left > (int16_t)at);
            attackers -= attacks;
            found |= attacks;
            slots[at] ^= (slots[at] ^ slots[at + 1]) & found;
        }
        left -= (int16_t)ENEMIES_IN_FRACTION;
    }
    lanes->enemy_count += found;
    return attackers;
}

/* Returns the lanes in which Hek dies, as does the next. */
VECTOR_INLINE VectorShorts fight(SwampLanes *lanes) {
    int lethal = lanes->rules.lethal > LANES_MOST_ENEMIES ? LANES_MOST_ENEMIES + 1
                                                          : (int)lanes->rules.lethal;
    VectorShorts attackers = remove_one_attacker(lanes), dead = attackers >= (int16_t)lethal;
    lanes->kills += attackers & ~dead;
    while (lethal > 2 && any((attackers > 1) & ~dead))
        attackers = remove_one_attacker(lanes);
    return dead;
}

VECTOR_INLINE VectorShorts play_turn(SwampLanes *lanes) {
    VectorShorts dead = {0};
    lanes->turns += 1;
    UNROLLED_BY_4
    for (int at = 0; at < FRACTIONS_IN_WORD; at++)
        lanes->counters.vectors[at] += TURN_RANDOM_TURN_STEP;
    draw_word(&lanes->counters, 0, lanes->quarters);
    VectorShorts entering = move_hek(lanes);
    if (lanes->rules.fight == FIGHT_STEP)
        dead = fight(lanes);
    move_enemies(lanes);
    lanes->enemy_count -= entering;
    return lanes->rules.fight == FIGHT_TURN ? fight(lanes) : dead;
}

VECTOR_INLINE NextGame prepare_next_game(SwampWorker *worker) {
    const SwampSimulation *simulation = worker->simulation;
    const Swamp *start = simulation->start;
    uint64_t life = swamp_simulation_next_life(worker);
    TurnRandom random =
        turn_random_at(turn_random_life_key(simulation->seed, life), start->life.turns);
    GridSquare hek = simulation->fresh ? grid_start(start->rules.size, random) : start->hek;
    return (NextGame){life, random, pack(hek)};
}

/* With no game left to take, the lane plays on idly, and what it finds is not counted. */
VECTOR_INLINE void begin_game(SwampLanes *lanes, unsigned lane) {
    const Swamp *start = lanes->worker->simulation->start;
    lanes->busy_count += lanes->next.life > 0;
    lanes->lives[lane] = lanes->next.life;
    *counter_of(&lanes->counters, lane) = lanes->next.random;
    lanes->hek[lane] = lanes->next.hek;
    lanes->turns[lane] = lanes->kills[lane] = 0;
    lanes->enemy_count[lane] = (int16_t)start->enemy_count;
    for (uint32_t slot = 0; slot < start->enemy_count; slot++)
        lanes->slots[slot][lane] = pack(start->enemies[slot].square);
    lanes->next = prepare_next_game(lanes->worker);
}

VECTOR_INLINE void end_game(SwampLanes *lanes, unsigned lane, bool dead) {
    if (lanes->lives[lane] == 0)
        return;
    lanes->busy_count--;
    if (dead)
        swamp_simulation_count(lanes->worker, (uint64_t)lanes->turns[lane],
                               (uint64_t)lanes->kills[lane]);
    else
        swamp_simulation_play_life(lanes->worker, lanes->lives[lane]);
}

static uint16_t threshold_of(Chance chance) {
    uint64_t scaled = ((uint64_t)chance.numerator << QUARTER_BITS) / chance.denominator;
    return scaled > UINT16_MAX ? UINT16_MAX : (uint16_t)scaled;
}

static VECTOR_CODE void lanes_play(SwampWorker *worker) {
    const SwampRules *rules = &worker->simulation->start->rules;
    SwampLanes lanes = {.last_row = (VectorBytes){0} + (int8_t)(rules->size - 1),
                        .next = prepare_next_game(worker),
                        .rules = *rules,
                        .spawn_threshold = threshold_of(rules->spawn),
                        .worker = worker};
    for (unsigned lane = 0; lane < LANES; lane++)
        begin_game(&lanes, lane);
    while (lanes.busy_count) {
        VectorShorts dead = play_turn(&lanes);
        VectorShorts at_limit = (lanes.turns == (int16_t)MOST_TURNS) |
                                (lanes.enemy_count == (int16_t)LANES_MOST_ENEMIES);
        for (uint64_t over = lane_bits(dead | at_limit); over;) {
            unsigned lane = take_lane(&over);
            end_game(&lanes, lane, dead[lane]);
            begin_game(&lanes, lane);
        }
    }
}

#endif
