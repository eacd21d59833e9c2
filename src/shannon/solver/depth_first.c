/* The depth-first search of paths.h, in linear time and without recursion. */
#include "shannon/solver/dominators.h"

#include "base/memory.h"

#include <string.h>

enum { AHEAD = 16 };

/* The arcs into each vertex, as lists. An arc is twice its vertex, plus its slot. Following a list
 * fetches each vertex once, which a search that cannot see ahead needs more than anything. */
typedef struct {
    uint32_t number; /* in the search, or NOTHING */
    uint32_t first_in, next[2];
} Junction;

typedef struct {
    uint32_t arc, parent;
} Branch;

typedef struct {
    Paths *paths;
    Junction *junctions;
    Branch *stack;
} Search;

static void list_arcs(const Orientation *orientation, Junction *junctions) {
    const Node *nodes = orientation->nodes;
    memset(junctions, -1, orientation->count * sizeof *junctions);
    for (uint32_t vertex = 0; vertex < orientation->count; vertex++)
        for (uint32_t slot = 0; slot < 2; slot++) {
            if (vertex + AHEAD < orientation->count && nodes[vertex + AHEAD].out[slot] != NOTHING)
                PREFETCH(&junctions[nodes[vertex + AHEAD].out[slot]]);
            uint32_t target = nodes[vertex].out[slot];
            if (target != NOTHING) {
                junctions[vertex].next[slot] = junctions[target].first_in;
                junctions[target].first_in = 2 * vertex + slot;
            }
        }
}

static void search_from(Search *search, uint32_t vertex) {
    Junction *junctions = search->junctions;
    Branch *stack = search->stack;
    Visit *visits = search->paths->visits;
    uint32_t count = search->paths->count, height = 0;
    Branch branch = {2 * vertex + (search->paths->orientation->nodes[vertex].out[0] != NOTHING),
                     ROOT};
    for (;;) {
        Junction *junction = &junctions[branch.arc / 2];
        uint32_t next = branch.parent == ROOT ? NOTHING : junction->next[branch.arc % 2];
        if (junction->number != NOTHING) {
            branch.arc = next;
        } else {
            if (next != NOTHING) {
                PREFETCH(&junctions[next / 2]);
                stack[height++] = (Branch){next, branch.parent};
            }
            visits[count] = (Visit){
                .vertex = branch.arc / 2, .tree_slot = branch.arc % 2, .parent = branch.parent};
            junction->number = count;
            branch = (Branch){junction->first_in, count++};
        }
        if (branch.arc == NOTHING) {
            if (height == 0)
                break;
            branch = stack[--height];
        }
    }
    search->paths->count = count;
}

/* Frees one slot in each least set that no arc leaves. Of the starts of breadth-first searches
 * that cover what is not reached, the last is in such a set; and so on backwards. */
static void open_dead_ends(Search *search) {
    Orientation *orientation = search->paths->orientation;
    Node *nodes = orientation->nodes;
    uint32_t *queue = orientation->queue, tail = 0;
    for (uint32_t vertex = 0; vertex < orientation->count; vertex++)
        nodes[vertex].label = search->junctions[vertex].number;
    for (uint32_t vertex = 0; vertex < orientation->count; vertex++)
        if (nodes[vertex].label == NOTHING) {
            nodes[vertex].label = 0;
            queue[tail] = vertex;
            tail = orientation_spread(orientation, tail, tail + 1);
        }
    while (tail-- > 0) {
        uint32_t vertex = queue[tail];
        if (nodes[vertex].label == 0 && search->junctions[vertex].number == NOTHING) {
            orientation_give_up(orientation, vertex, 0);
            search_from(search, vertex);
        }
    }
}

static void note_other_slots(Paths *paths, const Junction *junctions) {
    const Node *nodes = paths->orientation->nodes;
    for (Visit *visit = paths->visits + 1; visit < paths->visits + paths->count; visit++) {
        uint32_t other = nodes[visit->vertex].out[!visit->tree_slot];
        visit->semi = other == NOTHING ? ROOT : junctions[other].number;
    }
}

void paths_search(Paths *paths, Orientation *orientation, bool mending) {
    uint32_t count = orientation->count;
    Search search = {paths, memory_resize(NULL, count, sizeof(Junction)),
                     memory_resize(NULL, count, sizeof(Branch))};
    *paths = (Paths){orientation, memory_resize(NULL, count + 1, sizeof(Visit)), 1};
    paths->visits[ROOT] = (Visit){0};
    list_arcs(orientation, search.junctions);
    for (uint32_t vertex = 0; vertex < count; vertex++)
        if (node_free_slots(&orientation->nodes[vertex]))
            search_from(&search, vertex);
    if (mending && paths->count <= count)
        open_dead_ends(&search);
    note_other_slots(paths, search.junctions);
    free(search.junctions);
    free(search.stack);
}
