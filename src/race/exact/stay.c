#include "race/exact/stay.h"

#include "base/memory.h"

#include <math.h>

/* A layer may take this many sweeps, or more if it is small. Emptying a layer of probability takes
 * about 32 times as many sweeps as bounding the mean number of rolls that are spent in it. */
enum { LEAST_SWEEPS = 1 << 17, SWEEPS_TO_SETTLE_A_STAY = 32 };
static const double SMALL_LAYER_EDGES = 4e9;

/* The bound is taken once no stay rises by more than this in a sweep. */
static const double ENOUGH = 0.5;

size_t stay_most_sweeps(const Chain *chain) {
    return (size_t)fmax(LEAST_SWEEPS,
                        SMALL_LAYER_EDGES / (double)(chain->edge_count + ENDING_NODES));
}

static void lead_to(Chain *chain, size_t index, uint32_t ending) {
    Edges edges = chain_edges(chain, index);
    for (size_t at = 0; at < edges.count; at++)
        edges.nodes[at] = ending;
}

/* Clears `trapped` for each node with an edge to a node that is not trapped, and counts them. */
static size_t free_some(const Chain *chain, bool *trapped) {
    size_t freed = 0;
    for (size_t index = chain->inner_count; index-- > 0;) {
        bool *is_trapped = &trapped[chain->inner[index]];
        Edges edges = chain_edges(chain, index);
        for (size_t at = 0; at < edges.count && *is_trapped; at++) {
            *is_trapped = trapped[edges.nodes[at]];
            freed += !*is_trapped;
        }
    }
    return freed;
}

/* Returns whether there are any. */
static bool close_traps(Chain *chain) {
    size_t left = chain->inner_count;
    bool *trapped = memory_allocate(chain->nodes.count, sizeof *trapped);
    for (size_t index = 0; index < chain->inner_count; index++)
        trapped[chain->inner[index]] = true;
    for (size_t freed = 1; left && freed; left -= freed)
        freed = free_some(chain, trapped);
    for (size_t index = 0; left && index < chain->inner_count; index++)
        if (trapped[chain->inner[index]])
            lead_to(chain, index, NODE_ENDLESS);
    free(trapped);
    return left > 0;
}

/* A state that leads back to itself with chance q rises by at least q^n in sweep n. If that is
 * still too much in the last sweep, there is no need to make the others. */
static bool has_hopeless_state(const Chain *chain, size_t sweeps) {
    double most = pow(ENOUGH, 1 / (double)sweeps);
    for (size_t index = 0; index < chain->inner_count; index++) {
        Edges edges = chain_edges(chain, index);
        double chance = 0;
        for (size_t at = 0; at < edges.count; at++)
            chance += edges.nodes[at] == chain->inner[index] ? edges.chances[at] : 0;
        if (chance > most)
            return true;
    }
    return false;
}

typedef struct {
    double longest, largest_rise;
} Stays;

static Stays lengthen_stays(const Chain *chain, double *stays) {
    Stays sweep = {0};
    for (size_t index = chain->inner_count; index-- > 0;) {
        Edges edges = chain_edges(chain, index);
        double stay = 1, *known = &stays[chain->inner[index]];
        for (size_t at = 0; at < edges.count; at++)
            stay += edges.chances[at] * stays[edges.nodes[at]];
        sweep.largest_rise =
            stay - *known > sweep.largest_rise ? stay - *known : sweep.largest_rise;
        sweep.longest = stay > sweep.longest ? stay : sweep.longest;
        *known = stay;
    }
    return sweep;
}

/* A state's stay is the mean number of rolls until play leaves the layer. The stays solve h = 1 +
 * Ph, where P holds the chances of the edges. Once a sweep raises none by more than d, the estimate
 * has h + d >= 1 + Ph everywhere, and so h / (1 - d) is at least the solution. */
static double bound_stays(const Chain *chain) {
    enum { SWEEPS_BEFORE_DOUBT = 16 };
    size_t most_sweeps = stay_most_sweeps(chain) / SWEEPS_TO_SETTLE_A_STAY;
    double *stays = memory_allocate(chain->nodes.count, sizeof *stays);
    Stays sweep = {0, 1};
    for (size_t sweeps = 0; sweeps < most_sweeps && sweep.largest_rise > ENOUGH; sweeps++) {
        if (sweeps == SWEEPS_BEFORE_DOUBT && has_hopeless_state(chain, most_sweeps))
            break;
        sweep = lengthen_stays(chain, stays);
    }
    free(stays);
    return sweep.largest_rise > ENOUGH ? INFINITY : sweep.longest / (1 - sweep.largest_rise);
}

static void lose_full_totals(Chain *chain) {
    for (size_t index = 0; index < chain->inner_count; index++) {
        RaceState state;
        codec_unpack(&chain->codec, chain->nodes.keys[chain->inner[index]], &state);
        for (unsigned seat = 0; seat < chain->spec.compiled->players; seat++)
            if (state.now.points[seat] == chain->spec.most_points)
                lead_to(chain, index, NODE_LOST);
    }
}

/* With the same rolls, a true total is never below one that was cut down, and the true game moves
 * alike until it ends, no later. So the stay with totals cut down bounds the true one too, unless
 * it is cut short by a trap. */
double stay_bound(Chain *chain) {
    bool has_high_totals = codec_needs_high_totals(&chain->spec.compiled->rules);
    if (chain->is_cut_short || (close_traps(chain) && has_high_totals))
        return INFINITY;
    double bound = bound_stays(chain);
    if (has_high_totals)
        lose_full_totals(chain);
    return bound;
}
