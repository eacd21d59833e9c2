#include "race/rules/stalemate.h"

#include "race/rules/landing.h"

typedef struct {
    const CompiledBoard *compiled;
    const Position *position;
    unsigned seat;
    uint32_t from;
} Piece;

static bool would_bump_in_place(const Piece *piece) {
    const CompiledBoard *compiled = piece->compiled;
    return compiled->rules.bump && !compiled->rules.occupied_swaps && piece->from > 0 &&
           !compiled->squares[piece->from].safe &&
           landing_has_other(compiled, piece->position, piece->seat, piece->from, false);
}

static bool changes_position(const Piece *piece, const Move *move) {
    const CompiledBoard *compiled = piece->compiled;
    uint64_t before = piece->position->points[piece->seat];
    uint64_t points = move_points_after(move, before);
    if (move->voids || move->square == MOVE_NO_SQUARE)
        return !move->voids && points != before;
    uint32_t to = landing_resting_place(compiled, points, move->square);
    if (landing_is_blocked(compiled, piece->position, piece->seat, piece->from, to, false))
        return false;
    return to != piece->from || points != before || would_bump_in_place(piece) ||
           (compiled->rules.loops && compiled->squares[to].points);
}

static bool can_move_by(const Piece *piece, Throw throw, bool is_streak) {
    const CompiledBoard *compiled = piece->compiled;
    Branches branches;
    branches_begin(&branches, compiled->board);
    do {
        Walker walker = {compiled->board, false, &branches.source, NULL};
        Move move = is_streak
                        ? move_by_streak(&walker, piece->from)
                        : compiled_board_move(compiled, piece->from, throw, &branches.source, NULL);
        if (changes_position(piece, &move))
            return true;
    } while (branches.draws && branches_next(&branches));
    return branches.cut_short;
}

static bool can_move(const Piece *piece) {
    const CompiledBoard *compiled = piece->compiled;
    const RaceRules *rules = &compiled->rules;
    if (compiled->squares[piece->from].open)
        return true;
    if (piece->from == compiled->end || landing_is_held(compiled, piece->position, piece->seat))
        return false;
    for (size_t at = 0; at < compiled->chances.count; at++) {
        Throw throw = compiled->chances.items[at].throw;
        bool is_replaced =
            !rules->roll_deck && (roll_set_has(&rules->busts, throw) ||
                                  (rules->streak == 1 && roll_set_has(&rules->rerolls, throw)));
        if (!is_replaced && can_move_by(piece, throw, false))
            return true;
    }
    return rules->streak && can_move_by(piece, (Throw){0}, true);
}

bool stalemate_holds(const CompiledBoard *compiled, const Position *position, unsigned first) {
    unsigned pieces = compiled->rules.pieces, seat = first;
    do {
        for (unsigned piece = pieces; piece-- > 0;)
            if (can_move(
                    &(Piece){compiled, position, seat, position->squares[seat * pieces + piece]}))
                return false;
        seat = seat + 1 == compiled->players ? 0 : seat + 1;
    } while (seat != first);
    return true;
}
