/* The throws and cards that --rolls lists, which take the place of chance. */
#ifndef RACE_FORMAT_ROLLS_H
#define RACE_FORMAT_ROLLS_H

#include "race/rules/step.h"

typedef struct {
    ChanceSource source; /* takes the cards that squares draw from the list too */
    const Board *board;
    Span unread, last; /* the item last taken */
    size_t taken;
    const char *fault; /* with that item, or NULL */
    Random picks;
    uint64_t ways[DICE_LARGEST_THROW + 1];
} RollList;

void rolls_init(RollList *rolls, const Board *board, const char *text);

bool rolls_are_left(const RollList *rolls);

/* The mover's next roll. False after the last, or after a fault. */
bool rolls_take(RollList *rolls, const RaceState *state, Throw *throw);

/* For a list that has a fault. */
void rolls_describe_fault(const RollList *rolls, Buffer *out);

/* As rolls_take reads it. */
void rolls_write(const Board *board, Throw throw, Buffer *out);

#endif
