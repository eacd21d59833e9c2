#include "race/rules/compiled_board.h"

#include "base/memory.h"

static uint32_t step_back(uint32_t square, uint32_t steps) {
    return square > steps ? square - steps : 0;
}

static uint32_t bounce(const CompiledBoard *compiled, uint32_t excess, uint32_t steps) {
    uint32_t square = step_back(compiled->end, excess);
    while (compiled->squares[square].again)
        square = step_back(square, steps);
    return compiled->squares[square].leads_to;
}

static ALWAYS_INLINE uint32_t route(const CompiledBoard *compiled, uint32_t from, Throw throw) {
    const RaceRules *rules = &compiled->rules;
    uint32_t opening = rules->opening_count && from == 0 ? rules_opening(rules, throw) : 0;
    if (opening || throw.value == 0)
        return opening ? opening : MOVE_NOT_PLAYED;
    uint32_t square = from + throw.value;
    for (; square <= compiled->end; square += throw.value)
        if (!compiled->squares[square].again)
            return compiled->squares[square].leads_to;
    if (rules->overshoot == OVERSHOOT_BOUNCE)
        return bounce(compiled, square - compiled->end, throw.value);
    return rules->overshoot == OVERSHOOT_STOP ? compiled->end : MOVE_NOT_PLAYED;
}

uint32_t compiled_board_route(const CompiledBoard *compiled, uint32_t from, Throw throw) {
    return route(compiled, from, throw);
}

static bool has_other(const CompiledBoard *compiled, const RaceState *state, unsigned seat,
                      uint32_t square) {
    bool found = false;
    for (unsigned other = 0; other < compiled->players; other++)
        found |= (other != seat) & (state->squares[other] == square);
    return found;
}

static ALWAYS_INLINE bool is_blocked(const CompiledBoard *compiled, const RaceState *state,
                                     unsigned seat, uint32_t square) {
    return compiled->rules.occupied_returns && !compiled->squares[square].hold &&
           has_other(compiled, state, seat, square);
}

static bool is_held(const CompiledBoard *compiled, const RaceState *state, unsigned seat) {
    uint32_t square = state->squares[seat];
    return compiled->squares[square].hold && !has_other(compiled, state, seat, square);
}

static uint32_t resting_place(const CompiledBoard *compiled, uint32_t points, uint32_t landed) {
    return landed == compiled->end && points < compiled->rules.target ? 0 : landed;
}

static bool can_move(const CompiledBoard *compiled, const RaceState *state, unsigned seat) {
    uint32_t from = state->squares[seat];
    if (compiled->squares[from].open || is_held(compiled, state, seat))
        return compiled->squares[from].open;
    bool would_bump = compiled->rules.bump && from > 0 && has_other(compiled, state, seat, from);
    for (size_t at = 0; at < compiled->chances.count; at++) {
        uint32_t to =
            resting_place(compiled, state->points[seat],
                          compiled_board_route(compiled, from, compiled->chances.items[at].throw));
        if (to != MOVE_NOT_PLAYED && !is_blocked(compiled, state, seat, to) &&
            (to != from || would_bump))
            return true;
    }
    return false;
}

static bool anyone_can_move(const CompiledBoard *compiled, const RaceState *state) {
    for (unsigned seat = 0; seat < compiled->players; seat++)
        if (can_move(compiled, state, seat))
            return true;
    return false;
}

/* False if the move is taken back. */
static ALWAYS_INLINE bool land(const CompiledBoard *compiled, RaceState *state, uint32_t landed) {
    const RaceRules *rules = &compiled->rules;
    unsigned seat = state->mover;
    uint32_t points = state->points[seat], square = resting_place(compiled, points, landed);
    if (is_blocked(compiled, state, seat, square))
        return false;
    uint32_t behind = step_back(square, rules->bump);
    for (unsigned other = 0; rules->bump && other < compiled->players; other++)
        state->squares[other] -= (state->squares[other] == square) * (square - behind);
    points =
        rules->short_resets && square != landed ? 0 : points + compiled->squares[square].points;
    state->squares[seat] = square;
    state->points[seat] = points < rules->target ? points : rules->target;
    state->owing |= (unsigned)compiled->squares[square].skip << seat;
    return true;
}

static unsigned next_seat(const CompiledBoard *compiled, unsigned seat) {
    return seat + 1 == compiled->players ? 0 : seat + 1;
}

static bool may_roll(const CompiledBoard *compiled, const RaceState *state, unsigned seat) {
    return !(state->owing >> seat & 1) && !is_held(compiled, state, seat);
}

static Ending pass_irregular_turn(const CompiledBoard *compiled, RaceState *state, Throw throw) {
    unsigned seat = state->mover;
    if (!compiled->squares[state->squares[seat]].open && !anyone_can_move(compiled, state))
        return ENDING_DRAW;
    if (compiled->rules.rerolls[throw.value] && may_roll(compiled, state, seat))
        return ENDING_NONE;
    for (seat = next_seat(compiled, seat); !may_roll(compiled, state, seat);
         seat = next_seat(compiled, seat))
        state->owing &= ~(1U << seat);
    state->mover = seat;
    return ENDING_NONE;
}

static ALWAYS_INLINE Ending step(const CompiledBoard *compiled, RaceState *state, Throw throw,
                                 uint32_t *landed) {
    *landed = route(compiled, state->squares[state->mover], throw);
    if (*landed != MOVE_NOT_PLAYED && !land(compiled, state, *landed))
        *landed = MOVE_NOT_PLAYED;
    if (state->squares[state->mover] == compiled->end)
        return ENDING_WON;
    if (!compiled->regular)
        return pass_irregular_turn(compiled, state, throw);
    state->mover = next_seat(compiled, state->mover);
    return ENDING_NONE;
}

Ending compiled_board_step(const CompiledBoard *compiled, RaceState *state, Throw throw,
                           uint32_t *landed) {
    return step(compiled, state, throw, landed);
}

RaceResult compiled_board_play(const CompiledBoard *compiled, DiceStream stream, uint32_t max_moves,
                               uint64_t *visits) {
    RaceState state = {0};
    uint32_t moves[BOARD_MOST_PLAYERS] = {0}, landed = 0;
    while (moves[state.mover]++ < max_moves) {
        Ending ending = step(compiled, &state, dice_throw(&compiled->rules.dice, &stream), &landed);
        if (visits && landed != MOVE_NOT_PLAYED)
            visits[landed]++;
        if (ending != ENDING_NONE)
            return (RaceResult){ending, state.mover, moves[state.mover]};
    }
    return (RaceResult){.ending = ENDING_UNFINISHED};
}

/* Whether the square has more ways out than the other players can block. A wrong "no" costs only
 * time, so `again` squares, whose routes can be long, are not looked at. */
static bool is_open(const CompiledBoard *compiled, uint32_t from) {
    uint32_t exits[BOARD_MOST_PLAYERS];
    unsigned count = 0, needed = compiled->rules.occupied_returns ? compiled->players : 1;
    if (compiled->squares[from].hold || compiled->squares[from].again)
        return false;
    for (size_t at = 0; at < compiled->chances.count && count < needed; at++) {
        uint32_t landed = compiled_board_route(compiled, from, compiled->chances.items[at].throw);
        uint32_t to = resting_place(compiled, 0, landed);
        bool counts = to != MOVE_NOT_PLAYED && to != from;
        for (unsigned known = 0; known < count; known++)
            counts &= exits[known] != to;
        if (counts)
            exits[count++] = to;
    }
    return count == needed;
}

static bool is_regular(const CompiledBoard *compiled) {
    bool regular = !memchr(compiled->rules.rerolls, true, sizeof compiled->rules.rerolls);
    for (uint32_t square = 0; square < compiled->end; square++)
        regular &= compiled->squares[square].open;
    return regular && !compiled->has_skips;
}

void compiled_board_init(CompiledBoard *compiled, const Board *board, unsigned players) {
    *compiled =
        (CompiledBoard){.end = board->end->number, .players = players, .rules = board->rules};
    compiled->chances = rules_chances(&board->rules);
    compiled->squares = memory_allocate(compiled->end + 1, sizeof(CompiledSquare));
    for (const Square *square = board->start; square; square = square->next)
        compiled->squares[square->number] = (CompiledSquare){
            .leads_to = (square->jump ? square->jump : square)->number,
            .points = square->points,
            .again = square->again,
            .skip = square->skip,
            .hold = square->hold,
        };
    for (uint32_t square = 0; square < compiled->end; square++) {
        compiled->squares[square].open = is_open(compiled, square);
        compiled->has_skips |= compiled->squares[square].skip;
    }
    compiled->regular = is_regular(compiled);
}

void compiled_board_destroy(CompiledBoard *compiled) {
    free(compiled->squares);
    free(compiled->chances.items);
}
