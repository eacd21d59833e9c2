/* One roll of every game of the turn engine. The move is read from a table (turn_table.h), and
 * turn_step.h applies it to all lanes together. What is rare is done for the one lane by the scalar
 * rules: a move that draws cards or ends a streak, and the test for a stalemate. */
#ifndef RACE_ENGINES_LANES_TURN_ROLL_H
#define RACE_ENGINES_LANES_TURN_ROLL_H

#include "race/engines/lanes/cards.h"
#include "race/engines/lanes/turn_table.h"
#include "race/engines/vector.h"
#include "race/rules/stalemate.h"

/* The part of a game's counts that does not fit in its bytes. */
typedef struct {
    uint32_t moves_granted[BOARD_MOST_PLAYERS];
    uint64_t rounds;
} LongCounts;

typedef struct {
    TurnGames games;
    LaneStreams streams;
    LaneCards cards;
    Vector digits[MOST_THROWS * DICE_MOST];
    TurnLookUp look_up;
    LongCounts counts[LANES];
    uint64_t busy;    /* a bit for each lane that has a game */
    uint64_t counted; /* and for each whose game ended with no winner */
} TurnGroup;

typedef struct {
    TurnRules rules;
    TurnTable table;
    TurnGroup groups[GROUPS];
    TurnGames first_games;
    LongCounts first_counts;
    VectorJob job;
    RaceCounts *counts;
    uint64_t visits[LANE_ROWS];
    Dealer dealer;
} TurnEngine;

VECTOR_INLINE uint64_t lanes_of(VectorBytes mask) {
    return sign_bits((Vector)mask);
}

VECTOR_INLINE void end_without_winner(TurnGroup *group, unsigned lane, uint64_t *count) {
    group->games.playing[lane] = 0;
    group->counted |= UINT64_C(1) << lane;
    ++*count;
}

/* For the lanes whose mover has used up the moves in its byte. */
VECTOR_CODE __attribute__((noinline)) static void
grant_moves(TurnEngine *engine, TurnGroup *group, unsigned first_mover, uint64_t lanes) {
    while (lanes) {
        unsigned lane = take_lane(&lanes), seat = first_mover;
        while (!group->games.seats[seat].is_mover[lane])
            seat++;
        uint32_t *granted = &group->counts[lane].moves_granted[seat];
        uint32_t more = engine->job.max_moves - *granted;
        more = more < UINT8_MAX ? more : UINT8_MAX;
        *granted += more;
        group->games.seats[seat].moves_left[lane] = (int8_t)(more - 1);
        if (more == 0)
            end_without_winner(group, lane, &engine->counts->unfinished);
    }
}

/* The column of roll `at` of the batch. */
VECTOR_INLINE VectorBytes take_roll(const TurnRules *rules, TurnGroup *group, unsigned at) {
    const RaceRules *race = &rules->compiled->rules;
    if (race->roll_deck && rules->table->has_unsettled)
        lanes_draw(&group->cards, race->roll_deck->size, group->digits + at, 1);
    if (race->roll_deck)
        return (VectorBytes)group->digits[at];
    const Vector *digits = group->digits + at * race->dice.count;
    VectorBytes first = (VectorBytes)digits[0], sum = first;
    VectorBytes doubles = bytes_of(rules->table->doubles_from);
    for (unsigned die = 1; die < race->dice.count; die++) {
        sum = add_bytes(sum, (VectorBytes)digits[die]);
        doubles &= (VectorBytes)digits[die] == first;
    }
    group->games.first_die = first;
    return add_bytes(sum, doubles);
}

/* Sets `from`, and counts the move. Returns the mask of the lanes whose mover had none left. */
VECTOR_INLINE VectorBytes find_movers(TurnGames *games, TurnFlags flags) {
    VectorBytes from = {0}, used_up = {0}, playing = games->playing;
    UNROLLED_BY_2
    for (unsigned mover = 0; mover < flags.movers; mover++) {
        LaneSeat *seat = &games->seats[flags.first_mover + mover];
        VectorBytes moves = seat->is_mover & playing;
        from |= moves & seat->square;
        used_up |= moves & (seat->moves_left == 0);
        seat->moves_left = add_bytes(seat->moves_left, moves);
    }
    games->from = from;
    return used_up;
}

VECTOR_INLINE void begin_roll(TurnEngine *engine, TurnGroup *group, TurnFlags flags, unsigned at) {
    TurnGames *games = &group->games;
    VectorBytes used_up = find_movers(games, flags);
    games->column = take_roll(&engine->rules, group, at);
    turn_table_find_cells(games, &group->look_up);
    if (__builtin_expect(lanes_of(used_up) != 0, 0))
        grant_moves(engine, group, flags.first_mover, lanes_of(used_up));
}

VECTOR_CODE __attribute__((noinline)) static void settle_moves(TurnEngine *engine, TurnGroup *group,
                                                               uint64_t lanes) {
    const CompiledBoard *compiled = engine->rules.compiled;
    Stepper stepper = {.compiled = compiled, .chance = &engine->dealer.source};
    TurnGames *games = &group->games;
    while (lanes) {
        unsigned lane = take_lane(&lanes);
        Throw throw = engine->rules.table->throws[(uint8_t)games->column[lane]];
        throw.first = compiled->rules.dice.count == 2 ? games->first_die[lane] + 1 : 0;
        engine->dealer.cards = lane_cards_get(&group->cards, lane);
        Move move = step_find_move(&stepper, (uint8_t)games->streak[lane],
                                   (uint8_t)games->from[lane], throw, NULL);
        lane_cards_set(&group->cards, lane, engine->dealer.cards);
        LaneMove found = lane_move_of(compiled, &move, step_earns_reroll(&compiled->rules, throw));
        games->to[lane] = (int8_t)found.square;
        games->flags[lane] = (int8_t)found.flags;
        games->points[lane] = (int8_t)found.points;
    }
}

VECTOR_INLINE void read_moves(TurnEngine *engine, TurnGroup *group, TurnFlags flags) {
    const TurnRules *rules = &engine->rules;
    TurnGames *games = &group->games;
    turn_table_take(&engine->table, rules->compiled->rules.target, &group->look_up, games, flags);
    if (!flags.rare)
        return;
    VectorBytes unsettled = games->flags;
    if (rules->compiled->rules.streak)
        unsettled |= has_flag(games->flags, LANE_EARNS) & (games->streak == rules->streak - 1);
    if (lanes_of(unsettled & games->playing))
        settle_moves(engine, group, lanes_of(unsettled & games->playing));
}

/* End is not a closed square, so a last round is never taken for one. */
VECTOR_CODE static void end_stalemates(TurnEngine *engine, TurnGroup *group) {
    const TurnRules *rules = &engine->rules;
    const LaneSeat *seats = group->games.seats;
    VectorBytes closed = group->games.playing;
    for (unsigned seat = 0; seat < rules->players; seat++)
        closed &= byte_set_has(&rules->closed, seats[seat].square);
    for (uint64_t lanes = lanes_of(closed); lanes;) {
        unsigned lane = take_lane(&lanes);
        Position position = {0};
        for (unsigned seat = 0; seat < rules->players; seat++) {
            position.squares[seat] = (uint8_t)seats[seat].square[lane];
            position.points[seat] =
                rules->compiled->rules.target - (uint8_t)seats[seat].lacking[lane];
        }
        if (stalemate_holds(rules->compiled, &position, 0))
            end_without_winner(group, lane, &engine->counts->draws);
    }
}

VECTOR_INLINE void count_lane_visits(TurnEngine *engine, const TurnGames *games,
                                     const LaneLanding *landing) {
    union {
        VectorBytes vector;
        uint8_t lanes[LANES];
    } visited = {engine->rules.is_endless ? landing->rest | ~games->playing
                                          : games->to | ~landing->landed};
    UNROLLED
    for (unsigned lane = 0; lane < LANES; lane++)
        engine->visits[visited.lanes[lane]]++;
}

VECTOR_INLINE void count_round(TurnGroup *group, VectorBytes ends) {
    group->games.rounds = subtract_bytes(group->games.rounds, ends);
    for (uint64_t full = lanes_of(ends & (group->games.rounds == 0)); full;)
        group->counts[take_lane(&full)].rounds += UINT8_MAX + 1;
}

VECTOR_INLINE void pass_turns(TurnEngine *engine, TurnGroup *group, VectorBytes passes,
                              TurnFlags flags) {
    const TurnRules *rules = &engine->rules;
    TurnGames *games = &group->games;
    if (flags.rare)
        begin_turns(rules, games, passes);
    VectorBytes wraps = pass_round(rules, games, (VectorBytes){0}, passes, flags);
    do {
        if (flags.rare) {
            games->playing &= ~(wraps & games->last_round);
            wraps &= games->playing;
        }
        if (flags.rare && engine->job.unit == LENGTH_TURNS)
            count_round(group, wraps);
        wraps = pass_round(rules, games, wraps, (VectorBytes){0}, flags);
    } while (lanes_of(wraps));
}

VECTOR_INLINE void finish_roll(TurnEngine *engine, TurnGroup *group, TurnFlags flags) {
    const TurnRules *rules = &engine->rules;
    TurnGames *games = &group->games;
    read_moves(engine, group, flags);
    LaneLanding landing = play_move(rules, games, flags);
    if (flags.rare && engine->job.visits)
        count_lane_visits(engine, games, &landing);
    if (flags.rare && rules->compiled->rules.finishes_round)
        games->last_round |= landing.won;
    else
        games->playing &= ~landing.won;
    if (flags.rare && rules->table->has_closed_squares)
        end_stalemates(engine, group);
    if (flags.in_turn)
        return;
    VectorBytes stays = rolls_again(rules, games, &landing, flags) & ~landing.won;
    pass_turns(engine, group, games->playing & ~stays, flags);
}

#endif
