/* The step from one state to the next: a roll, the choices that it leaves, and what follows from
 * one of them. The solvers and the list engine play by it, and so does the scalar engine on any
 * board that has no loop of its own in engines/. */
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

    /* Under `bust`, a seat's strategy may be given here too, as the gain in one turn at which it
     * stops. step_play_game is faster if all are. */
    uint32_t stop_at[BOARD_MOST_PLAYERS];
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

/* The squares that the mover's one piece has gained in this turn, if it now stands on `square`. */
static inline int64_t step_turn_gain(const CompiledBoard *compiled, const RaceState *state,
                                     uint32_t square) {
    int64_t gain = (int64_t)square - state->before.squares[state->mover];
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

/* Plays a game from `state` to its end. The dealer must be the stepper's source of chance. Unless
 * `visits` is NULL, each visit is counted in it. */
RaceResult step_play_game(const Stepper *stepper, RaceState *state, Dealer *dealer,
                          uint32_t max_moves, uint64_t *visits);

#endif
