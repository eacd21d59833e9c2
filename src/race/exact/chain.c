#include "race/exact/chain.h"

#include "base/arithmetic.h"
#include "base/memory.h"

bool chain_spec_is_uniform(ChainSpec spec) {
    return !spec.counts_rounds && !rules_have_effect(&spec.compiled->rules, EFFECT_DRAW) &&
           !strategies_count(spec.strategies, spec.compiled->players, STRATEGY_RANDOM);
}

bool chain_init(Chain *chain, ChainSpec spec) {
    const ThrowChances *chances = &spec.compiled->chances;
    *chain = (Chain){.spec = spec, .is_uniform = chain_spec_is_uniform(spec), .most_rounds = 1};
    chain->chances = memory_allocate(chances->count, sizeof *chain->chances);
    for (size_t at = 0; at < chances->count; at++)
        chain->chances[at] = chances->items[at].chance;
    return codec_init(&chain->codec, spec.compiled, spec.most_points);
}

void chain_destroy(Chain *chain) {
    key_set_destroy(&chain->nodes);
    free(chain->inner);
    free(chain->edges);
    free(chain->rounds);
    free(chain->chances);
    free(chain->first_edges);
}

uint64_t chain_first_key(const Chain *chain) {
    RaceState state = step_first_state(chain->spec.compiled);
    return codec_pack(&chain->codec, &state);
}

static void make_room_for_state(Chain *chain) {
    chain->inner = memory_grow(chain->inner, &chain->inner_capacity, chain->inner_count + 1,
                               sizeof *chain->inner);
    if (chain->is_uniform)
        chain->edges = memory_resize(chain->edges, chain->inner_capacity,
                                     chain->spec.compiled->chances.count * sizeof *chain->edges);
    else
        chain->first_edges =
            memory_resize(chain->first_edges, chain->inner_capacity + 1, sizeof(size_t));
}

static inline uint32_t add_node(Chain *chain, uint64_t key) {
    uint32_t count = chain->nodes.count, node = key_set_add(&chain->nodes, key);
    if (node == count && (key & chain->layer_mask) == chain->layer) {
        if (chain->inner_count == chain->inner_capacity)
            make_room_for_state(chain);
        chain->inner[chain->inner_count++] = node;
    }
    return node;
}

/* Leaves the state that the roll leads to in `to`, and returns its node. */
static inline uint32_t follow_roll(Chain *chain, const Stepper *stepper, const RaceState *from,
                                   Throw throw, RaceState *to) {
    compiled_board_copy_state(stepper->compiled, to, from);
    Ending ending = step_take(stepper, to, throw).ending;
    return ending == ENDING_NONE  ? add_node(chain, codec_pack(&chain->codec, to))
           : ending == ENDING_WON ? to->mover
                                  : NODE_DRAW;
}

static void add_edge(Chain *chain, uint32_t node, double chance, uint32_t rounds) {
    if (chain->edge_count == chain->edge_capacity) {
        chain->edges =
            memory_grow(chain->edges, &chain->edge_capacity, chain->edge_count + 1, sizeof node);
        chain->rounds = memory_resize(chain->rounds, chain->edge_capacity, sizeof rounds);
        chain->chances = memory_resize(chain->chances, chain->edge_capacity, sizeof chance);
    }
    chain->edges[chain->edge_count] = node;
    chain->rounds[chain->edge_count] = rounds;
    chain->chances[chain->edge_count++] = chance;
    chain->most_rounds = rounds > chain->most_rounds ? rounds : chain->most_rounds;
}

static void add_branches(Chain *chain, const RaceState *from, ThrowChance roll) {
    Branches branches;
    Stepper stepper =
        strategies_stepper(chain->spec.strategies, chain->spec.compiled, &branches.source, NULL);
    branches_begin(&branches, chain->spec.compiled->board);
    do {
        RaceState to;
        uint32_t node = follow_roll(chain, &stepper, from, roll.throw, &to);
        add_edge(chain, node, roll.chance * branches.chance, (uint32_t)to.rounds);
        chain->most_draws = branches.draws > chain->most_draws ? branches.draws : chain->most_draws;
    } while (!chain->is_cut_short && branches_next(&branches));
    chain->is_cut_short |= branches.cut_short;
}

static void expand(Chain *chain, const Stepper *stepper, size_t index) {
    const ThrowChances *chances = &stepper->compiled->chances;
    RaceState from, to;
    codec_unpack(&chain->codec, chain->nodes.keys[chain->inner[index]], &from);
    if (chain->is_uniform) {
        for (size_t at = 0; at < chances->count; at++) {
            uint32_t node = follow_roll(chain, stepper, &from, chances->items[at].throw, &to);
            chain->edges[chain->edge_count++] = node;
        }
        return;
    }
    chain->first_edges[index] = chain->edge_count;
    for (size_t at = 0; at < chances->count; at++)
        add_branches(chain, &from, chances->items[at]);
    chain->first_edges[index + 1] = chain->edge_count;
}

static void explore(Chain *chain, const uint64_t *keys, size_t count) {
    Stepper stepper = strategies_stepper(chain->spec.strategies, chain->spec.compiled, NULL, NULL);
    key_set_clear(&chain->nodes, count);
    chain->inner_count = chain->edge_count = 0;
    chain->layer = keys[0] & chain->layer_mask;
    for (uint64_t ending = 0; ending < ENDING_NODES; ending++)
        key_set_add(&chain->nodes, UINT64_C(1) << CODEC_KEY_BITS | ending);
    for (size_t at = 0; at < count; at++)
        add_node(chain, keys[at]);
    for (size_t index = 0; index < chain->inner_count; index++)
        expand(chain, &stepper, index);
}

/* A layer that leads to no other layer may need many sweeps. Its states are therefore sorted by
 * key, so that one sweep carries probability through many moves in a row and reads memory in order.
 */
void chain_explore(Chain *chain, const uint64_t *keys, size_t count) {
    explore(chain, keys, count);
    if (ENDING_NODES + chain->inner_count < chain->nodes.count)
        return;
    uint64_t *sorted =
        memory_copy(chain->nodes.keys + ENDING_NODES, chain->inner_count, sizeof *keys);
    qsort(sorted, chain->inner_count, sizeof *sorted, compare_uint64);
    explore(chain, sorted, chain->inner_count);
    free(sorted);
}

uint32_t chain_explore_all(Chain *chain) {
    uint64_t key = chain_first_key(chain);
    chain_explore(chain, &key, 1);
    return key_set_add(&chain->nodes, key);
}

/* A branch's chance is known only after it is taken, so it is then taken again with the log. */
static void count_roll(const Chain *chain, const RaceState *from, Throw throw, double weight,
                       double *visits, double *acts) {
    const CompiledBoard *compiled = chain->spec.compiled;
    Branches branches;
    Stepper stepper = strategies_stepper(chain->spec.strategies, compiled, &branches.source, NULL);
    branches_begin(&branches, compiled->board);
    do {
        RaceState to;
        compiled_board_copy_state(compiled, &to, from);
        stepper.log = NULL;
        uint32_t visited = step_take(&stepper, &to, throw).visited;
        MoveLog log = {NULL, acts, weight * branches.chance};
        if (visited != MOVE_NO_SQUARE)
            visits[visited] += log.weight;
        branches_repeat(&branches);
        compiled_board_copy_state(compiled, &to, from);
        stepper.log = &log;
        step_take(&stepper, &to, throw);
    } while (branches_next(&branches));
}

void chain_count_outcomes(const Chain *chain, const double *occupancy, double *visits,
                          double *acts) {
    const ThrowChances *chances = &chain->spec.compiled->chances;
    for (uint32_t node = ENDING_NODES; node < chain->nodes.count; node++) {
        RaceState from;
        codec_unpack(&chain->codec, chain->nodes.keys[node], &from);
        for (size_t at = 0; at < chances->count && occupancy[node] > 0; at++)
            count_roll(chain, &from, chances->items[at].throw,
                       occupancy[node] * chances->items[at].chance, visits, acts);
    }
}
