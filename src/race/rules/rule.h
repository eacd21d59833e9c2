/* The rules of a race, one for each keyword of the board format. */
#ifndef RACE_RULES_RULE_H
#define RACE_RULES_RULE_H

#include <stdint.h>

/* In the order in which they are read: each may need those before it. */
typedef enum {
    RULE_NONE = -1,
    RULE_NAME,
    RULE_SQUARES,
    RULE_END,
    RULE_DICE,
    RULE_FACES,
    RULE_LOOP,
    RULE_TARGET,
    RULE_SHORT,
    RULE_BUMP,
    RULE_OVERSHOOT,
    RULE_OCCUPIED,
    RULE_FINISH,
    RULE_POINTS,
    RULE_JUMP,
    RULE_SNAKE,
    RULE_LADDER,
    RULE_REROLL,
    RULE_AGAIN,
    RULE_SKIP,
    RULE_HOLD,
    RULE_OPENING,
    RULE_MARK,
    RULE_CARD,
    RULE_SHUFFLE,
    RULE_DRAW,
    RULE_ON,
    RULE_NEED,
    RULE_STREAK,
    RULE_PIECES,
    RULE_STACK,
    RULE_SHARED,
    RULE_SAFE,
    RULE_ENTER,
    RULE_BUST,
    RULE_START,
    RULE_LABEL,
    RULE_WIDTH,
    RULE_COUNT
} Rule;

/* A bit for each rule. A board records those that it has, and an engine declares those that it
 * plays, so an engine is never given a rule that was added after it. */
typedef uint64_t RuleSet;

#define RULE_BIT(rule) ((RuleSet)1 << (rule))

/* The rules that every engine plays. */
#define TRACK_RULES                                                                               \
    (RULE_BIT(RULE_NAME) | RULE_BIT(RULE_SQUARES) | RULE_BIT(RULE_END) | RULE_BIT(RULE_DICE) |    \
     RULE_BIT(RULE_FACES) | RULE_BIT(RULE_TARGET) | RULE_BIT(RULE_SHORT) | RULE_BIT(RULE_BUMP) |  \
     RULE_BIT(RULE_OVERSHOOT) | RULE_BIT(RULE_JUMP) | RULE_BIT(RULE_SNAKE) |                      \
     RULE_BIT(RULE_LADDER) | RULE_BIT(RULE_POINTS) | RULE_BIT(RULE_START) | RULE_BIT(RULE_MARK) | \
     RULE_BIT(RULE_LABEL) | RULE_BIT(RULE_WIDTH))

/* The rules of a simple board. */
#define SIMPLE_RULES                                                                        \
    (TRACK_RULES | RULE_BIT(RULE_OCCUPIED) | RULE_BIT(RULE_REROLL) | RULE_BIT(RULE_AGAIN) | \
     RULE_BIT(RULE_SKIP) | RULE_BIT(RULE_HOLD) | RULE_BIT(RULE_OPENING) | RULE_BIT(RULE_NEED))

/* The rules that come with cards and the effects of squares. */
#define EFFECT_RULES                                                                          \
    (RULE_BIT(RULE_CARD) | RULE_BIT(RULE_SHUFFLE) | RULE_BIT(RULE_DRAW) | RULE_BIT(RULE_ON) | \
     RULE_BIT(RULE_STREAK))

#endif
