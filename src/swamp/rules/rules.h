/* The settings that may differ from one swamp to the next. Their names, defaults and limits are in
 * format/rule_table.c. */
#ifndef SWAMP_RULES_RULES_H
#define SWAMP_RULES_RULES_H

#include "swamp/rules/bestiary.h"
#include "swamp/rules/turn_random.h"

/* A probability. It is kept in lowest terms, so that 1/2 and 2/4 give the same games. */
typedef struct {
    uint32_t numerator, denominator;
} Chance;

/* The fight comes either at the end of the turn, or straight after Hek's step. */
enum { FIGHT_TURN, FIGHT_STEP };

typedef struct {
    uint32_t size;   /* the length of a side */
    Chance spawn;    /* that an enemy enters in a turn */
    uint32_t lethal; /* the total strength on Hek's square that kills him */
    uint32_t fight;  /* FIGHT_TURN or FIGHT_STEP */
    const Bestiary *bestiary;
} SwampRules;

static inline bool chance_occurs(Chance chance, RandomFraction fraction) {
    return turn_random_choose(&fraction, chance.denominator) < chance.numerator;
}

#endif
