/* Paths are listed by depth-first search. A minimal cut is the set of links that leave a connected
 * set of vertices whose complement is connected too. So cuts are listed by growing a set from the
 * hole, and deciding for one neighbour at a time whether it is inside. A branch ends as soon as the
 * vertices that were put outside cannot reach each other, so each cut costs polynomial time. */
#include "shannon/solver/search/winning_sets.h"

#include "base/memory.h"

typedef uint64_t VertexMask;

typedef struct {
    LinkSetList *list;
    Problem problem;
    LinkSet links_at[64];
    VertexMask neighbours[64];
} SetLister;

static VertexMask bit(uint32_t vertex) {
    return (VertexMask)1 << vertex;
}

static void add_set(LinkSetList *list, LinkSet set) {
    list->sets = memory_grow(list->sets, &list->capacity, list->count + 1, sizeof set);
    list->sets[list->count++] = set;
}

static void extend_path(SetLister *lister, uint32_t vertex, VertexMask visited, LinkSet path) {
    if (vertex == lister->problem.garden) {
        add_set(lister->list, path);
        return;
    }
    for (LinkSet rest = lister->links_at[vertex]; rest; rest &= rest - 1) {
        Link link = lister->problem.network.links[__builtin_ctz(rest)];
        uint32_t next = link.from ^ link.to ^ vertex;
        if (!(visited & bit(next)))
            extend_path(lister, next, visited | bit(next), path | (rest & -rest));
    }
}

static VertexMask neighbours_of(const SetLister *lister, VertexMask vertices) {
    VertexMask found = 0;
    for (; vertices; vertices &= vertices - 1)
        found |= lister->neighbours[__builtin_ctzll(vertices)];
    return found;
}

static bool are_connected_avoiding(const SetLister *lister, VertexMask vertices,
                                   VertexMask avoided) {
    VertexMask reached = vertices & -vertices;
    for (VertexMask front = reached; front; reached |= front)
        front = neighbours_of(lister, front) & ~(reached | avoided);
    return !(vertices & ~reached);
}

/* `cut` is the set of links that leave `inside`. */
static void extend_cut(SetLister *lister, VertexMask inside, VertexMask outside, LinkSet cut) {
    if (!are_connected_avoiding(lister, outside, inside))
        return;
    VertexMask undecided = neighbours_of(lister, inside) & ~(inside | outside);
    if (undecided) {
        uint32_t next = (uint32_t)__builtin_ctzll(undecided);
        extend_cut(lister, inside, outside | bit(next), cut);
        extend_cut(lister, inside | bit(next), outside, cut ^ lister->links_at[next]);
    } else if (cut) {
        add_set(lister->list, cut);
    }
}

void winning_sets_list(LinkSetList *list, Problem problem, Side side) {
    SetLister lister = {.list = list, .problem = problem};
    for (uint32_t at = 0; at < problem.network.link_count; at++) {
        Link link = problem.network.links[at];
        lister.links_at[link.from] ^= (LinkSet)1 << at;
        lister.links_at[link.to] ^= (LinkSet)1 << at;
        lister.neighbours[link.from] |= bit(link.to);
        lister.neighbours[link.to] |= bit(link.from);
    }
    if (side == SIDE_WOODCHUCK)
        extend_path(&lister, problem.hole, bit(problem.hole), 0);
    else if (problem_is_spanning(problem))
        extend_cut(&lister, bit(0), 0, lister.links_at[0]);
    else
        extend_cut(&lister, bit(problem.hole), bit(problem.garden), lister.links_at[problem.hole]);
}
