/* A greedy orientation, modelled on Karp and Sipser's heuristic for matchings. It gives most links
 * a slot (see orientation.h), so that push_relabel.c has few left to place.
 *
 * The idea is to make first the choices that cannot be wrong. A vertex is "forced" if it has a slot
 * for every one of its undecided links, or has no free slot at all. Forced vertices are settled
 * first, and the others in breadth-first order. To settle a vertex is to decide all its links. It
 * holds those that lead to its most crowded neighbours, and hands each of the others to the far
 * end. If that end has no free slot either, the link is left waiting.
 *
 * The invariant is that a vertex's label is the number of its undecided links, or NOTHING once it
 * is settled. Each vertex is settled once, so the cost is linear. */
#include "shannon/solver/packing/orientation.h"

#include "base/compiler.h"

enum { AHEAD = 6 };

typedef struct {
    Node *nodes;
    const uint32_t *neighbours;
    uint32_t *forced, forced_count;
    LinkList *waiting;
} GreedyPass;

static bool is_forced(uint32_t undecided, uint32_t free_slots) {
    return (undecided <= free_slots) | (free_slots == 0);
}

/* A sort key that is higher for a vertex with more undecided links and fewer free slots, and
 * highest for one with no free slot. The low half is the complement of the vertex, so that the
 * vertex can be recovered and the key is never 0. */
static uint64_t crowding(const Node *nodes, uint32_t vertex) {
    uint32_t free_slots = node_free_slots(&nodes[vertex]);
    uint32_t excess = (nodes[vertex].label + 4 - 2 * free_slots) | (uint32_t)(free_slots == 0)
                                                                       << 31;
    return (uint64_t)excess << 32 | ~vertex;
}

/* Notes that one of the vertex's links is decided, and queues the vertex if that makes it
 * forced. */
static inline void count_decided(GreedyPass *pass, uint32_t vertex, uint32_t slots_used) {
    Node *node = &pass->nodes[vertex];
    uint32_t free_slots = node_free_slots(node), undecided = node->label--;
    pass->forced[pass->forced_count] = vertex;
    pass->forced_count +=
        is_forced(undecided - 1, free_slots) > is_forced(undecided, free_slots + slots_used);
    PREFETCH(&pass->neighbours[node->first]);
}

static inline void hand_over(GreedyPass *pass, uint32_t vertex, uint32_t other) {
    bool has_room = node_free_slots(&pass->nodes[other]);
    if (has_room)
        node_hold(&pass->nodes[other], vertex);
    else
        link_list_add(pass->waiting, (Link){vertex, other});
    count_decided(pass, other, has_room);
}

/* Keeps the higher of the two keys, and returns the lower. */
static inline uint64_t keep_higher(uint64_t *kept, uint64_t offered) {
    uint64_t lower = offered < *kept ? offered : *kept;
    *kept ^= offered ^ lower;
    return lower;
}

static void settle(GreedyPass *pass, uint32_t vertex) {
    Node *nodes = pass->nodes, *node = &nodes[vertex];
    /* For each slot, the key of the most crowded neighbour so far. A slot that is already in use
     * gets the highest key, so that nothing replaces it. */
    uint64_t kept[2] = {node->out[0] == NOTHING ? 0 : UINT64_MAX,
                        node->out[1] == NOTHING ? 0 : UINT64_MAX};
    node->label = NOTHING;
    for (uint32_t at = node->first, end = node[1].first; at < end; at++) {
        uint32_t other = pass->neighbours[at];
        if (nodes[other].label == NOTHING)
            continue;
        uint64_t outbid = keep_higher(&kept[1], keep_higher(&kept[0], crowding(nodes, other)));
        if (outbid)
            hand_over(pass, vertex, ~(uint32_t)outbid);
    }
    for (int slot = 0; slot < 2; slot++)
        if (kept[slot] != 0 && kept[slot] != UINT64_MAX) {
            node->out[slot] = ~(uint32_t)kept[slot];
            count_decided(pass, node->out[slot], 0);
        }
}

/* Inlining is forced, because the compiler would otherwise delete a call that only prefetches. */
static ALWAYS_INLINE void fetch_neighbours(const GreedyPass *pass, uint32_t vertex) {
    const uint32_t *soon = &pass->neighbours[pass->nodes[vertex].first];
    for (int at = 0; at < USUAL_DEGREE; at++)
        PREFETCH(&pass->nodes[soon[at]]);
}

void orientation_fill_greedily(Orientation *orientation, LinkList *waiting) {
    Node *nodes = orientation->nodes;
    GreedyPass pass = {nodes, orientation->neighbours, orientation->queue, 0, waiting};
    for (uint32_t vertex = 0; vertex < orientation->count; vertex++) {
        nodes[vertex].label = nodes[vertex + 1].first - nodes[vertex].first;
        pass.forced[pass.forced_count] = vertex;
        pass.forced_count += is_forced(nodes[vertex].label, 2);
    }
    for (uint32_t head = 0, front = 0, fetched = 0;
         head < pass.forced_count || front < orientation->count;) {
        bool forced = head < pass.forced_count;
        uint32_t vertex = forced ? pass.forced[head++] : front++;
        if (!forced && front + AHEAD < orientation->count && nodes[front + AHEAD].label != NOTHING)
            fetch_neighbours(&pass, front + AHEAD);
        for (; fetched < pass.forced_count && fetched < head + AHEAD; fetched++)
            fetch_neighbours(&pass, pass.forced[fetched]);
        if (nodes[vertex].label != NOTHING)
            settle(&pass, vertex);
    }
}
