/* One step of interval iteration for two players, on a graph of states.
 *
 * Each node has two values: a lower bound on the mover's chance to win, and one on the other
 * player's. One minus the second is the upper bound on the first. Both start at 0 and only rise.
 *
 * A state has an edge for each choice after each outcome. An edge is the place in the values of the
 * chooser's own chance at the next node, so the place beside it has the opponent's. */
#ifndef RACE_BEST_BACKUP_H
#define RACE_BEST_BACKUP_H

#include "base/compiler.h"

#include <float.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The first nodes: the mover has won, and a draw, about which nothing is claimed. The first is 0,
 * so that an edge to it can be turned into any other by adding. */
enum { BACKUP_WON, BACKUP_DRAW, BACKUP_ENDINGS };

/* Added to the edge of an outcome's last choice. */
#define BACKUP_LAST UINT32_C(0x80000000)

static inline uint32_t backup_edge(uint32_t node, bool changes_mover) {
    return 2 * node + changes_mover;
}

/* Times this, a sum of so many products is no more than it would be without rounding. `roundings`
 * are those that went into each chance. */
static inline double backup_shrinking(size_t outcomes, size_t roundings) {
    return 1 - (double)(outcomes + roundings + 2) * DBL_EPSILON;
}

/* The values that edges lead to are fetched this many edges ahead. So many more edges, of any
 * valid node, must follow the last. */
enum { BACKUP_LOOKAHEAD = 256 };

static ALWAYS_INLINE uint32_t backup_follow(const double *values, const uint32_t *edge) {
    PREFETCH(values + (edge[BACKUP_LOOKAHEAD] & ~BACKUP_LAST));
    return *edge & ~BACKUP_LAST;
}

/* Writes a state's two new values, and returns the edge after its last. */
static ALWAYS_INLINE const uint32_t *backup_state(const double *values, const uint32_t *edge,
                                                  const double *chances, size_t outcomes,
                                                  double shrinking, double *result) {
    double own_sum = 0, other_sum = 0;
    for (size_t outcome = 0; outcome < outcomes; outcome++) {
        uint32_t place = backup_follow(values, edge);
        double own = values[place], other = values[place ^ 1];
        while (!(*edge++ & BACKUP_LAST)) {
            place = backup_follow(values, edge);
            own = own > values[place] ? own : values[place];
            other = other < values[place ^ 1] ? other : values[place ^ 1];
        }
        own_sum += chances[outcome] * own;
        other_sum += chances[outcome] * other;
    }
    result[0] = own_sum * shrinking;
    result[1] = other_sum * shrinking;
    return edge;
}

/* How a sweep went. */
typedef struct {
    double widest_gap, largest_change;
} SweepOutcome;

static inline void sweep_outcome_add(SweepOutcome *sweep, double gap, double change) {
    sweep->widest_gap = gap > sweep->widest_gap ? gap : sweep->widest_gap;
    sweep->largest_change = change > sweep->largest_change ? change : sweep->largest_change;
}

/* Whether the gaps are small enough, or can shrink no further. */
static inline bool sweep_outcome_is_final(SweepOutcome sweep, double allowed_gap) {
    return sweep.widest_gap <= allowed_gap || sweep.largest_change <= DBL_EPSILON;
}

/* A layer gets this many sweeps at the most. */
enum { BACKUP_MOST_SWEEPS = 20000 };

#endif
