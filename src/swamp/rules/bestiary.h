/* A bestiary is the list of the kinds of enemy in a swamp. Kinds differ only in name, glyph and how
 * often they enter. */
#ifndef SWAMP_RULES_BESTIARY_H
#define SWAMP_RULES_BESTIARY_H

#include "base/span.h"

#include <stdint.h>

#define HEK_NAME "Hek"
#define HEK_GLYPH "H"
#define EMPTY_GLYPH "."

enum {
    BESTIARY_MOST_KINDS = 256,
    KIND_LONGEST_NAME = 64,  /* in bytes */
    KIND_LONGEST_GLYPH = 16, /* in bytes */
    KIND_WIDEST_GLYPH = 2,   /* in terminal columns */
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

/* The built-in snake, parrot and donkey. This is the Singleton pattern: there is one instance,
 * which never changes, so swamps on any thread can share it. */
const Bestiary *bestiary_builtin(void);

/* The index of the kind with this name, ignoring case, or -1. */
int bestiary_find(const Bestiary *bestiary, Span name);

/* Maps a number below `total_frequency` to the index of a kind. Each kind gets as many numbers as
 * its frequency, so a uniform number picks kinds in the right proportions. */
uint32_t bestiary_pick(const Bestiary *bestiary, uint32_t number);

bool bestiary_equals(const Bestiary *first, const Bestiary *second);

#endif
