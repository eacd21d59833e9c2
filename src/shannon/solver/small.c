/* Lee and Streinu's pebble game (see orientation.h) on bit masks. It is for streams of millions of
 * small graphs, where the general solver's set-up would take most of the time.
 *
 * Two forests are first grown greedily, which decides most cases. Each link that is left over is
 * then offered in turn. It fits if three free slots can be moved to its ends. If they cannot, the
 * vertices that the search reached form a rigid set. The invariant is that the held links split
 * into two forests. Each link costs O(n) steps at worst. */
#include "shannon/solver/small.h"

#include "shannon/solver/spanning.h"

typedef uint64_t VertexSet;

enum { FREE = SMALL_MOST_VERTICES };

typedef struct {
    VertexSet alive; /* the vertices that can still affect the result */
    /* The neighbours by links that have not been tried yet. */
    VertexSet unheld[SMALL_MOST_VERTICES];
    uint8_t out[SMALL_MOST_VERTICES][2]; /* where the arc in each slot leads, or FREE */
    VertexSet reached;                   /* the vertices that the last failed search reached */
} SmallNetwork;

static VertexSet only(unsigned vertex) {
    return (VertexSet)1 << vertex;
}

static unsigned lowest(VertexSet set) {
    return (unsigned)__builtin_ctzll(set);
}

static VertexSet without_lowest(VertexSet set) {
    return set & (set - 1);
}

/* Fills in the neighbours. Returns false if there are loops or parallel links. */
static bool read_links(SmallNetwork *small, Network network) {
    VertexSet repeated = 0;
    memset(small->unheld, 0, network.vertex_count * sizeof(VertexSet));
    for (uint32_t at = 0; at < network.link_count; at++) {
        Link link = network.links[at];
        VertexSet from = small->unheld[link.from], to = small->unheld[link.to];
        small->unheld[link.from] = from | only(link.to);
        small->unheld[link.to] = to | only(link.from);
        repeated |= (from | only(link.from)) & only(link.to);
    }
    small->alive = ~(VertexSet)0 >> (SMALL_MOST_VERTICES - network.vertex_count);
    return !repeated;
}

/* Repeatedly removes vertices with at most two links, except the terminals. Such a vertex can put
 * one link in each forest whatever the others do, so it cannot affect the result. */
static void remove_low_degree(SmallNetwork *small, VertexSet terminals) {
    for (VertexSet weak = 1; weak;) {
        VertexSet once = 0, twice = 0, thrice = 0;
        for (VertexSet rest = small->alive; rest; rest = without_lowest(rest)) {
            VertexSet neighbours = small->unheld[lowest(rest)];
            thrice |= twice & neighbours;
            twice |= once & neighbours;
            once |= neighbours;
        }
        weak = small->alive & ~(thrice | terminals);
        small->alive ^= weak;
    }
}

static void forget_link(SmallNetwork *small, unsigned first, unsigned second) {
    small->unheld[first] &= ~only(second);
    small->unheld[second] &= ~only(first);
}

/* Grows a tree from unused links, and returns its vertices. It extends a path where it can, since a
 * path uses only two links at each vertex and so leaves the most for the other colour. */
static inline VertexSet grow_tree(SmallNetwork *small, int colour, unsigned root) {
    VertexSet alive = small->alive, outside = alive ^ only(root);
    VertexSet onward = small->unheld[root] & outside;
    unsigned last = root;
    small->out[root][colour] = FREE;
    for (VertexSet near = onward; near; near = (near | onward) & outside) {
        unsigned next = lowest(onward ? onward : near);
        VertexSet around = small->unheld[next];
        unsigned parent = onward ? last : lowest(around & (alive ^ outside));
        small->out[next][colour] = (uint8_t)parent;
        small->unheld[parent] ^= only(next);
        small->unheld[next] = around ^ only(parent);
        outside ^= only(next);
        onward = around & outside;
        last = next;
    }
    return alive ^ outside;
}

/* Whether the unused links connect all live vertices. This is cheaper than growing the second tree,
 * since it stores nothing and can stop early. */
static bool unheld_links_span(const SmallNetwork *small, unsigned start) {
    VertexSet unreached = small->alive ^ only(start);
    for (VertexSet front = only(start); front && unreached; unreached ^= front) {
        VertexSet around = 0;
        for (; front; front = without_lowest(front))
            around |= small->unheld[lowest(front)];
        front = around & unreached;
    }
    return !unreached;
}

static unsigned free_slots(const SmallNetwork *small, unsigned vertex) {
    return (unsigned)(small->out[vertex][0] == FREE) + (small->out[vertex][1] == FREE);
}

static void hold(SmallNetwork *small, unsigned vertex, unsigned other) {
    small->out[vertex][small->out[vertex][0] != FREE] = (uint8_t)other;
}

/* Moves one free slot to a vertex of `ends` by reversing a path. False if none can be reached. */
static bool fetch_slot(SmallNetwork *small, VertexSet ends) {
    uint8_t before[SMALL_MOST_VERTICES];
    VertexSet reached = ends;
    for (VertexSet waiting = ends; waiting;) {
        unsigned vertex = lowest(waiting);
        waiting = without_lowest(waiting);
        if (free_slots(small, vertex) && !(ends & only(vertex))) {
            for (; !(ends & only(vertex)); vertex = before[vertex]) {
                uint8_t *out = small->out[before[vertex]];
                out[out[0] != vertex] = FREE;
                hold(small, vertex, before[vertex]);
            }
            return true;
        }
        for (int slot = 0; slot < 2; slot++) {
            unsigned next = small->out[vertex][slot];
            if (next != FREE && !(reached & only(next))) {
                before[next] = (uint8_t)vertex;
                reached |= only(next);
                waiting |= only(next);
            }
        }
    }
    small->reached = reached;
    return false;
}

static unsigned gather(SmallNetwork *small, unsigned first, unsigned second, unsigned wanted) {
    unsigned gathered = free_slots(small, first) + free_slots(small, second);
    while (gathered < wanted && fetch_slot(small, only(first) | only(second)))
        gathered++;
    return gathered;
}

/* If the link fits, holds it and returns the empty set. Otherwise returns a rigid set that contains
 * its ends. */
static VertexSet offer(SmallNetwork *small, unsigned first, unsigned second) {
    forget_link(small, first, second);
    if (gather(small, first, second, 3) >= 3) {
        hold(small, first, second);
        return 0;
    }
    return small->reached;
}

/* Offers every unused link. Stops and returns true if a rigid set turns up with both terminals. */
static bool offer_unheld(SmallNetwork *small, VertexSet terminals) {
    for (VertexSet rest = small->alive; rest; rest = without_lowest(rest))
        for (unsigned vertex = lowest(rest); small->unheld[vertex] & small->alive;) {
            VertexSet rigid = offer(small, vertex, lowest(small->unheld[vertex] & small->alive));
            if ((rigid & terminals) == terminals)
                return true;
            for (VertexSet inside = rigid; inside; inside = without_lowest(inside))
                small->unheld[lowest(inside)] &= ~rigid;
        }
    return false;
}

/* The bit masks record only one link between two vertices, so this offers the second of each group
 * of parallel links. A third could never fit in two forests. */
static void offer_parallel(SmallNetwork *small, Network network) {
    VertexSet once[SMALL_MOST_VERTICES] = {0}, twice[SMALL_MOST_VERTICES] = {0};
    for (uint32_t at = 0; at < network.link_count; at++) {
        Link link = edge_ascending(network.links[at]);
        twice[link.from] |= once[link.from] & only(link.to);
        once[link.from] |= only(link.to) & ~only(link.from);
    }
    for (unsigned vertex = 0; vertex < network.vertex_count; vertex++)
        for (VertexSet rest = twice[vertex] & small->alive; rest; rest = without_lowest(rest))
            offer(small, vertex, lowest(rest));
}

static inline void forget_loops(SmallNetwork *small, Network network) {
    for (unsigned vertex = 0; vertex < network.vertex_count; vertex++)
        forget_link(small, vertex, vertex);
}

/* Holds as many links as fit. Returns RESULT_FIRST once that is done, or another result as soon as
 * the terminals are found to be disconnected or in one rigid set. */
static ALWAYS_INLINE SolverResult hold_links(SmallNetwork *small, Network network, bool simple,
                                             VertexSet terminals, Link starts) {
    if (!simple)
        forget_loops(small, network);
    small->alive = grow_tree(small, COLOUR_RED, starts.from);
    if (terminals & ~small->alive)
        return RESULT_GARDENER;
    if (unheld_links_span(small, starts.to))
        return RESULT_WOODCHUCK;
    for (VertexSet apart = small->alive; apart;)
        apart ^= grow_tree(small, COLOUR_BLUE, lowest(apart));
    if (offer_unheld(small, terminals))
        return RESULT_WOODCHUCK;
    if (!simple)
        offer_parallel(small, network);
    return RESULT_FIRST;
}

SolverResult small_result(Network network, uint32_t hole, uint32_t garden) {
    SmallNetwork small;
    VertexSet terminals = only(hole) | only(garden);
    bool simple = read_links(&small, network);
    if (simple)
        remove_low_degree(&small, terminals);
    SolverResult early = hold_links(&small, network, simple, terminals, (Link){hole, garden});
    return early != RESULT_FIRST ? early : (SolverResult)(gather(&small, hole, garden, 4) - 2);
}

/* Two spanning trees would leave two slots free. */
SolverResult small_spanning_result(Network network) {
    SmallNetwork small;
    bool simple = read_links(&small, network);
    SolverResult early =
        hold_links(&small, network, simple, small.alive, (Link){0, network.vertex_count - 1});
    if (early != RESULT_FIRST)
        return early;
    unsigned slots = 0;
    for (unsigned vertex = 0; vertex < network.vertex_count; vertex++)
        slots += free_slots(&small, vertex);
    return spanning_result_of_shortfall(slots - 2);
}
