/* Best play for one or two players, by interval iteration (Haddad and Monmege): every state has a
 * lower and an upper bound on its value, and each step of value iteration keeps both true. So the
 * gap between them is a proof, however early the iteration stops.
 *
 * For two, the value is the mover's chance to win. Alone, it is the mean number of turns that are
 * still to begin. dense.c solves large games of pieces, and sparse.c all others. */
#ifndef RACE_BEST_BEST_H
#define RACE_BEST_BEST_H

#include "base/key_set.h"
#include "race/best/numbering.h"
#include "race/exact/effort.h"
#include "race/rules/codec.h"
#include "race/strategies/strategy.h"

typedef struct {
    double low, high;
} Bounds;

/* It points into itself, so it must stay where it was made. */
struct BestPlay {
    CompiledBoard compiled;
    RaceState
        start; /* the solution has all that play can reach from here; it may be changed first */
    bool is_symmetric; /* a position is worth the same to either seat */
    bool is_dense;
    const char *obstacle; /* why no memory would do, or NULL */
    Effort effort;

    Numbering numbering; /* this and `packed` if it is dense */
    uint64_t *packed;

    Codec codec; /* these if it is not */
    KeySet keys;
    Bounds *bounds;
};

typedef struct {
    double precision; /* half the gap that is good enough */
    unsigned jobs;
    EffortWatcher watcher;
} BestRequest;

/* Decides how to solve the game, and estimates the effort. The board must outlive the result. */
void best_init(BestPlay *best, const Board *board, unsigned players);
void best_destroy(BestPlay *best);

/* For a game without an obstacle. Returns NULL, or why the start's value cannot be proved. */
const char *best_solve(BestPlay *best, const BestRequest *request);

/* False if the solution does not have the state. */
bool best_value(const BestPlay *best, const RaceState *state, Bounds *value);

/* What a choice is worth to the player who makes it. */
Bounds best_evaluate(const BestPlay *best, const RaceState *state, const RaceChoices *choices,
                     unsigned chosen);

unsigned best_choose(const BestPlay *best, const RaceState *state, const RaceChoices *choices);

static inline double bounds_middle(Bounds bounds) {
    return (bounds.low + bounds.high) / 2;
}

/* The key of a state that is not dense. Where the seats are alike, the mover is always A. */
uint64_t best_key(const BestPlay *best, const RaceState *state);

#endif
