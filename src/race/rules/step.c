/* `simple` is a constant, by which the compiler makes a faster copy of the step for simple boards.
 * That copy keeps no log. */
#include "race/rules/step.h"

#include "race/rules/landing.h"
#include "race/rules/stalemate.h"

static void copy_position(const CompiledBoard *compiled, Position *copy, const Position *position) {
    memcpy(copy, position, compiled->state_size - offsetof(RaceState, before));
}

RaceState step_first_state(const CompiledBoard *compiled) {
    const RaceRules *rules = &compiled->rules;
    RaceState state = {0};
    for (unsigned seat = 0; seat < compiled->players; seat++) {
        state.now.points[seat] = rules->starts[seat].points;
        memcpy(state.now.squares + seat * rules->pieces, rules->starts[seat].squares,
               rules->pieces * sizeof(uint32_t));
    }
    state.before = state.now;
    return state;
}

static bool has_effects(const Move *move) {
    return move->debt || move->gain || move->least || move->rerolls || move->stops || move->voids;
}

/* Effects that land nothing, such as those of a card `skip`, act only if no piece can move. */
static void list_pieces(const Stepper *stepper, const RaceState *state, RaceChoices *choices) {
    const CompiledBoard *compiled = stepper->compiled;
    unsigned pieces = compiled->rules.pieces;
    const uint32_t *own = state->now.squares + state->mover * pieces;
    RaceChoice idle = {.move = {.square = MOVE_NO_SQUARE}};
    for (unsigned piece = 0; piece < pieces && own[piece] < compiled->end; piece++) {
        if (piece > 0 && own[piece] == own[piece - 1])
            continue;
        Move move = step_find_move(stepper, state->streak, own[piece], choices->throw, NULL);
        if (move.square == MOVE_NO_SQUARE) {
            if (has_effects(&move))
                idle = (RaceChoice){move, (uint8_t)piece, false};
        } else if (move.voids || !landing_is_blocked(compiled, &state->now, state->mover,
                                                     own[piece], move.square, false)) {
            choices->items[choices->count++] = (RaceChoice){move, (uint8_t)piece, false};
        }
    }
    if (choices->count == 0)
        choices->items[choices->count++] = idle;
}

void step_list_choices(const Stepper *stepper, const RaceState *state, Throw throw,
                       RaceChoices *choices) {
    const RaceRules *rules = &stepper->compiled->rules;
    choices->throw = throw;
    choices->count = 0;
    if (rules->pieces > 1) {
        list_pieces(stepper, state, choices);
        return;
    }
    Move move = step_find_move(stepper, state->streak, state->now.squares[state->mover], throw,
                               stepper->log);
    choices->items[choices->count++] = (RaceChoice){move, 0, false};
    if (rules_have(rules, RULE_BUST) && !move.voids)
        choices->items[choices->count++] = (RaceChoice){move, 0, true};
}

static ALWAYS_INLINE bool has_finished(const CompiledBoard *compiled, const RaceState *state,
                                       unsigned seat, bool simple) {
    return state->now.squares[seat * landing_pieces(compiled, simple)] == compiled->end;
}

static ALWAYS_INLINE bool may_roll(const CompiledBoard *compiled, const RaceState *state) {
    return !state->now.debts[state->mover] && !landing_is_held(compiled, &state->now, state->mover);
}

static unsigned count_finishers(const CompiledBoard *compiled, const RaceState *state) {
    unsigned count = 0;
    for (unsigned seat = 0; seat < compiled->players; seat++)
        count += has_finished(compiled, state, seat, false);
    return count;
}

static Ending end_last_round(const CompiledBoard *compiled, RaceState *state, const MoveLog *log) {
    if (count_finishers(compiled, state) > 1) {
        move_tell(log, "several have finished");
        return ENDING_DRAW;
    }
    for (state->mover = 0; !has_finished(compiled, state, state->mover, false);)
        state->mover++;
    move_tell(log, "%c wins", board_seat_letter(state->mover));
    return ENDING_WON;
}

static ALWAYS_INLINE void go_to_next_seat(const CompiledBoard *compiled, RaceState *state) {
    bool is_last = state->mover + 1 == compiled->players;
    state->rounds += is_last;
    state->mover = is_last ? 0 : state->mover + 1;
}

/* Step 1: goes on to the next seat that may roll. */
static ALWAYS_INLINE Ending pass_turn(const CompiledBoard *compiled, RaceState *state,
                                      bool is_last_round, const MoveLog *log, bool simple) {
    for (;;) {
        if (is_last_round && state->mover + 1 == compiled->players)
            return end_last_round(compiled, state, log);
        go_to_next_seat(compiled, state);
        if (may_roll(compiled, state))
            break;
        uint32_t *debt = &state->now.debts[state->mover];
        if (log)
            move_tell(log, *debt ? "%c misses a turn" : "%c is held",
                      board_seat_letter(state->mover));
        *debt -= *debt > 0;
    }
    state->streak = 0;
    if (!simple && compiled->has_voids)
        copy_position(compiled, &state->before, &state->now);
    return ENDING_NONE;
}

/* Steps 8 and 9. */
static ALWAYS_INLINE Ending end_roll(const CompiledBoard *compiled, RaceState *state,
                                     bool rolls_again, const MoveLog *log, bool simple) {
    unsigned seat = state->mover;
    bool finishes_round = !simple && compiled->rules.finishes_round;
    bool finished = has_finished(compiled, state, seat, simple);
    if (log && finished)
        move_tell(log, finishes_round ? "finishes" : "wins");
    if (finished && !finishes_round)
        return ENDING_WON;
    if (simple && compiled->regular) {
        go_to_next_seat(compiled, state);
        return ENDING_NONE;
    }
    bool is_last_round = finishes_round && count_finishers(compiled, state) > 0;
    uint32_t square = state->now.squares[seat * landing_pieces(compiled, simple)];
    if (!is_last_round && !compiled->squares[square].open &&
        stalemate_holds(compiled, &state->now, seat)) {
        move_tell(log, "nobody can move");
        return ENDING_DRAW;
    }
    if (!rolls_again || finished || !may_roll(compiled, state))
        return pass_turn(compiled, state, is_last_round, log, simple);
    if (log)
        move_tell(log, "rolls again");
    return ENDING_NONE;
}

/* Steps 5 to 7, for a move that is not void. Returns whether the player has earned another roll. */
static bool make_move(const CompiledBoard *compiled, RaceState *state, Throw throw,
                      const RaceChoice *choice, const MoveLog *log, StepResult *result) {
    const RaceRules *rules = &compiled->rules;
    const Move *move = &choice->move;
    bool earned = step_earns_reroll(rules, throw);
    bool ends_streak = earned && rules->streak && ++state->streak == rules->streak;
    bool made = landing_apply(compiled, state, choice->piece, move, log, false);
    uint64_t points = state->now.points[state->mover];
    if (made && move->square != MOVE_NO_SQUARE) {
        result->visited = move->square;
        result->to = rules->pieces > 1 ? move->square : state->now.squares[state->mover];
    }
    if (rules->loops && rules->target && points >= rules->target)
        state->now.squares[state->mover] = compiled->end;
    return !ends_streak && !(made && move->stops) &&
           (earned || choice->rolls_on || (made && move->rerolls));
}

StepResult step_apply(const Stepper *stepper, RaceState *state, const RaceChoices *choices,
                      unsigned chosen) {
    const CompiledBoard *compiled = stepper->compiled;
    const MoveLog *log = stepper->log;
    const RaceChoice *choice = &choices->items[chosen];
    const uint32_t *square =
        &state->now.squares[state->mover * compiled->rules.pieces + choice->piece];
    StepResult result = {ENDING_NONE, MOVE_NO_SQUARE, *square, *square};
    bool rolls_again = false;
    if (choice->move.voids) {
        if (log)
            move_tell(log, "the turn is void");
        copy_position(compiled, &state->now, &state->before);
        result.to = *square;
    } else {
        rolls_again = make_move(compiled, state, choices->throw, choice, log, &result);
    }
    if (rules_are_endless(&compiled->rules))
        result.visited = result.to;
    result.ending = end_roll(compiled, state, rolls_again, log, false);
    return result;
}

/* Among several pieces, the moves were listed without the log, so the chosen one is walked again.
 */
static void log_chosen_piece(const Stepper *stepper, const RaceState *state, Throw throw,
                             const RaceChoice *choice) {
    size_t index = state->mover * stepper->compiled->rules.pieces + choice->piece;
    if (choice->move.square != MOVE_NO_SQUARE || has_effects(&choice->move))
        step_find_move(stepper, state->streak, state->now.squares[index], throw, stepper->log);
    else
        move_tell(stepper->log, "no piece can move");
}

static StepResult take_any_step(const Stepper *stepper, RaceState *state, Throw throw) {
    RaceChoices choices;
    step_list_choices(stepper, state, throw, &choices);
    unsigned chosen = choices.count > 1 ? stepper->choose(stepper, state, &choices) : 0;
    if (stepper->log && stepper->compiled->rules.pieces > 1)
        log_chosen_piece(stepper, state, throw, &choices.items[chosen]);
    return step_apply(stepper, state, &choices, chosen);
}

static ALWAYS_INLINE StepResult take_simple_step(const CompiledBoard *compiled, RaceState *state,
                                                 Throw throw) {
    const uint32_t *square = &state->now.squares[state->mover];
    StepResult result = {.from = *square};
    Move move = {.square = compiled_board_landing(compiled, *square, throw)};
    bool made = landing_apply(compiled, state, 0, &move, NULL, true);
    result.visited = made ? move.square : MOVE_NO_SQUARE;
    result.to = *square;
    result.ending =
        end_roll(compiled, state, step_earns_reroll(&compiled->rules, throw), NULL, true);
    return result;
}

StepResult step_take(const Stepper *stepper, RaceState *state, Throw throw) {
    return stepper->compiled->simple && !stepper->log
               ? take_simple_step(stepper->compiled, state, throw)
               : take_any_step(stepper, state, throw);
}
