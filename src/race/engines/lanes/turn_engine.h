/* The vector engine for boards on which players do not simply roll in turn. It plays 64 games at
 * once, one in each byte lane, and each game keeps its own mover.
 *
 * Every game takes one roll in each step. The move is read from a table (turn_table.h), and
 * turn_step.h applies it to all lanes together. What is rare is done for the one lane by the scalar
 * rules: a move that draws cards or ends a streak, and the test for a stalemate. After each batch
 * of rolls, the lanes whose game has ended are counted and given new games. */
#ifndef RACE_ENGINES_LANES_TURN_ENGINE_H
#define RACE_ENGINES_LANES_TURN_ENGINE_H

#include "race/engines/lanes/cards.h"
#include "race/engines/lanes/turn_table.h"
#include "race/engines/vector.h"
#include "race/rules/stalemate.h"

enum { CARDS_IN_BATCH = 6 };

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
        sum += (VectorBytes)digits[die];
        doubles &= (VectorBytes)digits[die] == first;
    }
    group->games.first_die = first;
    return sum + doubles;
}

VECTOR_INLINE void begin_roll(TurnEngine *engine, TurnGroup *group, TurnFlags flags, unsigned at) {
    TurnGames *games = &group->games;
    VectorBytes from = {0}, used_up = {0}, playing = games->playing;
    FOR_EACH_SEAT
    for (unsigned mover = 0; mover < flags.movers; mover++) {
        LaneSeat *seat = &games->seats[flags.first_mover + mover];
        VectorBytes moves = seat->is_mover & playing;
        from |= moves & seat->square;
        used_up |= moves & (seat->moves_left == 0);
        seat->moves_left += moves;
    }
    games->column = take_roll(&engine->rules, group, at);
    games->from = from;
    turn_table_aim(games, &group->look_up);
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
        unsettled |= has_flag(games->flags, LANE_EARNS) & (games->streak + 1 == rules->streak);
    if (lanes_of(unsettled & games->playing))
        settle_moves(engine, group, lanes_of(unsettled & games->playing));
}

VECTOR_CODE static void end_stalemates(TurnEngine *engine, TurnGroup *group) {
    const TurnRules *rules = &engine->rules;
    const LaneSeat *seats = group->games.seats;
    VectorBytes closed = group->games.playing & ~group->games.last_round;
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
    group->games.rounds -= ends;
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

VECTOR_INLINE void play_rolls(TurnEngine *engine, unsigned count, TurnFlags flags) {
    bool has_points = engine->rules.compiled->rules.target;
    TurnGroup *first = engine->groups, *end = first + GROUPS;
    for (unsigned at = 0; at < count; at++) {
        for (TurnGroup *group = first; group < end; group++)
            begin_roll(engine, group, flags, at);
        for (TurnGroup *group = first; !turn_table_is_small(&engine->table, flags) && group < end;
             group++)
            turn_table_read(&engine->table, has_points, &group->look_up);
        for (TurnGroup *group = first; group < end; group++)
            finish_roll(engine, group, flags);
        if (flags.in_turn)
            flags.first_mover =
                flags.first_mover + 1 < engine->rules.players ? flags.first_mover + 1 : 0;
    }
}

VECTOR_CODE static void play_turn_batch(TurnEngine *engine, unsigned count) {
    const RaceRules *race = &engine->rules.compiled->rules;
    unsigned players = engine->rules.players;
    for (TurnGroup *group = engine->groups; group < engine->groups + GROUPS; group++)
        if (!race->roll_deck)
            lanes_roll_many(&race->dice, &group->streams, group->digits, count);
        else if (!engine->rules.table->has_unsettled) /* whose draws would come between the rolls */
            lanes_draw(&group->cards, race->roll_deck->size, group->digits, count);
    if (engine->rules.has_rare_rules)
        play_rolls(engine, count, (TurnFlags){.rare = true, .movers = players});
    else if (engine->rules.in_turn)
        play_rolls(engine, count, (TurnFlags){.in_turn = true, .movers = 1});
    else if (players == 2)
        play_rolls(engine, count, (TurnFlags){.movers = 2});
    else
        play_rolls(engine, count, (TurnFlags){.movers = players});
}

VECTOR_INLINE void count_winners(TurnEngine *engine, const TurnGroup *group, uint64_t lanes) {
    const TurnGames *games = &group->games;
    VectorBytes winners = {0}, left = {0}, finishers = {0};
    for (unsigned seat = 0; seat < engine->rules.players; seat++) {
        VectorBytes finished = games->seats[seat].square == engine->rules.end;
        winners |= finished & (int8_t)seat;
        left |= finished & games->seats[seat].moves_left;
        finishers -= finished;
    }
    for (uint64_t draws = lanes & lanes_of(finishers > 1); draws; draws &= draws - 1)
        engine->counts->draws++;
    lanes &= lanes_of(finishers == 1);
    while (lanes) {
        unsigned lane = take_lane(&lanes), winner = (uint8_t)winners[lane];
        const LongCounts *counts = &group->counts[lane];
        counts_add_win(engine->counts, winner,
                       engine->job.unit == LENGTH_MOVES
                           ? counts->moves_granted[winner] - (uint8_t)left[lane]
                           : counts->rounds + (uint8_t)games->rounds[lane] + 1,
                       1);
    }
}

VECTOR_INLINE void reset_games(const TurnEngine *engine, TurnGames *games, VectorBytes lanes) {
    for (unsigned at = 0; at < engine->rules.players; at++) {
        const LaneSeat *first = &engine->first_games.seats[at];
        LaneSeat *seat = &games->seats[at];
        seat->square = select_bytes(lanes, first->square, seat->square);
        seat->lacking = select_bytes(lanes, first->lacking, seat->lacking);
        seat->is_mover = select_bytes(lanes, first->is_mover, seat->is_mover);
        seat->moves_left = select_bytes(lanes, first->moves_left, seat->moves_left);
        seat->debt &= ~lanes;
    }
    games->rounds &= ~lanes;
    games->last_round &= ~lanes;
    begin_turns(&engine->rules, games, lanes);
}

VECTOR_CODE static void replace_turn_games(TurnEngine *engine, TurnGroup *group) {
    bool has_cards = engine->rules.compiled->board->deck_names.count > 0;
    uint64_t ended = lanes_of(~group->games.playing) & group->busy;
    Range waiting = engine->job.games;
    count_winners(engine, group, ended & ~group->counted);
    reset_games(engine, &group->games, ~group->games.playing);
    group->games.playing = bytes_of(UINT8_MAX);
    group->counted = 0;
    while (ended && waiting.first < waiting.end) {
        unsigned lane = take_lane(&ended);
        DiceStream dice = dice_stream(engine->job.key, waiting.first++);
        *lane_stream(&group->streams, lane) = dice.state;
        group->counts[lane] = engine->first_counts;
        if (has_cards)
            lane_cards_set(&group->cards, lane, dealer_cards(dice));
    }
    engine->job.games = waiting;
    group->busy &= ~ended;
    for (uint64_t idle = ~group->busy & EVERY_LANE; idle;)
        group->games.playing[take_lane(&idle)] = 0;
}

VECTOR_CODE static void compile_turn_rules(TurnRules *rules, const VectorJob *job) {
    const CompiledBoard *compiled = job->compiled;
    const RaceRules *race = &compiled->rules;
    *rules = (TurnRules){.compiled = compiled,
                         .table = job->table,
                         .players = compiled->players,
                         .has_busts = rules_have(race, RULE_BUST),
                         .is_endless = rules_are_endless(race),
                         .end = bytes_of(compiled->end),
                         .target = bytes_of(race->target),
                         .bump = bytes_of(race->bump < compiled->end ? race->bump : compiled->end),
                         .streak = bytes_of(race->streak)};
    rules->has_rare_rules = race->occupied_returns || race->finishes_round || race->loops ||
                            race->streak || compiled->has_voids || job->table->has_closed_squares ||
                            job->table->has_unsettled || job->visits || job->unit != LENGTH_MOVES;
    rules->in_turn = !rules->has_rare_rules && !job->table->has_flags;
    for (unsigned seat = 0; seat < compiled->players; seat++)
        rules->stop_at[seat] = bytes_of(job->table->stop_at[seat]);
    for (uint32_t square = 0; square < compiled->end; square++) {
        if (compiled->squares[square].hold)
            byte_set_add(&rules->holds, square);
        if (!compiled->squares[square].open)
            byte_set_add(&rules->closed, square);
    }
}

VECTOR_CODE static void prepare_first_games(TurnEngine *engine) {
    const RaceRules *race = &engine->rules.compiled->rules;
    uint32_t moves = engine->job.max_moves < UINT8_MAX ? engine->job.max_moves : UINT8_MAX;
    for (unsigned seat = 0; seat < engine->rules.players; seat++) {
        engine->first_games.seats[seat] =
            (LaneSeat){.square = bytes_of(race->starts[seat].squares[0]),
                       .lacking = bytes_of(rules_first_lacking(race, seat)),
                       .is_mover = bytes_of(seat == 0 || engine->rules.in_turn ? UINT8_MAX : 0),
                       .moves_left = bytes_of(moves)};
        engine->first_counts.moves_granted[seat] = moves;
    }
}

VECTOR_CODE static void play_turn_job(const VectorJob *job, RaceCounts *counts) {
    const RaceRules *race = &job->compiled->rules;
    unsigned unit = job->table->has_flags ? 1 : job->compiled->players;
    unsigned batch = race->roll_deck ? (CARDS_IN_BATCH + unit - 1) / unit * unit
                                     : lanes_batch_length(&race->dice, unit);
    TurnEngine engine = {.job = *job, .counts = counts};
    compile_turn_rules(&engine.rules, job);
    turn_table_init(&engine.table, job->table, job->compiled->end);
    prepare_first_games(&engine);
    dealer_init(&engine.dealer, job->compiled->board);
    for (TurnGroup *group = engine.groups; group < engine.groups + GROUPS; group++) {
        group->busy = group->counted = EVERY_LANE;
        /* Idle lanes draw too, and from a state of zeros every draw would be rejected. */
        memset(&group->cards, 1, sizeof group->cards);
    }
    for (;;) {
        uint64_t busy = 0;
        for (TurnGroup *group = engine.groups; group < engine.groups + GROUPS; group++) {
            replace_turn_games(&engine, group);
            busy |= group->busy;
        }
        if (!busy)
            break;
        play_turn_batch(&engine, batch);
    }
    for (uint32_t square = 0; job->visits && square <= job->compiled->end; square++)
        job->visits[square] += engine.visits[square];
}

#endif
