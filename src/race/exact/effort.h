/* What solving a game will take, estimated from above and without solving it. */
#ifndef RACE_EXACT_EFFORT_H
#define RACE_EXACT_EFFORT_H

#include "race/rules/compiled_board.h"

/* `bytes` is INFINITY beyond the solver's own limits. */
typedef struct {
    double states, bytes;
    bool draws_too_many_cards; /* some move is beyond the limits of Branches */
} Effort;

/* Told how many states' worth of work is done, and of how many, or 0 if that is not known. Zeroed,
 * it is told nothing. */
typedef struct {
    void (*tell)(void *context, uint64_t done, uint64_t total);
    void *context;
} EffortWatcher;

static inline void effort_tell(EffortWatcher watcher, uint64_t done, uint64_t total) {
    if (watcher.tell)
        watcher.tell(watcher.context, done, total);
}

/* The states of one seat: in all, and with any one total of points. */
typedef struct {
    double all, widest;
} SeatStates;

SeatStates effort_seat_states(const CompiledBoard *compiled, uint32_t most_points);

/* How many states share one position, by their mover, their streak and the start of their turn. */
double effort_turn_states(const CompiledBoard *compiled, SeatStates seat);

double effort_states(const CompiledBoard *compiled, uint32_t most_points);

/* The mean number of outcomes of a state, with the cards that squares draw. */
double effort_outcomes(const CompiledBoard *compiled);

#endif
