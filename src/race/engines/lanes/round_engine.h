/* The vector engine for boards on which every seat rolls once in each round. It plays 64 games at
 * once, one in each byte lane.
 *
 * All lanes advance together through a batch of throws. A batch is a whole number of rounds and
 * uses a whole number of random words, so every batch starts with seat A and a fresh word. After
 * each batch, the lanes whose game has ended are counted and given new games. A game therefore
 * wastes half a batch on average, however much the games differ in length. */
#ifndef RACE_ENGINES_LANES_ROUND_ENGINE_H
#define RACE_ENGINES_LANES_ROUND_ENGINE_H

#include "race/engines/lanes/dice.h"
#include "race/engines/lanes/round_step.h"
#include "race/engines/vector.h"

enum { BATCHES_BETWEEN_CUT_OFFS = 64 };

typedef struct {
    LaneRules rules;
    LaneBatch batch;
    LaneStreams streams[GROUPS];
    uint64_t *stream_of[ALL_LANES];
    uint64_t started[ALL_LANES]; /* the clock when each lane's game began */
    uint64_t clock;              /* throws before this batch */
    uint64_t busy;               /* a bit for each lane that has a game */
    const Dice *dice;
    uint64_t key;
    Range waiting;
    uint64_t most_throws;
    Histogram by_throws; /* games won, by the throws before the winning one */
    uint64_t unfinished, *visits;
} Engine;

/* Fills `throws` with a vector for each throw. Dice count from 0 here, so each value is lower than
 * the real throw by `least_throw`. */
VECTOR_CODE static void roll_batch(Engine *engine, unsigned group) {
    const Dice *dice = engine->dice;
    Vector *throws = engine->batch.throws[group];
    lanes_roll_many(dice, &engine->streams[group], throws, engine->batch.length);
    if (__builtin_expect(!dice->listed && dice->count == 1, 1))
        return;
    for (unsigned at = 0; dice->listed && at < engine->batch.length; at++)
        throws[at] = OP(shuffle_epi8, engine->rules.faces.vector, throws[at]);
    for (unsigned at = 0; dice->count > 1 && at < engine->batch.length; at++) {
        Vector sum = throws[at * dice->count];
        for (unsigned die = 1; die < dice->count; die++)
            sum = OP(add_epi8, sum, throws[at * dice->count + die]);
        throws[at] = sum;
    }
}

static void count_visits(const Engine *engine) {
    for (uint64_t lanes = engine->busy; lanes; lanes &= lanes - 1) {
        unsigned lane = (unsigned)__builtin_ctzll(lanes);
        uint64_t at = engine->clock - engine->started[lane];
        uint64_t end =
            at + engine->batch.before_win.bytes[lane] + (engine->batch.ended.bytes[lane] != 0);
        const int8_t *landed = (const int8_t *)engine->batch.throws[lane / LANES] + lane % LANES;
        for (; at < end && at < engine->most_throws; at++, landed += LANES)
            if (*landed >= 0)
                engine->visits[*landed]++;
    }
}

/* Ends the games that have passed the limit on moves. This need not run after every batch: a game
 * that is won after the limit is counted as unfinished too. */
static void cut_off_long_games(Engine *engine) {
    for (unsigned lane = 0; lane < ALL_LANES; lane++)
        if (engine->clock - engine->started[lane] >= engine->most_throws)
            engine->batch.ended.bytes[lane] = UINT8_MAX;
}

/* Out of line, to leave the registers to the usual case. */
__attribute__((cold, noinline)) static void count_long_game(Engine *engine, uint64_t throws) {
    if (throws < engine->most_throws)
        histogram_add(&engine->by_throws, throws, 1);
    else
        engine->unfinished++;
}

VECTOR_CODE static uint64_t ended_lanes(const Engine *engine) {
    uint64_t lanes = 0;
    UNROLLED
    for (unsigned group = 0; group < GROUPS; group++)
        lanes |= sign_bits(engine->batch.ended.vectors[group]) << group * LANES;
    return lanes & engine->busy;
}

VECTOR_CODE static void replace_ended_games(Engine *engine) {
    uint64_t clock = engine->clock, next_clock = clock + engine->batch.length, key = engine->key;
    Range waiting = engine->waiting;
    for (uint64_t lanes = ended_lanes(engine); lanes; lanes &= lanes - 1) {
        size_t lane = (size_t)__builtin_ctzll(lanes);
        uint64_t throws = clock - engine->started[lane] + engine->batch.before_win.bytes[lane];
        if (throws < engine->by_throws.size)
            engine->by_throws.counts[throws]++;
        else
            count_long_game(engine, throws);
        engine->started[lane] = next_clock;
        *engine->stream_of[lane] = dice_stream(key, waiting.first).state;
        if (__builtin_expect(waiting.first++ >= waiting.end, 0))
            engine->busy &= ~(UINT64_C(1) << lane);
    }
    engine->waiting = waiting;
    engine->clock = next_clock;
}

VECTOR_CODE static void start_games(Engine *engine) {
    memset(engine->batch.ended.bytes, UINT8_MAX, ALL_LANES);
    for (unsigned lane = 0; lane < ALL_LANES; lane++, engine->waiting.first++) {
        engine->stream_of[lane] = lane_stream(&engine->streams[lane / LANES], lane % LANES);
        *engine->stream_of[lane] = dice_stream(engine->key, engine->waiting.first).state;
        engine->busy |= (uint64_t)(engine->waiting.first < engine->waiting.end) << lane;
    }
}

VECTOR_CODE static void play_all(Engine *engine) {
    start_games(engine);
    for (unsigned batches = 1; engine->busy; batches++) {
        for (unsigned group = 0; group < GROUPS; group++)
            roll_batch(engine, group);
        lanes_play(&engine->rules, &engine->batch);
        if (engine->visits)
            count_visits(engine);
        if (batches % BATCHES_BETWEEN_CUT_OFFS == 0)
            cut_off_long_games(engine);
        replace_ended_games(engine);
    }
}

VECTOR_CODE static void play_round_job(const VectorJob *job, RaceCounts *counts) {
    const CompiledBoard *compiled = job->compiled;
    unsigned players = compiled->players;
    Engine engine = {.dice = &compiled->rules.dice, .key = job->key, .waiting = job->games};
    engine.visits = job->visits;
    engine.most_throws = (uint64_t)job->max_moves * players;
    engine.batch.length = lanes_batch_length(engine.dice, players);
    lanes_compile(&engine.rules, compiled, job->visits != NULL);
    play_all(&engine);
    for (uint32_t throws = 0; throws < engine.by_throws.size; throws++)
        histogram_add(&counts->wins[throws % players], throws / players + 1,
                      engine.by_throws.counts[throws]);
    counts->unfinished += engine.unfinished;
    histogram_destroy(&engine.by_throws);
}

#endif
