/* What one player can reach, found by a breadth-first search over squares and points. It assumes
 * that the other players bump, swap or release this one whenever that helps. So it may call a state
 * reachable that is not, but never misses one. */
#ifndef RACE_RULES_REACHABILITY_H
#define RACE_RULES_REACHABILITY_H

#include "race/rules/compiled_board.h"

typedef struct {
    bool may_win;         /* false only if that is certain; then the rest says why */
    uint32_t furthest;    /* square */
    uint32_t most_points; /* on reaching End or, on a loop, at any time */
} Reachability;

Reachability reachability_of(const Board *board, unsigned players);

/* For each number of points up to the target, how many states a player with one piece can be in
 * with that total. The caller frees the result. */
double *reachability_states_by_points(const CompiledBoard *compiled);

#endif
