/* How each seat makes its choices. */
#ifndef RACE_STRATEGIES_STRATEGY_H
#define RACE_STRATEGIES_STRATEGY_H

#include "race/rules/step.h"
#include "text/choices.h"

typedef enum {
    STRATEGY_GREEDY,
    STRATEGY_BEST,
    STRATEGY_RANDOM,
    STRATEGY_FRONT,
    STRATEGY_REAR,
    STRATEGY_HOLD,
    STRATEGY_COUNT
} StrategyKind;

typedef struct {
    StrategyKind kind;
    uint32_t squares; /* of `hold:N` */
} Strategy;

typedef struct BestPlay BestPlay;

/* Zeroed, every seat is greedy. */
typedef struct {
    Strategy seats[BOARD_MOST_PLAYERS];
    const BestPlay *best; /* the solved game, if some seat plays by it */
} Strategies;

/* By StrategyKind. */
ChoiceList strategy_names;

/* Reads a list such as "hold:20,random". False, with the reason in `fault`, if it is wrong. */
bool strategies_read(Strategies *strategies, Span text, Buffer *fault);

/* Writes the shortest list that gives the same strategies. */
void strategies_write(const Strategies *strategies, Buffer *out);

/* How many of the first seats have this strategy. */
unsigned strategies_count(const Strategies *strategies, unsigned players, StrategyKind kind);

/* NULL, or why they do not fit the game. */
const char *strategies_misfit(const Strategies *strategies, const RaceRules *rules,
                              unsigned players);

/* A stepper that chooses by the strategies. */
Stepper strategies_stepper(const Strategies *strategies, const CompiledBoard *compiled,
                           ChanceSource *chance, const MoveLog *log);

/* The squares that the mover will have gained in this turn, after the first of the choices. */
int64_t strategy_turn_gain(const Stepper *stepper, const RaceState *state,
                           const RaceChoices *choices);

/* Under `bust`, stores the gain in one turn at which each seat stops. False if some seat's strategy
 * does not go by that. */
bool strategies_stopping_gains(const Strategies *strategies, const CompiledBoard *compiled,
                               uint32_t *gains);

/* Parts of what greedy takes a move to be worth, in squares: what it gains with no other piece on
 * the board, and what a piece loses if it is landed on. */
double strategy_worth_alone(const CompiledBoard *compiled, uint32_t from, const Move *move);
uint32_t strategy_loss_if_bumped(const CompiledBoard *compiled, uint32_t square);

Chooser strategy_greedy;

#endif
