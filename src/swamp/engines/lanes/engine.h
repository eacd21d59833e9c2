/* The vector engine: SIMD simulation of one independent game in each 16-bit lane.
 *
 * Idea. Each variable of a game, such as Hek's square, is a vector with one value for each lane, so
 * one pass through play_turn plays a turn of every game. Enemies are kept in slots: slot N is a
 * vector that holds the square of the Nth oldest enemy of each game. A condition is a mask, which
 * is -1 in the lanes where it holds and 0 elsewhere, so subtracting a mask adds 1 to those lanes.
 * When a game ends, its lane starts the next game at once.
 *
 * Invariant. After each turn, a lane with a living Hek has exactly the squares, turns and kills
 * that rules/turn.c gives for the same life. Two fallbacks keep this true. Where the top 16 bits of
 * a random fraction do not settle a choice (see step.h), that lane's choice is redone with the
 * whole fraction. And a game that reaches MOST_TURNS or LANES_MOST_ENEMIES is replayed from its
 * start by the scalar engine.
 *
 * Cost. A turn of all lanes takes time linear in the largest number of enemies in any lane. With
 * `lethal` above 2, the fight makes one pass over the slots for each enemy that Hek kills. */
#ifndef SWAMP_ENGINES_LANES_ENGINE_H
#define SWAMP_ENGINES_LANES_ENGINE_H

#include "swamp/engines/lanes/step.h"
#include "swamp/engines/vector.h"

/* Kills cannot exceed MOST_TURNS + LANES_MOST_ENEMIES, which fits in a signed 16-bit lane. */
enum { MOST_TURNS = 30000 };

/* The start of a game. It is computed before a lane needs it, so that its slow divisions overlap
 * with other work. */
typedef struct {
    uint64_t life; /* 0 if none is left */
    TurnRandom random;
    int16_t hek;
} NextGame;

typedef struct {
    LaneCounters counters;
    VectorUnsignedShorts quarters[FRACTIONS_IN_WORD]; /* of the latest random word */
    VectorBytes last_row;                             /* size - 1, in every byte */
    VectorShorts hek, enemy_count, turns, kills;
    /* Slots are handled three at a time and read one ahead, so there are a few spare ones. */
    VectorShorts slots[LANES_MOST_ENEMIES + 2 * ENEMIES_IN_FRACTION];
    uint64_t lives[LANES]; /* which life each lane plays; 0 if it is idle */
    unsigned busy_count;   /* of lanes that are not idle */
    NextGame next;
    SwampRules rules;
    uint16_t spawn_threshold; /* the spawn chance, scaled to 16 bits and rounded down */
    SwampWorker *worker;
} SwampLanes;

/* Redoes one lane's step with the whole fraction, as the scalar engine does it. */
VECTOR_INLINE void step_exactly(const SwampLanes *lanes, unsigned lane, VectorShorts from,
                                VectorShorts *to, RandomFraction *fraction) {
    (*to)[lane] = pack(grid_step(lanes->rules.size, unpack(from[lane]), fraction));
}

/* Moves Hek, and returns the mask of the lanes in which an enemy enters this turn. A lane is redone
 * if the low bits of the fraction could change the step, or could carry it over the spawn
 * threshold. */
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

/* Moves the enemies in the first three of `slots`, which share fraction `number`. `left` is how
 * many enemies each game has from slots[0] onwards. Slots past a game's last enemy are set
 * to zero. */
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

/* Afterwards the slot that follows each game's last enemy holds zero, which is the top left square.
 * So to let a new enemy enter there, the caller only has to add 1 to `enemy_count`. */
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

/* An attacker is an enemy on Hek's square. This removes each game's oldest attacker, if it has one,
 * by moving the later enemies down one slot. Returns how many attackers each game had before. */
VECTOR_INLINE VectorShorts remove_one_attacker(SwampLanes *lanes) {
    VectorShorts attackers = {0}, found = {0}, hek = lanes->hek, left = lanes->enemy_count;
    for (VectorShorts *slots = lanes->slots; any(left > 0); slots += ENEMIES_IN_FRACTION) {
        UNROLLED_BY_4
        for (int at = 0; at < ENEMIES_IN_FRACTION; at++) {
            VectorShorts attacks = (slots[at] == hek) & (left > (int16_t)at);
            attackers -= attacks;
            found |= attacks;
            /* Copies the next slot into this one, in the lanes where `found` is set. */
            slots[at] ^= (slots[at] ^ slots[at + 1]) & found;
        }
        left -= (int16_t)ENEMIES_IN_FRACTION;
    }
    lanes->enemy_count += found;
    return attackers;
}

/* Returns the mask of the lanes in which Hek dies. In the other lanes he kills every attacker. */
VECTOR_INLINE VectorShorts fight(SwampLanes *lanes) {
    int lethal = lanes->rules.lethal > LANES_MOST_ENEMIES ? LANES_MOST_ENEMIES + 1
                                                          : (int)lanes->rules.lethal;
    VectorShorts attackers = remove_one_attacker(lanes), dead = attackers >= (int16_t)lethal;
    lanes->kills += attackers & ~dead;
    while (lethal > 2 && any((attackers > 1) & ~dead))
        attackers = remove_one_attacker(lanes);
    return dead;
}

/* Plays one turn in every lane, and returns the mask of the lanes in which Hek died. */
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

/* Starts the next game in a lane. If no game is left, the lane becomes idle: it still plays,
 * because all lanes move together, but end_game ignores its results. */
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

/* Counts a lane's game. If Hek is alive the game has reached a limit, and the scalar engine replays
 * it. */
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
