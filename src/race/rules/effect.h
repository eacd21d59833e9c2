/* What cards, squares and streaks do, in one small vocabulary. */
#ifndef RACE_RULES_EFFECT_H
#define RACE_RULES_EFFECT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { ACTION_MOST_EFFECTS = 16 };

typedef enum {
    EFFECT_FORWARD,
    EFFECT_BACK,
    EFFECT_GOTO,
    EFFECT_NEXT,
    EFFECT_SCORE,
    EFFECT_SKIP,
    EFFECT_REROLL,
    EFFECT_STOP,
    EFFECT_VOID,
    EFFECT_DRAW,
    EFFECT_NOTHING,
    EFFECT_COUNT
} EffectKind;

typedef struct {
    EffectKind kind;
    int32_t value; /* a number, a square, or the index of a mark or deck */
} Effect;

/* The effects of one `card`, `on` or `streak` line. */
typedef struct {
    Effect effects[ACTION_MOST_EFFECTS];
    uint32_t count;
    uint32_t copies;     /* of a card */
    char *line;          /* as the table of rules shows it */
    size_t effects_from; /* where in the line the effects begin */
} Action;

typedef struct {
    uint32_t *cards; /* the action of each `card` line */
    size_t count, capacity;
    uint32_t size; /* with the copies */
    bool dealt;
} Deck;

#endif
