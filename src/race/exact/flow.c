#include "race/exact/flow.h"

#include "race/exact/stay.h"

#include <float.h>
#include <math.h>

/* The endings are emptied often, so that small flows are not rounded against large sums. */
enum { PUSHES_BETWEEN_COLLECTIONS = 64 };

/* Kahan's sum is as good as three roundings. Then the seats are added up, and a mean divided. */
enum { ROUNDINGS_AT_THE_END = 3 + BOARD_MOST_PLAYERS };

static const double NEGLIGIBLE_SHARE = 1e-15;

void flow_add(FlowSums *sums, double *sum, const double *flow, size_t width) {
    for (size_t part = 0; part < width; part++)
        sums->rounded[part] += sum[part] += flow[part];
}

static void collect_endings(FlowSums *sums, double *flows, size_t width) {
    for (size_t node = 0; node < ENDING_NODES; node++, flows += width)
        for (size_t part = flows[0] > 0 ? 0 : width; part < width; part++) {
            double *sum = &sums->ended[node][part], before = *sum;
            double term = flows[part] - sums->carries[node][part];
            *sum += term;
            sums->carries[node][part] = *sum - before - term;
            flows[part] = 0;
        }
}

/* Returns the probability that it pushed. */
static ALWAYS_INLINE double push(const Chain *chain, size_t index, double *restrict flows,
                                 size_t width, double *restrict rounded) {
    double flow[FLOW_MOST_WIDTH], *source = flows + chain->inner[index] * width;
    if (source[0] == 0)
        return 0;
    Edges edges = chain_edges(chain, index);
    bool counts_rounds = width == 2 && chain->spec.counts_rounds;
    size_t mover = counts_rounds ? width : 1 + chain_mover(chain, index);
    double probability = source[0], roundings = chain_roundings(chain);
#pragma GCC unroll 4
    for (size_t part = 0; part < width; part++) {
        flow[part] = source[part] + (part == mover) * probability;
        source[part] = 0;
        rounded[part] += roundings * flow[part];
    }
    for (size_t at = 0; at < edges.count; at++) {
        double chance = edges.chances[at], *target = flows + edges.nodes[at] * width;
#pragma GCC unroll 4
        for (size_t part = 0; part < width; part++)
            rounded[part] += target[part] += chance * flow[part];
        if (counts_rounds) {
            double more = chance * probability * edges.rounds[at];
            rounded[1] += roundings * more + (target[1] += more);
        }
    }
    return probability;
}

static ALWAYS_INLINE double push_some(FlowSums *sums, const Chain *chain, size_t first,
                                      double *flows, size_t width) {
    double rounded[FLOW_MOST_WIDTH] = {0}, pushed = 0;
    size_t end = first + PUSHES_BETWEEN_COLLECTIONS;
    for (size_t index = first; index < end && index < chain->inner_count; index++)
        pushed += push(chain, index, flows, width, rounded);
#pragma GCC unroll 4
    for (size_t part = 0; part < width; part++)
        sums->rounded[part] += rounded[part];
    return pushed;
}

/* The usual widths are spelled out, so that the compiler keeps a flow in registers. */
static double sweep(FlowSums *sums, const Chain *chain, double *flows) {
    size_t width = flow_width(chain);
    double pushed = 0;
    for (size_t first = 0; first < chain->inner_count; first += PUSHES_BETWEEN_COLLECTIONS) {
        pushed += width == 3   ? push_some(sums, chain, first, flows, 3)
                  : width == 4 ? push_some(sums, chain, first, flows, 4)
                               : push_some(sums, chain, first, flows, width);
        collect_endings(sums, flows, width);
    }
    return pushed;
}

static double sum_inside(const Chain *chain, const double *flows, size_t part) {
    size_t width = flow_width(chain);
    double sum = 0;
    for (size_t index = 0; index < chain->inner_count; index++)
        sum += flows[chain->inner[index] * width + part];
    return sum;
}

/* What is left inside falls by about the same factor in each sweep. */
void flow_settle(FlowSums *sums, const Chain *chain, double *flows, double negligible,
                 FlowWatcher watcher) {
    double inflow = sum_inside(chain, flows, 0);
    size_t most_sweeps = stay_most_sweeps(chain);
    negligible = fmax(negligible, NEGLIGIBLE_SHARE);
    for (size_t sweeps = 0; sweeps < most_sweeps; sweeps++) {
        double pushed = sweep(sums, chain, flows);
        if (pushed <= inflow * negligible)
            break;
        watcher.tell(watcher.context, fmax(0, log(pushed / inflow) / log(negligible)));
    }
    for (size_t part = 0; part < flow_width(chain); part++)
        sums->left[part] += sum_inside(chain, flows, part);
}

/* Underflow loses less than DBL_MIN in each of far fewer than 1e30 operations. */
double flow_error(const FlowSums *sums, size_t part) {
    double rounded = sums->rounded[part];
    for (size_t node = 0; node < ENDING_NODES; node++)
        rounded += ROUNDINGS_AT_THE_END * sums->ended[node][part];
    return rounded * (DBL_EPSILON / 2) + sums->left[part] + sums->ended[NODE_LOST][part] +
           1e30 * DBL_MIN;
}
