/* What one player can reach, found by a breadth-first search over squares and points in which the
 * others are wherever suits the player. So it may find too much, and never too little. */
#ifndef RACE_RULES_REACHABILITY_H
#define RACE_RULES_REACHABILITY_H

#include "race/rules/compiled_board.h"

typedef struct {
    bool may_win;         /* false only if that is certain; then the rest says why */
    uint32_t furthest;    /* square */
    uint32_t most_points; /* on reaching End */
} Reachability;

Reachability reachability_of(const Board *board, unsigned players);

/* For each number of points up to the target, in how many ways a player can stand with it. The
 * caller frees the result. */
uint32_t *reachability_states_by_points(const CompiledBoard *compiled);

#endif
