/* The throws and cards that --rolls lists, which take the place of chance. */
#ifndef CMD_RACESIM_ROLLS_H
#define CMD_RACESIM_ROLLS_H

#include "base/status.h"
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

/* Reports the fault, if there is one. */
Status rolls_status(const RollList *rolls);

/* As rolls_take reads it. */
void rolls_write(const Board *board, Throw throw, Buffer *out);

#endif
