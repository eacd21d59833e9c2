/* The rules for a game in each byte lane. A move that is not played goes to
 * square -1, which has no points and where nobody stands. */
#ifndef RACE_ENGINES_LANES_STEP_H
#define RACE_ENGINES_LANES_STEP_H

#include "race/rules/compiled_board.h"
#include "sim/simd/byte_table.h"

/* Which parts of the step a board needs. Where these are constants, the compiler drops the rest. */
typedef struct {
    unsigned route_rows; /* 0 where every throw just moves on, and stops at End */
    unsigned point_rows; /* 0 without a target */
    bool bumps, resets;
    bool records; /* each throw is replaced with the square that it landed on */
} Shape;

typedef struct {
    ByteTable routes; /* the square landed on, by the square left plus the throw as it is rolled */
    ByteTable points;
    ByteRow faces;
    Vector least_throw; /* what a throw is rolled short of, since dice are rolled from 0 */
    Vector end, target, bump;
    Shape shape;
    unsigned players;
} LaneRules;

typedef struct {
    Vector squares[BOARD_MOST_PLAYERS];
    Vector lacking[BOARD_MOST_PLAYERS]; /* points to the target */
    Vector ended;
    Vector before_win; /* the throws of the last batch before the win; all of them without one */
} LaneGames;

/* Without `again` and `opening`, a route depends only on the sum of the square and the throw. */
VECTOR_CODE static inline unsigned lanes_compile_routes(LaneRules *lanes, const Course *course,
                                                        uint32_t least) {
    uint32_t reach = course->end - 1 + dice_largest_throw(&course->rules.dice);
    bool plain = true;
    for (uint32_t sum = least; sum <= reach; sum++) {
        uint32_t landed = course_route(course, 0, (Throw){sum, 0});
        byte_table_set(&lanes->routes, sum - least, (uint8_t)landed);
        plain &= landed == (sum < course->end ? sum : course->end);
    }
    return plain ? 0 : (reach - least) / ROW_LENGTH + 1;
}

VECTOR_CODE static inline unsigned lanes_compile_points(LaneRules *lanes, const Course *course) {
    uint32_t target = course->rules.target;
    for (uint32_t square = 0; square < course->end; square++) {
        uint32_t points = course->spots[square].points;
        byte_table_set(&lanes->points, square, (uint8_t)(points < target ? points : target));
    }
    return target ? course->end / ROW_LENGTH + 1 : 0;
}

/* `lanes` starts zeroed. */
VECTOR_CODE static inline void lanes_compile(LaneRules *lanes, const Course *course, bool records) {
    const Rules *rules = &course->rules;
    const Dice *dice = &rules->dice;
    uint32_t least = dice->count;
    lanes->shape =
        (Shape){lanes_compile_routes(lanes, course, least), lanes_compile_points(lanes, course),
                rules->bump && course->players > 1, rules->short_resets, records};
    for (unsigned side = 0; side < ROW_LENGTH; side++)
        byte_row_toggle(&lanes->faces, side, (uint8_t)(dice->faces[side] - least));
    lanes->least_throw = every_byte(least);
    lanes->end = every_byte(course->end);
    lanes->target = every_byte(rules->target);
    lanes->bump = every_byte(rules->bump < course->end ? rules->bump : course->end);
    lanes->players = course->players;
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
VECTOR_INLINE Vector play_throw(const LaneRules *rules, Shape shape, unsigned players,
                                LaneGames *games, unsigned seat, Vector *throw) {
    Vector from = games->squares[seat], to = OP(add_epi8, from, *throw);
    if (shape.route_rows)
        to = byte_table_get(&rules->routes, shape.route_rows, to);
    else
        to = OP(min_epu8, OP(add_epi8, to, rules->least_throw), rules->end);
    if (shape.records)
        *throw = to;
    if (shape.bumps)
        bump_others(rules, players, games, seat, to);
    Vector at_end = mask_bytes(where_equal(to, rules->end)), won = at_end;
    if (shape.point_rows) {
        Vector lacking = games->lacking[seat];
        won &= mask_bytes(where_equal(lacking, (Vector){0}));
        lacking = OP(subs_epu8, lacking, byte_table_get(&rules->points, shape.point_rows, to));
        if (shape.resets)
            lacking = OP(max_epu8, lacking, at_end & rules->target);
        games->lacking[seat] = lacking;
        to = ~at_end & to;
    }
    if (shape.route_rows)
        to = replace_negative(to, from);
    games->squares[seat] = to;
    return won;
}

VECTOR_INLINE void play_rounds(const LaneRules *restrict rules, Shape shape, unsigned players,
                               LaneGames *restrict games, Vector *restrict throws, unsigned count) {
    Vector ended = {0}, before_win = every_byte(count);
    for (Vector *round = throws; round < throws + count; round += players) {
        UNROLLED_BY_4
        for (unsigned seat = 0; seat < players; seat++) {
            ended |= play_throw(rules, shape, players, games, seat, &round[seat]);
            before_win = OP(add_epi8, before_win, ended);
        }
    }
    games->ended = ended;
    games->before_win = before_win;
}

/* With the shape and the number of players known, the squares stay in registers. False if the
 * rules are of another shape, or of a less usual number. */
VECTOR_INLINE bool play_shape(const LaneRules *restrict rules, Shape shape,
                              LaneGames *restrict games, Vector *restrict throws, unsigned count) {
    const Shape *real = &rules->shape;
    if (real->route_rows != shape.route_rows || real->point_rows != shape.point_rows ||
        real->bumps != shape.bumps || real->resets || real->records)
        return false;
    if (rules->players == 2)
        play_rounds(rules, shape, 2, games, throws, count);
    else if (rules->players == 3)
        play_rounds(rules, shape, 3, games, throws, count);
    else if (rules->players == 4)
        play_rounds(rules, shape, 4, games, throws, count);
    return rules->players >= 2 && rules->players <= 4;
}

/* Plays whole rounds. Two families of board get code of their own: races for points over 16 to 31
 * squares, and snakes and ladders of about 100. */
VECTOR_CODE __attribute__((noinline)) static void lanes_play(const LaneRules *restrict rules,
                                                             LaneGames *restrict games,
                                                             Vector *restrict throws,
                                                             unsigned count) {
    if (!play_shape(rules, (Shape){.point_rows = 2, .bumps = true}, games, throws, count) &&
        !play_shape(rules, (Shape){.route_rows = 7}, games, throws, count))
        play_rounds(rules, rules->shape, rules->players, games, throws, count);
}

/* Puts the players in these lanes back on Start. */
VECTOR_CODE static inline void lanes_restart(const LaneRules *rules, LaneGames *games,
                                             Vector lanes) {
    for (unsigned seat = 0; seat < rules->players; seat++) {
        games->squares[seat] = ~lanes & games->squares[seat];
        games->lacking[seat] = OP(max_epu8, games->lacking[seat], lanes & rules->target);
    }
}

#endif
