/* What a move does to the position: steps 5 to 7 of a move in racesim-board(5).
 *
 * These functions are the inner loop of the step, so they are inlined. Each
 * takes `one_piece`, a constant that is true only for a board that is compiled as such. The
 * compiler then drops the rules that it cannot have. */
#ifndef RACE_RULES_LANDING_H
#define RACE_RULES_LANDING_H

#include "race/rules/compiled_board.h"

#include <inttypes.h>

static ALWAYS_INLINE unsigned landing_pieces(const CompiledBoard *compiled, bool one_piece) {
    return one_piece ? 1 : compiled->rules.pieces;
}

static ALWAYS_INLINE uint32_t landing_same_square(const CompiledBoard *compiled, unsigned seat,
                                                  uint32_t square, unsigned other, bool one_piece) {
    if (one_piece)
        return square < compiled->end ? square : MOVE_NO_SQUARE;
    return compiled_board_same_square(compiled, seat, square, other);
}

/* Puts a piece on a square, and keeps its owner's pieces in order. */
static ALWAYS_INLINE void landing_place(uint32_t *own, unsigned pieces, unsigned piece,
                                        uint32_t square) {
    for (; piece + 1 < pieces && own[piece + 1] < square; piece++)
        own[piece] = own[piece + 1];
    for (; piece > 0 && own[piece - 1] > square; piece--)
        own[piece] = own[piece - 1];
    own[piece] = square;
}

static ALWAYS_INLINE bool landing_has_other(const CompiledBoard *compiled, const Position *position,
                                            unsigned seat, uint32_t square, bool one_piece) {
    unsigned pieces = landing_pieces(compiled, one_piece);
    bool found = false;
    for (unsigned other = 0; other < compiled->players; other++) {
        uint32_t same = landing_same_square(compiled, seat, square, other, one_piece);
        for (unsigned piece = 0; piece < pieces; piece++)
            found |= (other != seat) & (position->squares[other * pieces + piece] == same);
    }
    return found;
}

/* Whether a move from one square to another is taken back, or cannot be made. */
static ALWAYS_INLINE bool landing_is_blocked(const CompiledBoard *compiled,
                                             const Position *position, unsigned seat, uint32_t from,
                                             uint32_t to, bool one_piece) {
    const RaceRules *rules = &compiled->rules;
    bool is_single = !one_piece && !rules->stacks && to != 0 && to != compiled->end;
    for (unsigned piece = 0; is_single && to != from && piece < rules->pieces; piece++)
        if (position->squares[seat * rules->pieces + piece] == to)
            return true;
    return ((rules->occupied_returns && !compiled->squares[to].hold) ||
            (is_single && compiled->squares[to].safe)) &&
           landing_has_other(compiled, position, seat, to, one_piece);
}

/* `hold` goes only with one piece each. */
static ALWAYS_INLINE bool landing_is_held(const CompiledBoard *compiled, const Position *position,
                                          unsigned seat) {
    uint32_t square = position->squares[seat];
    return compiled->squares[square].hold &&
           !landing_has_other(compiled, position, seat, square, true);
}

/* Where a piece that lands on the square comes to rest. */
static ALWAYS_INLINE uint32_t landing_resting_place(const CompiledBoard *compiled, uint64_t points,
                                                    uint32_t landed) {
    return landed == compiled->end && points < compiled->rules.target ? 0 : landed;
}

/* Bumps, or swaps with, the other seats' pieces on the square that the mover comes to. */
static ALWAYS_INLINE void landing_displace(const CompiledBoard *compiled, RaceState *state,
                                           uint32_t from, uint32_t to, const MoveLog *log,
                                           bool one_piece) {
    const RaceRules *rules = &compiled->rules;
    unsigned pieces = landing_pieces(compiled, one_piece);
    bool swaps = rules->occupied_swaps;
    if (swaps ? to == 0 : !rules->bump || (!one_piece && compiled->squares[to].safe))
        return;
    for (unsigned other = 0; other < compiled->players; other++) {
        uint32_t same = landing_same_square(compiled, state->mover, to, other, one_piece);
        uint32_t behind = swaps ? from : same > rules->bump ? same - rules->bump : 0;
        uint32_t *own = state->now.squares + other * pieces;
        if (one_piece) /* without a branch; the mover's own piece is placed afterwards */
            *own -= (*own == same) * (same - behind);
        for (unsigned piece = 0; !one_piece && other != state->mover && piece < pieces; piece++) {
            if (own[piece] != same || same == behind || same == 0)
                continue;
            landing_place(own, pieces, piece, behind);
            if (log)
                move_tell(log, "%s %c to %" PRIu32, swaps ? "swaps" : "bumps",
                          board_seat_letter(other), behind);
        }
    }
}

/* For a move that is not void. False if it is taken back, and then nothing has changed. */
static ALWAYS_INLINE bool landing_apply(const CompiledBoard *compiled, RaceState *state,
                                        unsigned piece, const Move *move, const MoveLog *log,
                                        bool one_piece) {
    unsigned seat = state->mover, pieces = landing_pieces(compiled, one_piece);
    Position *position = &state->now;
    uint32_t *own = position->squares + seat * pieces, debt = move->debt;
    uint64_t points = move_points_after(move, position->points[seat]);
    if (move->square != MOVE_NO_SQUARE) {
        uint32_t to = landing_resting_place(compiled, points, move->square);
        if (landing_is_blocked(compiled, position, seat, own[piece], to, one_piece)) {
            if (log)
                move_tell(log, "taken back from %" PRIu32, to);
            return false;
        }
        if (log && to != move->square)
            move_tell(log, "reaches End short of points");
        landing_displace(compiled, state, own[piece], to, log, one_piece);
        landing_place(own, pieces, piece, to);
        points = compiled->rules.short_resets && to != move->square ? 0 : points;
        points += compiled->squares[to].points;
        debt += compiled->squares[to].skip;
    }
    position->points[seat] = points;
    if (debt)
        position->debts[seat] += debt;
    return true;
}

#endif
