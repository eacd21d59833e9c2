/* Make a vertex r the root of its tree in both forests. A set that contains r is then rigid exactly
 * when every other member has both of its parents in the set.
 *
 * So the smallest rigid set with r and another vertex is found by adding parents until none is
 * missing. The largest is found by starting with all vertices, and removing every other root and,
 * repeatedly, the children of whatever was removed. Each takes linear time. */
#include "shannon/solver/incremental/rigid_set.h"

#include "base/memory.h"

#include <string.h>

#define NO_CHILD UINT32_MAX

void rigid_set_init(RigidSet *set, uint32_t vertex_count) {
    *set = (RigidSet){.holds = memory_allocate(vertex_count, sizeof(bool)),
                      .queue = memory_allocate(vertex_count + 1, sizeof(uint32_t)),
                      .first_child = memory_allocate(vertex_count, sizeof(uint32_t)),
                      .next_child = memory_allocate(vertex_count, 2 * sizeof(uint32_t))};
}

void rigid_set_destroy(RigidSet *set) {
    free(set->holds);
    free(set->queue);
    free(set->first_child);
    free(set->next_child);
}

static void root_both_at(ForestPair *pair, uint32_t vertex) {
    forest_pair_make_root(pair, COLOUR_RED, vertex);
    forest_pair_make_root(pair, COLOUR_BLUE, vertex);
}

/* Puts a vertex in the set or out of it, and queues it if that is a change. Returns the new length
 * of the queue. It avoids a branch, which would be unpredictable. */
static inline uint32_t mark(RigidSet *set, uint32_t queued, uint32_t vertex, bool held) {
    bool changed = set->holds[vertex] != held;
    set->holds[vertex] = held;
    set->queue[queued] = vertex;
    return queued + changed;
}

bool rigid_set_find_smallest(RigidSet *set, ForestPair *pair, Link ends) {
    root_both_at(pair, ends.from);
    memset(set->holds, false, pair->vertex_count * sizeof(bool));
    set->holds[ends.from] = true;
    for (uint32_t next = 0, queued = mark(set, 0, ends.to, true); next < queued; next++)
        for (int colour = COLOUR_RED; colour <= COLOUR_BLUE; colour++) {
            ForestNode *node = &pair->nodes[colour][set->queue[next]];
            if (node->link == NO_LINK)
                return false;
            queued = mark(set, queued, forest_pair_parent(pair, node), true);
        }
    return true;
}

/* Lists each vertex's children, where entry 2v + c is vertex v as a child in forest c. It also
 * removes and queues every root other than `root`, and returns how many those are. */
static uint32_t list_children(RigidSet *set, ForestPair *pair, uint32_t root) {
    uint32_t queued = 0;
    for (uint32_t vertex = 0; vertex < pair->vertex_count; vertex++) {
        if (vertex == root || pair->merged.parent[vertex] >= 0)
            continue;
        for (int colour = COLOUR_RED; colour <= COLOUR_BLUE; colour++) {
            ForestNode *node = &pair->nodes[colour][vertex];
            if (node->link == NO_LINK) {
                queued = mark(set, queued, vertex, false);
            } else {
                uint32_t *first = &set->first_child[forest_pair_parent(pair, node)];
                set->next_child[2 * vertex + colour] = *first;
                *first = 2 * vertex + colour;
            }
        }
    }
    return queued;
}

void rigid_set_find_largest(RigidSet *set, ForestPair *pair, uint32_t vertex) {
    root_both_at(pair, vertex);
    memset(set->holds, true, pair->vertex_count * sizeof(bool));
    memset(set->first_child, 0xFF, pair->vertex_count * sizeof(uint32_t));
    for (uint32_t next = 0, queued = list_children(set, pair, vertex); next < queued; next++)
        for (uint32_t child = set->first_child[set->queue[next]]; child != NO_CHILD;
             child = set->next_child[child])
            queued = mark(set, queued, child / 2, false);
}
