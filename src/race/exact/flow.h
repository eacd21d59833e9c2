/* Pushes probability along a chain's edges until next to none is left inside the layer.
 *
 * A flow is a probability and then, for each seat, that probability times the seat's mean rolls so
 * far; or, if the chain counts rounds, that probability times the mean round. Nothing is ever
 * subtracted, so each rounding is at most half a unit in the last place of its result, and acts as
 * a small flow that is gained or lost there. FlowSums adds up those results, and all that is left
 * behind, so that the error can be bounded at the end. */
#ifndef RACE_EXACT_FLOW_H
#define RACE_EXACT_FLOW_H

#include "race/exact/chain.h"

enum { FLOW_MOST_WIDTH = 1 + BOARD_MOST_PLAYERS };

/* Zeroed, it is ready. */
typedef struct {
    double ended[ENDING_NODES][FLOW_MOST_WIDTH];
    double carries[ENDING_NODES][FLOW_MOST_WIDTH]; /* of Kahan's summation */
    double rounded[FLOW_MOST_WIDTH];
    double left[FLOW_MOST_WIDTH];
} FlowSums;

static inline size_t flow_width(const Chain *chain) {
    return chain->spec.counts_rounds ? 2 : 1 + chain->spec.compiled->players;
}

void flow_add(FlowSums *sums, double *sum, const double *flow, size_t width);

/* Told after each sweep what share of the work is done. */
typedef struct {
    void (*tell)(void *context, double share);
    void *context;
} FlowWatcher;

/* `flows` has one for each node. Afterwards only those beyond the layer still count. It may
 * leave the `negligible` share of the probability behind. */
void flow_settle(FlowSums *sums, const Chain *chain, double *flows, double negligible,
                 FlowWatcher watcher);

/* How far one part of a flow may be out, over all the endings together. The rolls that a lost
 * probability had still to make are not included. */
double flow_error(const FlowSums *sums, size_t part);

#endif
