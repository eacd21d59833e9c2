/* One layer of a race's Markov chain: the states that can be reached from given ones while
 * nobody's points change, and an edge from each for every throw. */
#ifndef RACE_EXACT_CHAIN_H
#define RACE_EXACT_CHAIN_H

#include "base/key_set.h"
#include "race/rules/compiled_board.h"

/* The first nodes of every chain are the ways to end: a win for each seat, and then these. */
enum { NODE_DRAW = BOARD_MOST_PLAYERS, NODE_ENDLESS, ENDING_NODES };

enum { CHAIN_MOVER_BITS = 3, CHAIN_KEY_BITS = 63 };

typedef struct {
    const CompiledBoard *compiled;
    unsigned square_bits, piece_bits;
    uint64_t layer_mask; /* the bits of a key that no move inside a layer changes */

    KeySet nodes;    /* the endings, the layer's states, and those just beyond it */
    uint32_t *inner; /* the nodes that are in the layer */
    uint32_t *edges; /* for each of those, a node for each throw */
    size_t inner_count, inner_capacity;
    uint64_t layer; /* the masked bits of its keys */
} Chain;

/* False if the states do not fit in a key. */
bool chain_init(Chain *chain, const CompiledBoard *compiled);
void chain_destroy(Chain *chain);

/* Replaces the chain with the layer of these keys. The key of the game's start is 0. */
void chain_explore(Chain *chain, const uint64_t *keys, size_t count);

RaceState chain_state(const Chain *chain, uint64_t key);

static inline bool chain_is_beyond(const Chain *chain, uint32_t node) {
    return node >= ENDING_NODES && (chain->nodes.keys[node] & chain->layer_mask) != chain->layer;
}

static inline unsigned chain_mover(uint64_t key) {
    return key & ((1U << CHAIN_MOVER_BITS) - 1);
}

/* Leads the states from which the layer is never left to NODE_ENDLESS. Then returns a bound on
 * the mean number of rolls spent in the layer, from any state, or INFINITY if `most_sweeps` are
 * too few to prove one. */
double chain_bound_stay(Chain *chain, size_t most_sweeps);

#endif
