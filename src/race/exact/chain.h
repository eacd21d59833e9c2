/* A race's Markov chain under fixed strategies, or one layer of it: the states that can be reached
 * from given ones, and an edge from each for every outcome. */
#ifndef RACE_EXACT_CHAIN_H
#define RACE_EXACT_CHAIN_H

#include "base/key_set.h"
#include "race/rules/codec.h"
#include "race/strategies/strategy.h"

/* The first nodes of every chain are the ways to end: a win for each seat, and then these. Play is
 * lost to the chain where a total reaches the most that its keys can hold. */
enum { NODE_DRAW = BOARD_MOST_PLAYERS, NODE_ENDLESS, NODE_LOST, ENDING_NODES };

typedef struct {
    const CompiledBoard *compiled;
    const Strategies *strategies;
    uint32_t most_points; /* the target, unless higher totals must be told apart */
    bool counts_rounds;
} ChainSpec;

typedef struct {
    ChainSpec spec;
    Codec codec;
    uint64_t layer_mask; /* the bits of a key that no move inside a layer changes; 0 at first */
    uint64_t layer;      /* the masked bits of its keys */

    KeySet nodes;    /* the endings, the layer's states, and those just beyond it */
    uint32_t *inner; /* the nodes that are in the layer */
    size_t inner_count, inner_capacity;

    /* In a uniform chain each state has an edge for each roll, and there is a chance for each roll.
     * Otherwise `first_edges` says where each state's edges begin, and each edge has its own. */
    bool is_uniform;
    uint32_t *edges, *rounds;
    double *chances;
    size_t *first_edges, edge_count, edge_capacity;

    uint32_t most_rounds; /* that end on one edge, and at least 1 */
    uint32_t most_draws;  /* of cards and random choices on one edge */
    bool is_cut_short;    /* some roll has too many outcomes */
} Chain;

typedef struct {
    uint32_t *nodes;
    const uint32_t *rounds; /* that end on each edge; only if the chain counts them */
    const double *chances;
    size_t count;
} Edges;

/* False if the states do not fit in a key. The caller destroys the chain either way. */
bool chain_init(Chain *chain, ChainSpec spec);
void chain_destroy(Chain *chain);

bool chain_spec_is_uniform(ChainSpec spec);
uint64_t chain_first_key(const Chain *chain);

/* Replaces the chain with the layer of these keys. */
void chain_explore(Chain *chain, const uint64_t *keys, size_t count);

/* Explores all that play can reach. Returns the node that it starts at. */
uint32_t chain_explore_all(Chain *chain);

/* Of the layer's state `index`. */
static inline Edges chain_edges(const Chain *chain, size_t index) {
    size_t rolls = chain->spec.compiled->chances.count;
    if (chain->is_uniform)
        return (Edges){chain->edges + index * rolls, chain->rounds, chain->chances, rolls};
    size_t first = chain->first_edges[index];
    return (Edges){chain->edges + first, chain->rounds + first, chain->chances + first,
                   chain->first_edges[index + 1] - first};
}

static inline unsigned chain_mover(const Chain *chain, size_t index) {
    return codec_mover(chain->nodes.keys[chain->inner[index]]);
}

static inline bool chain_is_beyond(const Chain *chain, uint32_t node) {
    return node >= ENDING_NODES && (chain->nodes.keys[node] & chain->layer_mask) != chain->layer;
}

/* A bound on the roundings in an edge's chance and in a product with it. */
static inline double chain_roundings(const Chain *chain) {
    return 5 + 2.0 * chain->most_draws;
}

/* Given how often play is at each node, adds how often each square is visited and each rule acts.
 */
void chain_count_outcomes(const Chain *chain, const double *occupancy, double *visits,
                          double *acts);

#endif
