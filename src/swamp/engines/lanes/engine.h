/* The vector engine: SIMD simulation of one independent game in each 16-bit lane.
 *
 * Idea. Each variable of a game, such as Hek's square, is a vector with one value for each lane, so
 * one pass through play_turn plays a turn of every game. Enemies are kept in slots: slot N is a
 * vector that holds the square of the Nth oldest enemy of each game. A condition is a mask, which
 * is -1 in the lanes where it holds and 0 elsewhere, so subtracting a mask adds 1 to those lanes.
 * When a game ends, its lane starts the next game at once. If some kind has traits, a second row of
 * slots holds each enemy's strength and steps. `has_traits` is a constant in the inlined code, so
 * other swamps do not pay for that.
 *
 * Invariant. After each turn, a lane with a living Hek has exactly the squares, turns and kills
 * that rules/turn.c gives for the same life. Two fallbacks keep this true. Where the top 16 bits of
 * a random fraction do not settle a choice (see step.h), that lane's choice is redone with the
 * whole fraction. And a game that reaches MOST_TURNS or LANES_MOST_ENEMIES is replayed from its
 * start by the scalar engine.
 *
 * Cost. A turn of all lanes takes time linear in the largest number of enemies in any lane, and in
 * the most steps of any enemy. The fight makes one pass over the slots for each enemy that Hek
 * kills. */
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
    VectorShorts traits[LANES_MOST_ENEMIES + 2 * ENEMIES_IN_FRACTION]; /* see pack_traits */
    uint64_t lives[LANES]; /* which life each lane plays; 0 if it is idle */
    unsigned busy_count;   /* of lanes that are not idle */
    NextGame next;
    SwampRules rules;
    uint16_t spawn_threshold; /* the spawn chance, scaled to 16 bits and rounded down */
    SwampWorker *worker;
} SwampLanes;

/* Steps go in the high byte, and strength in the low byte. A strength above `lethal` acts as
 * `lethal` does, which is at most LANES_HIGHEST_LETHAL. */
static inline int16_t pack_traits(const SwampRules *rules, uint32_t kind_index) {
    const EnemyKind *kind = &rules->bestiary->kinds[kind_index];
    return (int16_t)(kind->steps << 8 |
                     (kind->strength < rules->lethal ? kind->strength : rules->lethal));
}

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

/* Plays one round of steps for the enemies in the three slots from `first`, which share fraction
 * `number`. `left` is how many enemies each game has from that slot onwards. Slots past a game's
 * last enemy are set to zero. Returns the mask of the lanes in which one of the three steps in the
 * next round too. */
VECTOR_INLINE VectorShorts move_by_fraction(SwampLanes *lanes, uint32_t number, size_t first,
                                            VectorShorts left, bool has_traits) {
    FractionTops fractions = fractions_from(lanes->quarters[number % FRACTIONS_IN_WORD]);
    VectorShorts from[ENEMIES_IN_FRACTION], *slots = lanes->slots + first, again = {0};
    const VectorShorts *traits = lanes->traits + first;
    int16_t round = (int16_t)(number / FRACTIONS_IN_ROUND);
    UNROLLED_BY_4
    for (int at = 0; at < ENEMIES_IN_FRACTION; at++) {
        VectorShorts present = left > (int16_t)at, steps_left = (traits[at] >> 8) - round;
        from[at] = slots[at];
        slots[at] = present &
                    (has_traits ? step_where(steps_left > 0, lanes->last_row, from[at], &fractions)
                                : step(lanes->last_row, from[at], &fractions));
        again |= present & (steps_left > 1);
    }
    for (uint64_t uncertain = lane_bits(is_uncertain(fractions) & (left > 0)); uncertain;) {
        unsigned lane = take_lane(&uncertain);
        RandomFraction fraction = turn_random_fraction(*counter_of(&lanes->counters, lane), number);
        for (int at = 0; at < ENEMIES_IN_FRACTION && at < left[lane]; at++)
            if (!has_traits || traits[at][lane] >> 8 > round)
                step_exactly(lanes, lane, from[at], &slots[at], &fraction);
    }
    return again;
}

/* Plays one round of steps, and returns whether another is needed.
 *
 * Afterwards the slot that follows each game's last enemy holds zero, which is the top left square.
 * So to let a new enemy enter there, the caller only has to add 1 to `enemy_count`. */
VECTOR_INLINE bool move_enemies(SwampLanes *lanes, uint32_t round, bool has_traits) {
    VectorShorts left = lanes->enemy_count, again = {0};
    size_t slot = 0;
    if (round > 0)
        draw_word(&lanes->counters, round * FRACTIONS_IN_ROUND / FRACTIONS_IN_WORD,
                  lanes->quarters);
    for (uint32_t number = round * FRACTIONS_IN_ROUND + 1; any(left > 0); number++) {
        if (number % FRACTIONS_IN_WORD == 0)
            draw_word(&lanes->counters, number / FRACTIONS_IN_WORD, lanes->quarters);
        again |= move_by_fraction(lanes, number, slot, left, has_traits);
        slot += ENEMIES_IN_FRACTION;
        left -= (int16_t)ENEMIES_IN_FRACTION;
    }
    lanes->slots[slot] = (VectorShorts){0};
    return has_traits && any(again);
}

/* This is done lane by lane, because choosing a kind takes a 64-bit division. */
VECTOR_INLINE void choose_entering_kinds(SwampLanes *lanes, VectorShorts entering) {
    const Bestiary *bestiary = lanes->rules.bestiary;
    for (uint64_t left = lane_bits(entering); left;) {
        unsigned lane = take_lane(&left);
        uint32_t number =
            turn_random_below(*counter_of(&lanes->counters, lane), bestiary->total_frequency);
        lanes->traits[lanes->enemy_count[lane]][lane] =
            pack_traits(&lanes->rules, bestiary_pick(bestiary, number));
    }
}

/* The enemies on Hek's square in each game. The strength stops rising at INT16_MAX. */
typedef struct {
    VectorShorts count, strength;
} Attackers;

/* Removes each game's oldest attacker, if it has one, by moving the later enemies down one slot.
 * Returns the attackers that each game had before. */
VECTOR_INLINE Attackers remove_one_attacker(SwampLanes *lanes, bool has_traits) {
    VectorShorts count = {0}, strength = {0}, found = {0}, hek = lanes->hek,
                 left = lanes->enemy_count;
    for (size_t first = 0; any(left > 0); first += ENEMIES_IN_FRACTION) {
        VectorShorts *slots = lanes->slots + first, *traits = lanes->traits + first;
        UNROLLED_BY_4
        for (int at = 0; at < ENEMIES_IN_FRACTION; at++) {
            VectorShorts attacks = (slots[at] == hek) & (left > (int16_t)at);
            count -= attacks;
            found |= attacks;
            slots[at] = select_lanes(found, slots[at + 1], slots[at]);
            if (has_traits) {
                strength = (VectorShorts)OP(adds_epi16, strength, traits[at] & attacks & 0xFF);
                traits[at] = select_lanes(found, traits[at + 1], traits[at]);
            }
        }
        left -= (int16_t)ENEMIES_IN_FRACTION;
    }
    lanes->enemy_count += found;
    return (Attackers){count, has_traits ? strength : count};
}

/* Returns the mask of the lanes in which Hek dies. In the other lanes he kills every attacker. */
VECTOR_INLINE VectorShorts fight(SwampLanes *lanes, bool has_traits) {
    int lethal = lanes->rules.lethal > LANES_MOST_ENEMIES ? LANES_MOST_ENEMIES + 1
                                                          : (int)lanes->rules.lethal;
    Attackers attackers = remove_one_attacker(lanes, has_traits);
    VectorShorts dead = attackers.strength >= (int16_t)lethal;
    lanes->kills += attackers.count & ~dead;
    while ((has_traits || lethal > 2) && any((attackers.count > 1) & ~dead))
        attackers = remove_one_attacker(lanes, has_traits);
    return dead;
}

/* Plays one turn in every lane, and returns the mask of the lanes in which Hek died. */
VECTOR_INLINE VectorShorts play_turn(SwampLanes *lanes, bool has_traits) {
    VectorShorts dead = {0};
    lanes->turns += 1;
    UNROLLED_BY_4
    for (int at = 0; at < FRACTIONS_IN_WORD; at++)
        lanes->counters.vectors[at] += TURN_RANDOM_TURN_STEP;
    draw_word(&lanes->counters, 0, lanes->quarters);
    VectorShorts entering = move_hek(lanes);
    if (lanes->rules.fight == FIGHT_STEP)
        dead = fight(lanes, has_traits);
    for (uint32_t round = 0; move_enemies(lanes, round, has_traits);)
        round++;
    if (has_traits)
        choose_entering_kinds(lanes, entering);
    lanes->enemy_count -= entering;
    return lanes->rules.fight == FIGHT_TURN ? fight(lanes, has_traits) : dead;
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
VECTOR_INLINE void begin_game(SwampLanes *lanes, unsigned lane, bool has_traits) {
    const Swamp *start = lanes->worker->simulation->start;
    lanes->busy_count += lanes->next.life > 0;
    lanes->lives[lane] = lanes->next.life;
    *counter_of(&lanes->counters, lane) = lanes->next.random;
    lanes->hek[lane] = lanes->next.hek;
    lanes->turns[lane] = lanes->kills[lane] = 0;
    lanes->enemy_count[lane] = (int16_t)start->enemy_count;
    for (uint32_t slot = 0; slot < start->enemy_count; slot++) {
        lanes->slots[slot][lane] = pack(start->enemies[slot].square);
        if (has_traits)
            lanes->traits[slot][lane] = pack_traits(&lanes->rules, start->enemies[slot].kind);
    }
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

VECTOR_INLINE void play_games(SwampLanes *lanes, bool has_traits) {
    for (unsigned lane = 0; lane < LANES; lane++)
        begin_game(lanes, lane, has_traits);
    while (lanes->busy_count) {
        VectorShorts dead = play_turn(lanes, has_traits);
        VectorShorts at_limit = (lanes->turns == (int16_t)MOST_TURNS) |
                                (lanes->enemy_count == (int16_t)LANES_MOST_ENEMIES);
        for (uint64_t over = lane_bits(dead | at_limit); over;) {
            unsigned lane = take_lane(&over);
            end_game(lanes, lane, dead[lane]);
            begin_game(lanes, lane, has_traits);
        }
    }
}

static VECTOR_CODE void lanes_play(SwampWorker *worker) {
    const SwampRules *rules = &worker->simulation->start->rules;
    SwampLanes lanes = {.last_row = (VectorBytes){0} + (int8_t)(rules->size - 1),
                        .next = prepare_next_game(worker),
                        .rules = *rules,
                        .spawn_threshold = threshold_of(rules->spawn),
                        .worker = worker};
    if (rules->bestiary->has_traits)
        play_games(&lanes, true);
    else
        play_games(&lanes, false);
}

#endif
