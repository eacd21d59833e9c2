/* The step from one state to the next: a roll, the choices that it leaves, and what follows from
 * one of them. The solvers and the list engine play by it, and so does the scalar engine for any
 * move that its own loops do not play. */
#ifndef RACE_RULES_STEP_H
#define RACE_RULES_STEP_H

#include "race/rules/compiled_board.h"

typedef struct {
    Move move;
    uint8_t piece;
    bool rolls_on; /* under `bust`, the player would roll again */
} RaceChoice;

/* There is at least one, though it may move nothing. The hindmost piece comes first, and stopping
 * comes before rolling on. */
typedef struct {
    Throw throw;
    unsigned count;
    RaceChoice items[BOARD_MOST_PIECES];
} RaceChoices;

typedef struct Stepper Stepper;

/* Gives the index of one of two or more choices. */
typedef unsigned Chooser(const Stepper *stepper, const RaceState *state,
                         const RaceChoices *choices);

/* All that a step needs besides the state and the roll. */
struct Stepper {
    const CompiledBoard *compiled;
    ChanceSource *chance;
    Chooser *choose;        /* may be NULL if the game has no choices */
    const void *strategies; /* for the chooser */
    const MoveLog *log;     /* may be NULL */
};

typedef struct {
    Ending ending;
    uint32_t visited;  /* the square that the move counts as a visit to, or MOVE_NO_SQUARE */
    uint32_t from, to; /* of the piece that was chosen */
} StepResult;

RaceState step_first_state(const CompiledBoard *compiled);

static ALWAYS_INLINE bool step_earns_reroll(const RaceRules *rules, Throw throw) {
    return rules_have(rules, RULE_REROLL) && roll_set_has(&rules->rerolls, throw);
}

/* Steps 2 to 4, after `streak` throws of this turn have counted towards a streak. */
static ALWAYS_INLINE Move step_find_move(const Stepper *stepper, uint32_t streak, uint32_t from,
                                         Throw throw, const MoveLog *log) {
    const CompiledBoard *compiled = stepper->compiled;
    const RaceRules *rules = &compiled->rules;
    if (rules_have(rules, RULE_BUST) && roll_set_has(&rules->busts, throw))
        return (Move){.square = MOVE_NO_SQUARE, .voids = true};
    if (streak + 1 == rules->streak && step_earns_reroll(rules, throw))
        return move_by_streak(
            &(Walker){compiled->board, compiled->follows_links, stepper->chance, log}, from);
    return compiled_board_move(compiled, from, throw, stepper->chance, log);
}

/* The squares that the seat's one piece has gained in its turn, if it now stands on `square`. */
static inline int64_t step_turn_gain(const CompiledBoard *compiled, const RaceState *state,
                                     unsigned seat, uint32_t square) {
    int64_t gain = (int64_t)square - state->before.squares[seat];
    return gain < 0 && compiled->rules.loops ? gain + compiled->end : gain;
}

/* Any cards that the move needs are drawn here. */
void step_list_choices(const Stepper *stepper, const RaceState *state, Throw throw,
                       RaceChoices *choices);

StepResult step_apply(const Stepper *stepper, RaceState *state, const RaceChoices *choices,
                      unsigned chosen);

/* Lists the choices, asks the chooser and applies its answer. */
StepResult step_take(const Stepper *stepper, RaceState *state, Throw throw);

typedef struct {
    Ending ending;
    unsigned winner;
    uint64_t lengths[2]; /* the winner's, by LengthUnit */
} RaceResult;

#endif
