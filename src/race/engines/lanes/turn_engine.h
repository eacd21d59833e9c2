/* The vector engine for boards with one piece each that the round engine cannot play. It plays 64
 * games at once, one in each byte lane, and each game keeps its own mover.
 *
 * Every game takes one roll in each step, which turn_roll.h plays. After each batch of rolls, the
 * lanes whose game has ended are counted and given new games. */
#ifndef RACE_ENGINES_LANES_TURN_ENGINE_H
#define RACE_ENGINES_LANES_TURN_ENGINE_H

#include "race/engines/lanes/turn_bare.h"

enum { CARDS_IN_BATCH = 6 };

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
    else if (may_play_bare(engine, count))
        play_bare_rolls(engine, count);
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
        rules->stop_at[seat] =
            bytes_of(job->table->stop_at[seat] < UINT8_MAX ? job->table->stop_at[seat] : UINT8_MAX);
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
    turn_table_init(&engine.table, job->table, job->compiled);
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
