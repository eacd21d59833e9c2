/* The kinds of enemy, and how often each enters. Kinds differ in nothing else. */
#ifndef SWAMP_RULES_BESTIARY_H
#define SWAMP_RULES_BESTIARY_H

#include "base/span.h"

#include <stdint.h>

#define HEK_NAME "Hek"
#define HEK_GLYPH "H"
#define EMPTY_GLYPH "."

enum {
    BESTIARY_MOST_KINDS = 256,
    KIND_LONGEST_NAME = 64, /* in bytes, as is the glyph */
    KIND_LONGEST_GLYPH = 16,
    KIND_WIDEST_GLYPH = 2, /* in columns */
    KIND_HIGHEST_FREQUENCY = 1000000
};

typedef struct {
    char name[KIND_LONGEST_NAME + 1], glyph[KIND_LONGEST_GLYPH + 1];
    uint32_t frequency;
} EnemyKind;

/* Zeroed, it is empty. */
typedef struct {
    uint32_t count, total_frequency;
    EnemyKind kinds[BESTIARY_MOST_KINDS];
} Bestiary;

/* The Singleton: snake, parrot and donkey. There is one, it never changes, and every swamp without
 * kinds of its own points to it, from any thread. */
const Bestiary *bestiary_builtin(void);

/* The number of the kind with that name in any case, or -1. */
int bestiary_find(const Bestiary *bestiary, Span name);

/* The kind that holds a ticket below `total_frequency`; each holds as many as its frequency. */
uint32_t bestiary_pick(const Bestiary *bestiary, uint32_t number);

bool bestiary_equals(const Bestiary *first, const Bestiary *second);

#endif
