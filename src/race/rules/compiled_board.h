/* A board made ready for one number of players, with its moves in a table. */
#ifndef RACE_RULES_COMPILED_BOARD_H
#define RACE_RULES_COMPILED_BOARD_H

#include "race/rules/route_table.h"
#include "race/rules/state.h"

typedef struct {
    uint32_t points;
    bool skip, hold, safe;
    bool open; /* a piece here can move, wherever the others are */
} CompiledSquare;

typedef struct {
    const Board *board;
    RaceRules rules; /* the board's, at hand */
    CompiledSquare *squares;
    RouteTable routes;
    uint32_t end, largest_throw;
    unsigned players;
    ThrowChances chances;
    size_t state_size; /* the bytes at the front of a state that are in use */
    bool follows_links;
    bool has_voids;
    bool simple;  /* one piece each on one track, with no effects, choices, swaps or loop */
    bool regular; /* it is simple, everyone rolls once in each round, and no game is a draw */
} CompiledBoard;

typedef enum { COMPILE_TABLE, COMPILE_LIST } CompileMode;

/* With COMPILE_LIST there is no table, and every move follows the links. The board must outlive
 * the result. */
void compiled_board_init(CompiledBoard *compiled, const Board *board, unsigned players,
                         CompileMode mode);
void compiled_board_destroy(CompiledBoard *compiled);

/* Where the roll takes a piece. Unless `log` is NULL, the move is walked and recorded. */
static ALWAYS_INLINE Move compiled_board_move(const CompiledBoard *compiled, uint32_t from,
                                              Throw throw, ChanceSource *chance,
                                              const MoveLog *log) {
    uint32_t route = log ? ROUTE_WALK : route_table_get(&compiled->routes, from, throw);
    if (route < ROUTE_NOT_PLAYED)
        return (Move){.square = route % ROUTE_REROLLS, .rerolls = route >= ROUTE_REROLLS};
    if (route == ROUTE_NOT_PLAYED)
        return (Move){.square = MOVE_NO_SQUARE};
    if (route > ROUTE_WALK)
        return route_table_follow(&compiled->routes, route, chance);
    return move_by_roll(&(Walker){compiled->board, compiled->follows_links, chance, log}, from,
                        throw);
}

/* The same on a simple board, where the square is all that there is to a move. */
static ALWAYS_INLINE uint32_t compiled_board_landing(const CompiledBoard *compiled, uint32_t from,
                                                     Throw throw) {
    uint32_t route = route_table_get(&compiled->routes, from, throw);
    if (route == ROUTE_WALK)
        return move_by_roll(&(Walker){compiled->board, compiled->follows_links, NULL, NULL}, from,
                            throw)
            .square;
    return route == ROUTE_NOT_PLAYED ? MOVE_NO_SQUARE : route;
}

/* The number that seat `other` has for a square of `seat`, or MOVE_NO_SQUARE if they never meet
 * there. */
static inline uint32_t compiled_board_same_square(const CompiledBoard *compiled, unsigned seat,
                                                  uint32_t square, unsigned other) {
    const RaceRules *rules = &compiled->rules;
    if (square < rules->first_shared || square > rules->last_shared)
        return MOVE_NO_SQUARE;
    if (!rules->offset)
        return square;
    uint32_t length = rules->last_shared - rules->first_shared + 1;
    uint32_t shift = seat * rules->offset + other * (length - rules->offset);
    return rules->first_shared + (square - rules->first_shared + shift) % length;
}

static inline void compiled_board_copy_state(const CompiledBoard *compiled, RaceState *copy,
                                             const RaceState *state) {
    enum { USUAL_SIZE = offsetof(RaceState, now.squares[BOARD_MOST_PLAYERS]) };
    if (compiled->state_size <= USUAL_SIZE)
        memcpy(copy, state, USUAL_SIZE);
    else
        memcpy(copy, state, compiled->state_size);
}

#endif
