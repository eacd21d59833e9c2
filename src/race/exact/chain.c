#include "race/exact/chain.h"

#include "base/memory.h"

#include <math.h>

static unsigned bits_for(uint32_t largest) {
    unsigned bits = 0;
    while (largest >> bits)
        bits++;
    return bits;
}

/* From the top, a key has each player's points, square and owed turn, and then the mover. So a
 * move forward makes it larger. */
static inline uint64_t pack(const Chain *chain, const RaceState *state) {
    uint64_t key = 0;
    for (unsigned seat = 0; seat < chain->compiled->players; seat++) {
        uint64_t piece = (uint64_t)state->points[seat] << chain->square_bits;
        piece = (piece | state->squares[seat]) << 1 | (state->owing >> seat & 1);
        key = key << chain->piece_bits | piece;
    }
    return key << CHAIN_MOVER_BITS | state->mover;
}

RaceState chain_state(const Chain *chain, uint64_t key) {
    RaceState state = {.mover = chain_mover(key)};
    key >>= CHAIN_MOVER_BITS;
    for (unsigned seat = chain->compiled->players; seat-- > 0; key >>= chain->piece_bits) {
        uint64_t piece = key & ((UINT64_C(1) << chain->piece_bits) - 1);
        state.owing |= (unsigned)(piece & 1) << seat;
        state.squares[seat] = piece >> 1 & ((1U << chain->square_bits) - 1);
        state.points[seat] = (uint32_t)(piece >> 1 >> chain->square_bits);
    }
    return state;
}

bool chain_init(Chain *chain, const CompiledBoard *compiled) {
    unsigned point_bits = bits_for(compiled->rules.target);
    *chain = (Chain){.compiled = compiled, .square_bits = bits_for(compiled->end - 1)};
    chain->piece_bits = point_bits + chain->square_bits + 1;
    if (chain->piece_bits * compiled->players + CHAIN_MOVER_BITS > CHAIN_KEY_BITS)
        return false;
    /* Points that can fall do not part the states into layers. */
    RaceState all_points = {0};
    for (unsigned seat = 0; seat < compiled->players && !compiled->rules.short_resets; seat++)
        all_points.points[seat] = (1U << point_bits) - 1;
    chain->layer_mask = pack(chain, &all_points);
    return true;
}

void chain_destroy(Chain *chain) {
    key_set_destroy(&chain->nodes);
    free(chain->inner);
    free(chain->edges);
}

static void make_room(Chain *chain) {
    chain->inner = memory_grow(chain->inner, &chain->inner_capacity, chain->inner_count + 1,
                               sizeof *chain->inner);
    chain->edges = memory_resize(chain->edges, chain->inner_capacity,
                                 chain->compiled->chances.count * sizeof *chain->edges);
}

static inline uint32_t add_node(Chain *chain, uint64_t key) {
    uint32_t count = chain->nodes.count, node = key_set_add(&chain->nodes, key);
    if (node == count && (key & chain->layer_mask) == chain->layer) {
        if (chain->inner_count == chain->inner_capacity)
            make_room(chain);
        chain->inner[chain->inner_count++] = node;
    }
    return node;
}

static void expand(Chain *chain, size_t index) {
    const ThrowChances *chances = &chain->compiled->chances;
    RaceState from = chain_state(chain, chain->nodes.keys[chain->inner[index]]);
    for (size_t at = 0; at < chances->count; at++) {
        RaceState to = from;
        uint32_t landed = 0;
        Ending ending =
            compiled_board_step(chain->compiled, &to, chances->items[at].throw, &landed);
        uint32_t node = ending == ENDING_NONE  ? add_node(chain, pack(chain, &to))
                        : ending == ENDING_WON ? to.mover
                                               : NODE_DRAW;
        chain->edges[index * chances->count + at] = node;
    }
}

static void explore(Chain *chain, const uint64_t *keys, size_t count) {
    key_set_clear(&chain->nodes, count);
    chain->inner_count = 0;
    chain->layer = keys[0] & chain->layer_mask;
    for (uint64_t ending = 0; ending < ENDING_NODES; ending++)
        key_set_add(&chain->nodes, UINT64_C(1) << CHAIN_KEY_BITS | ending);
    for (size_t at = 0; at < count; at++)
        add_node(chain, keys[at]);
    for (size_t index = 0; index < chain->inner_count; index++)
        expand(chain, index);
}

static int compare_keys(const void *first, const void *second) {
    uint64_t one = *(const uint64_t *)first, other = *(const uint64_t *)second;
    return (one > other) - (one < other);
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
    qsort(sorted, chain->inner_count, sizeof *sorted, compare_keys);
    explore(chain, sorted, chain->inner_count);
    free(sorted);
}

/* Clears `trapped` for each node with an edge to a node that is not trapped, and counts them. */
static size_t free_some(const Chain *chain, bool *trapped) {
    size_t throws = chain->compiled->chances.count, freed = 0;
    for (size_t index = chain->inner_count; index-- > 0;) {
        bool *is_trapped = &trapped[chain->inner[index]];
        for (size_t at = 0; at < throws && *is_trapped; at++) {
            *is_trapped = trapped[chain->edges[index * throws + at]];
            freed += !*is_trapped;
        }
    }
    return freed;
}

static void close_traps(Chain *chain) {
    size_t throws = chain->compiled->chances.count, left = chain->inner_count;
    bool *trapped = memory_allocate(chain->nodes.count, sizeof *trapped);
    for (size_t index = 0; index < chain->inner_count; index++)
        trapped[chain->inner[index]] = true;
    for (size_t freed = 1; left && freed; left -= freed)
        freed = free_some(chain, trapped);
    for (size_t edge = 0; left && edge < chain->inner_count * throws; edge++)
        if (trapped[chain->inner[edge / throws]])
            chain->edges[edge] = NODE_ENDLESS;
    free(trapped);
}

typedef struct {
    double longest, largest_rise;
} Stays;

static Stays lengthen_stays(const Chain *chain, double *stays) {
    const ThrowChances *chances = &chain->compiled->chances;
    Stays sweep = {0};
    for (size_t index = chain->inner_count; index-- > 0;) {
        double stay = 1, *known = &stays[chain->inner[index]];
        for (size_t at = 0; at < chances->count; at++)
            stay += chances->items[at].chance * stays[chain->edges[index * chances->count + at]];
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
double chain_bound_stay(Chain *chain, size_t most_sweeps) {
    static const double ENOUGH = 0.5;
    close_traps(chain);
    double *stays = memory_allocate(chain->nodes.count, sizeof *stays);
    Stays sweep = {0, 1};
    for (size_t sweeps = 0; sweeps < most_sweeps && sweep.largest_rise > ENOUGH; sweeps++)
        sweep = lengthen_stays(chain, stays);
    free(stays);
    return sweep.largest_rise > ENOUGH ? INFINITY : sweep.longest / (1 - sweep.largest_rise);
}
