/* What may differ from one swamp to the next. */
#ifndef SWAMP_RULES_RULES_H
#define SWAMP_RULES_RULES_H

#include "swamp/rules/bestiary.h"
#include "swamp/rules/turn_random.h"

enum {
    RULES_DEFAULT_SIZE = 4,
    RULES_LEAST_SIZE = 2,
    RULES_MOST_SIZE = 4096,
    RULES_MOST_LETHAL = 1000000,
    CHANCE_LARGEST_DENOMINATOR = 1000000
};

#define CHANCE_FORM "a chance from 0 to 1 such as 1/3, 0.25 or 25%, no finer than a millionth"

/* In lowest terms, so that equal chances give equal games. */
typedef struct {
    uint32_t numerator, denominator;
} Chance;

/* When the fight comes: at the end of the turn, or straight after Hek's step. */
typedef enum { FIGHT_TURN, FIGHT_STEP } Fight;

typedef struct {
    uint32_t size;
    Chance spawn;
    uint32_t lethal;
    Fight fight;
    const Bestiary *bestiary;
} SwampRules;

/* By Fight, and then NULL. */
extern const char *const rules_fight_names[];

SwampRules swamp_rules_default(void);

/* The lines from `size` to `fight`, as a state has them. */
void swamp_rules_write(const SwampRules *rules, Buffer *out);

bool chance_read(Span text, Chance *chance);

static inline bool chance_occurs(Chance chance, RandomFraction fraction) {
    return turn_random_choose(&fraction, chance.denominator) < chance.numerator;
}

#endif
