/* The depth-first search that dominators.h describes. It takes linear time, and keeps its own stack
 * so that a deep graph cannot overflow the call stack. */
#include "shannon/solver/packing/dominators.h"

#include "base/memory.h"

#include <string.h>

enum { AHEAD = 16 };

/* The arcs into each vertex form a linked list. The arc in slot s of vertex v is numbered 2v + s.
 * Its `next` is stored beside v's search number, so following an arc costs one cache miss. That
 * matters because a depth-first search can prefetch very little. */
typedef struct {
    uint32_t number; /* in the search, or NOTHING */
    uint32_t first_in, next[2];
} IncomingArcs;

typedef struct {
    uint32_t arc, parent;
} Branch;

typedef struct {
    Dominators *dominators;
    IncomingArcs *incoming;
    Branch *stack;
} DepthFirst;

static void list_arcs(const Orientation *orientation, IncomingArcs *incoming) {
    const Node *nodes = orientation->nodes;
    memset(incoming, -1, orientation->count * sizeof *incoming);
    for (uint32_t vertex = 0; vertex < orientation->count; vertex++)
        for (uint32_t slot = 0; slot < 2; slot++) {
            if (vertex + AHEAD < orientation->count && nodes[vertex + AHEAD].out[slot] != NOTHING)
                PREFETCH(&incoming[nodes[vertex + AHEAD].out[slot]]);
            uint32_t target = nodes[vertex].out[slot];
            if (target != NOTHING) {
                incoming[vertex].next[slot] = incoming[target].first_in;
                incoming[target].first_in = 2 * vertex + slot;
            }
        }
}

/* Visits a vertex that has a free slot, and then every unvisited vertex that has a path to it. */
static void search_from(DepthFirst *search, uint32_t vertex) {
    IncomingArcs *incoming = search->incoming;
    Branch *stack = search->stack;
    DepthFirstVisit *visits = search->dominators->visits;
    uint32_t count = search->dominators->count, height = 0;
    Branch branch = {
        2 * vertex + (search->dominators->orientation->nodes[vertex].out[0] != NOTHING), ROOT};
    for (;;) {
        IncomingArcs *here = &incoming[branch.arc / 2];
        uint32_t next = branch.parent == ROOT ? NOTHING : here->next[branch.arc % 2];
        if (here->number != NOTHING) {
            branch.arc = next;
        } else {
            if (next != NOTHING) {
                PREFETCH(&incoming[next / 2]);
                stack[height++] = (Branch){next, branch.parent};
            }
            visits[count] = (DepthFirstVisit){
                .vertex = branch.arc / 2, .tree_slot = branch.arc % 2, .parent = branch.parent};
            here->number = count;
            branch = (Branch){here->first_in, count++};
        }
        if (branch.arc == NOTHING) {
            if (height == 0)
                break;
            branch = stack[--height];
        }
    }
    search->dominators->count = count;
}

/* The vertices not yet visited have no path to a free slot. This frees one slot in each of their
 * strongly connected components that no arc leaves, which is enough to reach them all.
 *
 * To find those components, it covers the vertices with backward breadth-first searches. The last
 * search must have started in such a component. Once all that leads there is visited, the same is
 * true of the last start that is still unvisited, and so on. */
static void free_slots_in_closed_sets(DepthFirst *search) {
    Orientation *orientation = search->dominators->orientation;
    Node *nodes = orientation->nodes;
    uint32_t *queue = orientation->queue, tail = 0;
    for (uint32_t vertex = 0; vertex < orientation->count; vertex++)
        nodes[vertex].label = search->incoming[vertex].number;
    for (uint32_t vertex = 0; vertex < orientation->count; vertex++)
        if (nodes[vertex].label == NOTHING) {
            nodes[vertex].label = 0;
            queue[tail] = vertex;
            tail = orientation_search_backwards(orientation, tail, tail + 1);
        }
    while (tail-- > 0) {
        uint32_t vertex = queue[tail];
        if (nodes[vertex].label == 0 && search->incoming[vertex].number == NOTHING) {
            orientation_drop(orientation, vertex, 0);
            search_from(search, vertex);
        }
    }
}

static void note_other_slots(Dominators *dominators, const IncomingArcs *incoming) {
    const Node *nodes = dominators->orientation->nodes;
    for (DepthFirstVisit *visit = dominators->visits + 1;
         visit < dominators->visits + dominators->count; visit++) {
        uint32_t other = nodes[visit->vertex].out[!visit->tree_slot];
        visit->semi = other == NOTHING ? ROOT : incoming[other].number;
    }
}

void dominators_search(Dominators *dominators, Orientation *orientation, bool repairing) {
    uint32_t count = orientation->count;
    DepthFirst search = {dominators, memory_resize(NULL, count, sizeof(IncomingArcs)),
                         memory_resize(NULL, count, sizeof(Branch))};
    *dominators =
        (Dominators){orientation, memory_resize(NULL, count + 1, sizeof(DepthFirstVisit)), 1};
    dominators->visits[ROOT] = (DepthFirstVisit){0};
    list_arcs(orientation, search.incoming);
    for (uint32_t vertex = 0; vertex < count; vertex++)
        if (node_free_slots(&orientation->nodes[vertex]))
            search_from(&search, vertex);
    if (repairing && dominators->count <= count)
        free_slots_in_closed_sets(&search);
    note_other_slots(dominators, search.incoming);
    free(search.incoming);
    free(search.stack);
}
