/* Random graphs, by rejection sampling: draw an edge, and keep it unless it is a loop or is there
 * already. If the graph is to have more than half of all possible edges, its complement is drawn
 * instead, so that most draws succeed and the expected time is linear. The graph that a seed gives
 * must never change between releases. */
#include "graph/generate/generate.h"

#include "base/memory.h"
#include "base/random.h"

#include <inttypes.h>

/* A set of edges, by open addressing. 0 marks a free slot, and is no edge's key because there are
 * no loops. The keys are our own random draws, so the hash needs no secret. */
typedef struct {
    uint64_t *keys;
    size_t size;
} EdgeSet;

static EdgeSet set_with_room_for(uint64_t count) {
    size_t size = 2;
    while (size < 2 * count)
        size *= 2;
    return (EdgeSet){memory_allocate(size, sizeof(uint64_t)), size};
}

static uint64_t key_of(Edge edge) {
    edge = edge_ascending(edge);
    return (uint64_t)edge.from << 32 | edge.to;
}

static uint64_t *slot_for(EdgeSet set, Edge edge) {
    uint64_t key = key_of(edge);
    size_t at = (size_t)random_mix(key) & (set.size - 1);
    while (set.keys[at] && set.keys[at] != key)
        at = (at + 1) & (set.size - 1);
    return &set.keys[at];
}

static bool may_add(EdgeSet set, Edge edge) {
    return edge.from != edge.to && !*slot_for(set, edge);
}

static bool try_edge(Graph *graph, EdgeSet set, Edge edge) {
    if (!may_add(set, edge))
        return false;
    *slot_for(set, edge) = key_of(edge);
    edge = edge_ascending(edge);
    graph_add_edge(graph, edge.from, edge.to);
    return true;
}

static void finish(Graph *graph, EdgeSet set, bool complement) {
    if (complement)
        graph->edge_count = 0;
    for (uint32_t from = 0; complement && from < graph->vertex_count; from++)
        for (uint32_t to = from + 1; to < graph->vertex_count; to++)
            if (may_add(set, (Edge){from, to}))
                graph_add_edge(graph, from, to);
    free(set.keys);
    generate_terminals(graph);
}

void generate_random(Graph *graph, uint32_t vertex_count, uint32_t edge_count, uint64_t seed) {
    buffer_format(&graph->name, "random %" PRIu32 " %" PRIu32 " seed %" PRIu64, vertex_count,
                  edge_count, seed);
    graph_count_vertices(graph, vertex_count, 1);
    Random random = random_from_seed(seed);
    uint64_t absent = (uint64_t)vertex_count * (vertex_count - 1) / 2 - edge_count;
    uint64_t drawn = absent < edge_count ? absent : edge_count;
    EdgeSet set = set_with_room_for(drawn);
    while (graph->edge_count < drawn) {
        uint32_t from = random_below(&random, vertex_count);
        try_edge(graph, set, (Edge){from, random_below(&random, vertex_count)});
    }
    finish(graph, set, drawn < edge_count);
}

/* Steger and Wormald's pairing method. Each vertex has one stub for each edge that it still needs.
 * Shuffle the stubs, join each two in a row unless that makes a loop or a parallel edge, and repeat
 * with those that are left. Returns false if many rounds in a row add nothing. */
static bool pair_stubs(Graph *graph, EdgeSet set, uint32_t *stubs, uint32_t count, Random *random) {
    enum { MOST_IDLE_ROUNDS = 32 };
    for (int idle = 0; count && idle < MOST_IDLE_ROUNDS;) {
        uint32_t left = 0;
        random_shuffle(random, stubs, count);
        for (uint32_t at = 0; at < count; at += 2)
            if (!try_edge(graph, set, (Edge){stubs[at], stubs[at + 1]})) {
                stubs[left++] = stubs[at];
                stubs[left++] = stubs[at + 1];
            }
        idle = left == count ? idle + 1 : 0;
        count = left;
    }
    return count == 0;
}

void generate_regular(Graph *graph, uint32_t vertex_count, uint32_t degree, uint64_t seed) {
    buffer_format(&graph->name, "regular %" PRIu32 " %" PRIu32 " seed %" PRIu64, vertex_count,
                  degree, seed);
    graph_count_vertices(graph, vertex_count, 1);
    Random random = random_from_seed(seed);
    uint32_t absent = vertex_count - 1 - degree, drawn = absent < degree ? absent : degree;
    uint32_t count = vertex_count * drawn, *stubs = memory_resize(NULL, count, sizeof *stubs);
    EdgeSet set = set_with_room_for(count / 2);
    do {
        graph->edge_count = 0;
        memset(set.keys, 0, set.size * sizeof *set.keys);
        for (uint32_t at = 0; at < count; at++)
            stubs[at] = at % vertex_count;
    } while (!pair_stubs(graph, set, stubs, count, &random));
    free(stubs);
    finish(graph, set, drawn < degree);
}
