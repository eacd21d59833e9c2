/* The rules of a regular board for a game in each byte lane. A move that is not played goes to
 * square -1, which has no points and where nobody stands. */
#ifndef RACE_ENGINES_LANES_ROUND_STEP_H
#define RACE_ENGINES_LANES_ROUND_STEP_H

#include "race/engines/lanes/dice.h"
#include "race/rules/compiled_board.h"
#include "sim/simd/byte_table.h"

/* Which parts of the step a board needs. Where these are constants, the compiler drops the rest. */
typedef struct {
    unsigned route_rows; /* 0 where every throw just moves on, and stops at End */
    unsigned point_rows; /* 0 without a target */
    bool bumps, resets;
    bool records; /* each throw is replaced with the square that it landed on */
} RuleFlags;

typedef struct {
    ByteTable routes; /* the square landed on, by the square left plus the throw as it is rolled */
    ByteTable points;
    ByteRow faces;
    Vector least_throw; /* added to each throw, since the dice count from 0 here */
    Vector end, target, bump;
    Vector first_squares[BOARD_MOST_PLAYERS], first_lacking[BOARD_MOST_PLAYERS];
    RuleFlags flags;
    unsigned players;
} LaneRules;

typedef struct {
    Vector squares[BOARD_MOST_PLAYERS];
    Vector lacking[BOARD_MOST_PLAYERS]; /* points to the target */
} LaneGames;

typedef union {
    Vector vectors[GROUPS];
    uint8_t bytes[ALL_LANES];
} AllLanes;

typedef struct {
    LaneGames games[GROUPS];
    AllLanes ended;
    AllLanes before_win; /* the throws before the win; all of them without one */
    Vector throws[GROUPS][MOST_THROWS * DICE_MOST];
    unsigned length; /* in throws */
} LaneBatch;

/* Without `again` and `opening`, a route depends only on the sum of the square and the throw. */
VECTOR_CODE static inline unsigned
lanes_compile_routes(LaneRules *lanes, const CompiledBoard *compiled, uint32_t least) {
    uint32_t reach = compiled->end - 1 + dice_largest_throw(&compiled->rules.dice);
    bool plain = true;
    for (uint32_t sum = least; sum <= reach; sum++) {
        uint32_t landed =
            move_by_roll(&(Walker){.board = compiled->board}, 0, (Throw){.value = sum}).square;
        byte_table_set(&lanes->routes, sum - least, (uint8_t)landed);
        plain &= landed == (sum < compiled->end ? sum : compiled->end);
    }
    return plain ? 0 : (reach - least) / ROW_LENGTH + 1;
}

VECTOR_CODE static inline unsigned lanes_compile_points(LaneRules *lanes,
                                                        const CompiledBoard *compiled) {
    uint32_t target = compiled->rules.target;
    for (uint32_t square = 0; square < compiled->end; square++) {
        uint32_t points = compiled->squares[square].points;
        byte_table_set(&lanes->points, square, (uint8_t)(points < target ? points : target));
    }
    return target ? compiled->end / ROW_LENGTH + 1 : 0;
}

/* `lanes` starts zeroed. */
VECTOR_CODE static inline void lanes_compile(LaneRules *lanes, const CompiledBoard *compiled,
                                             bool records) {
    const RaceRules *rules = &compiled->rules;
    const Dice *dice = &rules->dice;
    uint32_t least = dice->count;
    lanes->flags = (RuleFlags){lanes_compile_routes(lanes, compiled, least),
                               lanes_compile_points(lanes, compiled),
                               rules->bump && compiled->players > 1, rules->short_resets, records};
    for (unsigned side = 0; side < ROW_LENGTH; side++)
        byte_row_toggle(&lanes->faces, side, (uint8_t)(dice->faces[side] - least));
    lanes->least_throw = every_byte(least);
    lanes->end = every_byte(compiled->end);
    lanes->target = every_byte(rules->target);
    lanes->bump = every_byte(rules->bump < compiled->end ? rules->bump : compiled->end);
    lanes->players = compiled->players;
    for (unsigned seat = 0; seat < compiled->players; seat++) {
        lanes->first_squares[seat] = every_byte(rules->starts[seat].squares[0]);
        lanes->first_lacking[seat] = every_byte(rules_first_lacking(rules, seat));
    }
}

VECTOR_INLINE void bump_others(const LaneRules *rules, unsigned players, LaneGames *games,
                               unsigned seat, Vector square) {
    Vector behind = OP(subs_epu8, square, rules->bump), *squares = games->squares;
    UNROLLED_BY_4
    for (unsigned other = 0; other < players; other++)
        if (other != seat)
            squares[other] =
                replace_where(where_equal(squares[other], square), squares[other], behind);
}

/* Returns the lanes in which the seat wins. */
VECTOR_INLINE Vector play_throw(const LaneRules *rules, RuleFlags flags, unsigned players,
                                LaneGames *games, unsigned seat, Vector *throw) {
    Vector from = games->squares[seat], to = OP(add_epi8, from, *throw);
    if (flags.route_rows)
        to = byte_table_get(&rules->routes, flags.route_rows, to);
    else
        to = OP(min_epu8, OP(add_epi8, to, rules->least_throw), rules->end);
    if (flags.records)
        *throw = to;
    if (flags.bumps)
        bump_others(rules, players, games, seat, to);
    Vector at_end = mask_bytes(where_equal(to, rules->end)), won = at_end;
    if (flags.point_rows) {
        Vector lacking = games->lacking[seat];
        won &= mask_bytes(where_equal(lacking, (Vector){0}));
        lacking = OP(subs_epu8, lacking, byte_table_get(&rules->points, flags.point_rows, to));
        if (flags.resets)
            lacking = OP(max_epu8, lacking, at_end & rules->target);
        games->lacking[seat] = lacking;
        to = ~at_end & to;
    }
    if (flags.route_rows)
        to = replace_negative(to, from);
    games->squares[seat] = to;
    return won;
}

/* Puts the players back where they start, in the lanes whose game has ended. */
VECTOR_INLINE void restart_games(const LaneRules *rules, RuleFlags flags, unsigned players,
                                 LaneGames *games, Mask ended) {
    UNROLLED_BY_4
    for (unsigned seat = 0; seat < players; seat++) {
        games->squares[seat] =
            replace_where(ended, games->squares[seat], rules->first_squares[seat]);
        if (flags.point_rows)
            games->lacking[seat] =
                replace_where(ended, games->lacking[seat], rules->first_lacking[seat]);
    }
}

/* Plays `together` groups, one or two, from `first` on. */
VECTOR_INLINE void play_groups(const LaneRules *restrict rules, RuleFlags flags, unsigned players,
                               LaneBatch *restrict batch, unsigned first, unsigned together) {
    LaneGames *games = batch->games + first;
    Vector ended[2] = {0}, before_win[2] = {every_byte(batch->length), every_byte(batch->length)};
    UNROLLED
    for (unsigned at = 0; at < together; at++)
        restart_games(rules, flags, players, &games[at],
                      where_equal(batch->ended.vectors[first + at], every_byte(UINT8_MAX)));
    for (size_t round = 0, length = batch->length; round < length; round += players) {
        UNROLLED_BY_4
        for (unsigned seat = 0; seat < players; seat++) {
            UNROLLED
            for (unsigned at = 0; at < together; at++) {
                ended[at] |= play_throw(rules, flags, players, &games[at], seat,
                                        &batch->throws[first + at][round + seat]);
                before_win[at] = OP(add_epi8, before_win[at], ended[at]);
            }
        }
    }
    UNROLLED
    for (unsigned at = 0; at < together; at++) {
        batch->ended.vectors[first + at] = ended[at];
        batch->before_win.vectors[first + at] = before_win[at];
    }
}

/* A seat's throw must wait for its last one. With two seats that leaves the processor idle, so
 * then two groups are played together. */
VECTOR_INLINE void play_rounds(const LaneRules *restrict rules, RuleFlags flags, unsigned players,
                               LaneBatch *restrict batch, bool in_pairs) {
    unsigned together = in_pairs && GROUPS > 1 ? 2 : 1;
    for (unsigned first = 0; first < GROUPS; first += together)
        play_groups(rules, flags, players, batch, first, together);
}

/* With the flags and the number of players known, the squares stay in registers. False if the
 * rules are different, or if there are not 2 to 4 players. */
VECTOR_INLINE bool play_with_flags(const LaneRules *restrict rules, RuleFlags flags,
                                   LaneBatch *restrict batch) {
    const RuleFlags *real = &rules->flags;
    if (real->route_rows != flags.route_rows || real->point_rows != flags.point_rows ||
        real->bumps != flags.bumps || real->resets || real->records)
        return false;
    if (rules->players == 2)
        play_rounds(rules, flags, 2, batch, true);
    else if (rules->players == 3)
        play_rounds(rules, flags, 3, batch, false);
    else if (rules->players == 4)
        play_rounds(rules, flags, 4, batch, false);
    return rules->players >= 2 && rules->players <= 4;
}

/* Restarts the games that have ended, and plays whole rounds. Two families of board get code of
 * their own: races for points over 16 to 31 squares, and snakes and ladders of about 100. */
VECTOR_CODE __attribute__((noinline)) static void lanes_play(const LaneRules *restrict rules,
                                                             LaneBatch *restrict batch) {
    if (!play_with_flags(rules, (RuleFlags){.point_rows = 2, .bumps = true}, batch) &&
        !play_with_flags(rules, (RuleFlags){.route_rows = 7}, batch))
        play_rounds(rules, rules->flags, rules->players, batch, false);
}

#endif
