/* A StepKind is a constant by which the compiler makes a faster copy of the step for boards with
 * fewer rules. Only STEP_ANY keeps a log. */
#include "race/rules/step.h"

#include "race/rules/landing.h"
#include "race/rules/stalemate.h"

typedef enum { STEP_ANY, STEP_ONE_PIECE, STEP_SIMPLE } StepKind;

static ALWAYS_INLINE void copy_position(const CompiledBoard *compiled, Position *copy,
                                        const Position *position, StepKind kind) {
    if (kind == STEP_ANY) {
        memcpy(copy, position, compiled->state_size - offsetof(RaceState, before));
        return;
    }
    /* Wider loads would stall on the stores of the move just made. */
    for (unsigned seat = 0; seat < compiled->players; seat++) {
        copy->points[seat] = position->points[seat];
        copy->debts[seat] = position->debts[seat];
        copy->squares[seat] = position->squares[seat];
    }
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
                                       unsigned seat, StepKind kind) {
    return state->now.squares[seat * landing_pieces(compiled, kind != STEP_ANY)] == compiled->end;
}

static ALWAYS_INLINE bool may_roll(const CompiledBoard *compiled, const RaceState *state) {
    return !state->now.debts[state->mover] && !landing_is_held(compiled, &state->now, state->mover);
}

static unsigned count_finishers(const CompiledBoard *compiled, const RaceState *state) {
    unsigned count = 0;
    for (unsigned seat = 0; seat < compiled->players; seat++)
        count += has_finished(compiled, state, seat, STEP_ANY);
    return count;
}

static Ending end_last_round(const CompiledBoard *compiled, RaceState *state, const MoveLog *log) {
    if (count_finishers(compiled, state) > 1) {
        move_tell(log, "several have finished");
        return ENDING_DRAW;
    }
    for (state->mover = 0; !has_finished(compiled, state, state->mover, STEP_ANY);)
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
                                      bool is_last_round, const MoveLog *log, StepKind kind) {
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
    if (kind != STEP_SIMPLE && compiled->has_voids)
        copy_position(compiled, &state->before, &state->now, kind);
    return ENDING_NONE;
}

/* Steps 8 and 9. */
static ALWAYS_INLINE Ending end_roll(const CompiledBoard *compiled, RaceState *state,
                                     bool rolls_again, const MoveLog *log, StepKind kind) {
    unsigned seat = state->mover;
    bool finishes_round = kind != STEP_SIMPLE && compiled->rules.finishes_round;
    bool finished = has_finished(compiled, state, seat, kind);
    if (log && finished)
        move_tell(log, finishes_round ? "finishes" : "wins");
    if (finished && !finishes_round)
        return ENDING_WON;
    if (kind == STEP_SIMPLE && compiled->regular) {
        go_to_next_seat(compiled, state);
        return ENDING_NONE;
    }
    bool is_last_round = finishes_round && count_finishers(compiled, state) > 0;
    uint32_t square = state->now.squares[seat * landing_pieces(compiled, kind != STEP_ANY)];
    if (!is_last_round && !compiled->squares[square].open &&
        stalemate_holds(compiled, &state->now, seat)) {
        move_tell(log, "nobody can move");
        return ENDING_DRAW;
    }
    if (!rolls_again || finished || !may_roll(compiled, state))
        return pass_turn(compiled, state, is_last_round, log, kind);
    if (log)
        move_tell(log, "rolls again");
    return ENDING_NONE;
}

/* Steps 5 to 7, for a move that is not void. Returns whether the player has earned another roll.
 * Unless `stop_at` is 0, the player chooses to roll on until the turn has gained that many squares.
 */
static ALWAYS_INLINE bool make_move(const CompiledBoard *compiled, RaceState *state, Throw throw,
                                    const RaceChoice *choice, uint32_t stop_at, const MoveLog *log,
                                    StepResult *result, StepKind kind) {
    const RaceRules *rules = &compiled->rules;
    const Move *move = &choice->move;
    bool earned = step_earns_reroll(rules, throw);
    bool ends_streak = earned && rules->streak && ++state->streak == rules->streak;
    bool made = landing_apply(compiled, state, choice->piece, move, log, kind != STEP_ANY);
    uint64_t points = state->now.points[state->mover];
    if (made && move->square != MOVE_NO_SQUARE) {
        result->visited = move->square;
        result->to = rules->pieces > 1 ? move->square : state->now.squares[state->mover];
    }
    if (rules->loops && rules->target && points >= rules->target)
        state->now.squares[state->mover] = compiled->end;
    bool rolls_on =
        stop_at ? step_turn_gain(compiled, state, result->to) < stop_at : choice->rolls_on;
    return !ends_streak && !(made && move->stops) &&
           (earned || rolls_on || (made && move->rerolls));
}

static ALWAYS_INLINE StepResult apply_choice(const CompiledBoard *compiled, RaceState *state,
                                             Throw throw, const RaceChoice *choice,
                                             uint32_t stop_at, const MoveLog *log, StepKind kind) {
    unsigned pieces = landing_pieces(compiled, kind != STEP_ANY);
    const uint32_t *square = &state->now.squares[state->mover * pieces + choice->piece];
    StepResult result = {ENDING_NONE, MOVE_NO_SQUARE, *square, *square};
    bool rolls_again = false;
    if (choice->move.voids) {
        if (log)
            move_tell(log, "the turn is void");
        copy_position(compiled, &state->now, &state->before, kind);
        result.to = *square;
    } else {
        rolls_again = make_move(compiled, state, throw, choice, stop_at, log, &result, kind);
    }
    if (rules_are_endless(&compiled->rules))
        result.visited = result.to;
    result.ending = end_roll(compiled, state, rolls_again, log, kind);
    return result;
}

StepResult step_apply(const Stepper *stepper, RaceState *state, const RaceChoices *choices,
                      unsigned chosen) {
    return apply_choice(stepper->compiled, state, choices->throw, &choices->items[chosen], 0,
                        stepper->log, STEP_ANY);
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
        end_roll(compiled, state, step_earns_reroll(&compiled->rules, throw), NULL, STEP_SIMPLE);
    return result;
}

static ALWAYS_INLINE StepResult take_one_piece_step(const Stepper *stepper, RaceState *state,
                                                    Throw throw) {
    uint32_t from = state->now.squares[state->mover];
    RaceChoice choice = {.move = step_find_move(stepper, state->streak, from, throw, NULL)};
    return apply_choice(stepper->compiled, state, throw, &choice, stepper->stop_at[state->mover],
                        NULL, STEP_ONE_PIECE);
}

static bool is_simple(const Stepper *stepper) {
    return stepper->compiled->simple && !stepper->log;
}

StepResult step_take(const Stepper *stepper, RaceState *state, Throw throw) {
    return is_simple(stepper) ? take_simple_step(stepper->compiled, state, throw)
                              : take_any_step(stepper, state, throw);
}

static ALWAYS_INLINE RaceResult play_game(const Stepper *stepper, RaceState *restrict state,
                                          Dealer *dealer, uint32_t max_moves,
                                          uint64_t *restrict visits, StepKind kind) {
    const CompiledBoard *restrict compiled = stepper->compiled;
    uint32_t moves[BOARD_MOST_PLAYERS] = {0};
    while (moves[state->mover]++ < max_moves) {
        Throw throw = dealer_roll(dealer);
        StepResult step = kind == STEP_SIMPLE      ? take_simple_step(compiled, state, throw)
                          : kind == STEP_ONE_PIECE ? take_one_piece_step(stepper, state, throw)
                                                   : take_any_step(stepper, state, throw);
        if (visits && step.visited != MOVE_NO_SQUARE)
            visits[step.visited]++;
        if (step.ending != ENDING_NONE)
            return (RaceResult){
                step.ending, state->mover, {moves[state->mover], state->rounds + 1}};
    }
    return (RaceResult){.ending = ENDING_UNFINISHED};
}

static bool asks_chooser(const Stepper *stepper) {
    bool asks = false;
    for (unsigned seat = 0; seat < stepper->compiled->players; seat++)
        asks |= !stepper->stop_at[seat];
    return asks && rules_have_choices(&stepper->compiled->rules);
}

RaceResult step_play_game(const Stepper *stepper, RaceState *state, Dealer *dealer,
                          uint32_t max_moves, uint64_t *visits) {
    if (is_simple(stepper))
        return play_game(stepper, state, dealer, max_moves, visits, STEP_SIMPLE);
    if (stepper->compiled->one_piece && !stepper->log && !asks_chooser(stepper))
        return play_game(stepper, state, dealer, max_moves, visits, STEP_ONE_PIECE);
    return play_game(stepper, state, dealer, max_moves, visits, STEP_ANY);
}
