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
    RULE_TARGET,
    RULE_SHORT,
    RULE_BUMP,
    RULE_OVERSHOOT,
    RULE_OCCUPIED,
    RULE_JUMP,
    RULE_REROLL,
    RULE_AGAIN,
    RULE_SKIP,
    RULE_HOLD,
    RULE_OPENING,
    RULE_COUNT
} Rule;

/* A bit for each rule. A board records those that it has, and an engine declares those that it
 * plays, so an engine is never given a rule that was added after it. */
typedef uint64_t RuleSet;

#define RULE_BIT(rule) ((RuleSet)1 << (rule))

#endif
