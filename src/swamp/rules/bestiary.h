/* A bestiary is the list of the kinds of enemy in a swamp. A kind has a name, a glyph, a frequency
 * and two traits: its strength and its steps. */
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
    KIND_HIGHEST_FREQUENCY = 1000000,
    KIND_HIGHEST_STRENGTH = 1000000,
    KIND_MOST_STEPS = 100
};

typedef struct {
    char name[KIND_LONGEST_NAME + 1], glyph[KIND_LONGEST_GLYPH + 1];
    uint32_t frequency;
    uint32_t strength; /* how many enemies it counts as in a fight */
    uint32_t steps;    /* how many steps it takes in a turn */
} EnemyKind;

/* Zeroed, it is empty. */
typedef struct {
    uint32_t count, total_frequency;
    bool has_traits; /* enemy_kind_has_traits holds for some kind */
    EnemyKind kinds[BESTIARY_MOST_KINDS];
} Bestiary;

/* Whether its strength or its steps differ from 1. Only then does a kind affect the game. */
static inline bool enemy_kind_has_traits(const EnemyKind *kind) {
    return kind->strength != 1 || kind->steps != 1;
}

/* The built-in snake, parrot and donkey. This is the Singleton pattern: there is one instance,
 * which never changes, so swamps on any thread can share it. */
const Bestiary *bestiary_builtin(void);

/* Empties a bestiary without the cost of zeroing its array. */
void bestiary_clear(Bestiary *bestiary);

/* The bestiary must have fewer than BESTIARY_MOST_KINDS kinds. */
void bestiary_add(Bestiary *bestiary, const EnemyKind *kind);

/* The index of the kind with this glyph, or -1. */
int bestiary_find_glyph(const Bestiary *bestiary, Span glyph);

/* The index of the kind with this name, ignoring case, or -1. */
int bestiary_find(const Bestiary *bestiary, Span name);

/* Maps a number below `total_frequency` to the index of a kind. Each kind gets as many numbers as
 * its frequency, so a uniform number picks kinds in the right proportions. */
uint32_t bestiary_pick(const Bestiary *bestiary, uint32_t number);

/* Whether `whole` has the kinds of `start` in order, and after them only kinds that never enter. */
bool bestiary_extends(const Bestiary *whole, const Bestiary *start);

#endif
