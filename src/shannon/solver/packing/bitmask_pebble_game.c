/* Lee and Streinu's pebble game (see orientation.h), with each set of vertices in one machine word.
 * It is for streams of millions of small graphs, where setting up the general solver would take
 * most of the time.
 *
 * A red and a blue forest are first grown greedily, which decides most cases. Each link that is
 * left over is then tried in turn. It fits if three free slots can be moved to its ends. If they
 * cannot, the vertices that the search reached form a rigid set, and no link inside it is tried.
 *
 * The invariant is that the held links split into two forests. Each link costs O(n) steps at worst,
 * and nothing is allocated. */
#include "shannon/solver/packing/bitmask_pebble_game.h"

#include "shannon/solver/spanning.h"

typedef uint64_t VertexSet;

enum { FREE = BITMASK_MOST_VERTICES };

typedef struct {
    VertexSet alive; /* the vertices that can still affect the result */
    /* The neighbours by links that have not been tried yet. */
    VertexSet untried[BITMASK_MOST_VERTICES];
    uint8_t out[BITMASK_MOST_VERTICES][2]; /* where the arc in each slot leads, or FREE */
    VertexSet reached;                     /* the vertices that the last failed search reached */
} BitmaskGame;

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
static bool read_links(BitmaskGame *game, Network network) {
    VertexSet repeated = 0;
    memset(game->untried, 0, network.vertex_count * sizeof(VertexSet));
    for (uint32_t at = 0; at < network.link_count; at++) {
        Link link = network.links[at];
        VertexSet from = game->untried[link.from], to = game->untried[link.to];
        game->untried[link.from] = from | only(link.to);
        game->untried[link.to] = to | only(link.from);
        repeated |= (from | only(link.from)) & only(link.to);
    }
    game->alive = ~(VertexSet)0 >> (BITMASK_MOST_VERTICES - network.vertex_count);
    return !repeated;
}

/* Repeatedly removes vertices with at most two links, except the terminals. Such a vertex can put
 * one link in each forest whatever the others do, so it cannot affect the result. */
static void remove_low_degree(BitmaskGame *game, VertexSet terminals) {
    for (VertexSet weak = 1; weak;) {
        VertexSet once = 0, twice = 0, thrice = 0;
        for (VertexSet rest = game->alive; rest; rest = without_lowest(rest)) {
            VertexSet neighbours = game->untried[lowest(rest)];
            thrice |= twice & neighbours;
            twice |= once & neighbours;
            once |= neighbours;
        }
        weak = game->alive & ~(thrice | terminals);
        game->alive ^= weak;
    }
}

static void forget_link(BitmaskGame *game, unsigned first, unsigned second) {
    game->untried[first] &= ~only(second);
    game->untried[second] &= ~only(first);
}

/* Grows a tree from untried links, and returns its vertices. It extends a path where it can, since
 * a path uses only two links at each vertex and so leaves the most for the other colour. */
static inline VertexSet grow_tree(BitmaskGame *game, int colour, unsigned root) {
    VertexSet alive = game->alive, outside = alive ^ only(root);
    VertexSet onward = game->untried[root] & outside;
    unsigned last = root;
    game->out[root][colour] = FREE;
    for (VertexSet near = onward; near; near = (near | onward) & outside) {
        unsigned next = lowest(onward ? onward : near);
        VertexSet around = game->untried[next];
        unsigned parent = onward ? last : lowest(around & (alive ^ outside));
        game->out[next][colour] = (uint8_t)parent;
        game->untried[parent] ^= only(next);
        game->untried[next] = around ^ only(parent);
        outside ^= only(next);
        onward = around & outside;
        last = next;
    }
    return alive ^ outside;
}

/* Whether the untried links connect all live vertices. This is cheaper than growing the second
 * tree, since it stores nothing and can stop early. */
static bool untried_links_span(const BitmaskGame *game, unsigned start) {
    VertexSet unreached = game->alive ^ only(start);
    for (VertexSet front = only(start); front && unreached; unreached ^= front) {
        VertexSet around = 0;
        for (; front; front = without_lowest(front))
            around |= game->untried[lowest(front)];
        front = around & unreached;
    }
    return !unreached;
}

static unsigned free_slots(const BitmaskGame *game, unsigned vertex) {
    return (unsigned)(game->out[vertex][0] == FREE) + (game->out[vertex][1] == FREE);
}

static void hold(BitmaskGame *game, unsigned vertex, unsigned other) {
    game->out[vertex][game->out[vertex][0] != FREE] = (uint8_t)other;
}

/* Moves one free slot to a vertex of `ends` by reversing a path. False if none can be reached. */
static bool fetch_slot(BitmaskGame *game, VertexSet ends) {
    uint8_t before[BITMASK_MOST_VERTICES];
    VertexSet reached = ends;
    for (VertexSet waiting = ends; waiting;) {
        unsigned vertex = lowest(waiting);
        waiting = without_lowest(waiting);
        if (free_slots(game, vertex) && !(ends & only(vertex))) {
            for (; !(ends & only(vertex)); vertex = before[vertex]) {
                uint8_t *out = game->out[before[vertex]];
                out[out[0] != vertex] = FREE;
                hold(game, vertex, before[vertex]);
            }
            return true;
        }
        for (int slot = 0; slot < 2; slot++) {
            unsigned next = game->out[vertex][slot];
            if (next != FREE && !(reached & only(next))) {
                before[next] = (uint8_t)vertex;
                reached |= only(next);
                waiting |= only(next);
            }
        }
    }
    game->reached = reached;
    return false;
}

static unsigned gather(BitmaskGame *game, unsigned first, unsigned second, unsigned wanted) {
    unsigned gathered = free_slots(game, first) + free_slots(game, second);
    while (gathered < wanted && fetch_slot(game, only(first) | only(second)))
        gathered++;
    return gathered;
}

/* If the link fits, holds it and returns the empty set. Otherwise returns a rigid set that contains
 * its ends. */
static VertexSet offer(BitmaskGame *game, unsigned first, unsigned second) {
    forget_link(game, first, second);
    if (gather(game, first, second, 3) >= 3) {
        hold(game, first, second);
        return 0;
    }
    return game->reached;
}

/* Offers every untried link. Stops and returns true if a rigid set turns up with both terminals. */
static bool offer_untried(BitmaskGame *game, VertexSet terminals) {
    for (VertexSet rest = game->alive; rest; rest = without_lowest(rest))
        for (unsigned vertex = lowest(rest); game->untried[vertex] & game->alive;) {
            VertexSet rigid = offer(game, vertex, lowest(game->untried[vertex] & game->alive));
            if ((rigid & terminals) == terminals)
                return true;
            for (VertexSet inside = rigid; inside; inside = without_lowest(inside))
                game->untried[lowest(inside)] &= ~rigid;
        }
    return false;
}

/* The bit masks record only one link between two vertices, so this offers the second of each group
 * of parallel links. A third could never fit in two forests. */
static void offer_parallel(BitmaskGame *game, Network network) {
    VertexSet once[BITMASK_MOST_VERTICES] = {0}, twice[BITMASK_MOST_VERTICES] = {0};
    for (uint32_t at = 0; at < network.link_count; at++) {
        Link link = edge_ascending(network.links[at]);
        twice[link.from] |= once[link.from] & only(link.to);
        once[link.from] |= only(link.to) & ~only(link.from);
    }
    for (unsigned vertex = 0; vertex < network.vertex_count; vertex++)
        for (VertexSet rest = twice[vertex] & game->alive; rest; rest = without_lowest(rest))
            offer(game, vertex, lowest(rest));
}

static inline void forget_loops(BitmaskGame *game, Network network) {
    for (unsigned vertex = 0; vertex < network.vertex_count; vertex++)
        forget_link(game, vertex, vertex);
}

/* Holds as many links as fit. Returns RESULT_FIRST once that is done, or another result as soon as
 * the terminals are found to be disconnected or in one rigid set. */
static ALWAYS_INLINE SolverResult hold_links(BitmaskGame *game, Network network, bool simple,
                                             VertexSet terminals, Link starts) {
    if (!simple)
        forget_loops(game, network);
    game->alive = grow_tree(game, COLOUR_RED, starts.from);
    if (terminals & ~game->alive)
        return RESULT_GARDENER;
    if (untried_links_span(game, starts.to))
        return RESULT_WOODCHUCK;
    for (VertexSet apart = game->alive; apart;)
        apart ^= grow_tree(game, COLOUR_BLUE, lowest(apart));
    if (offer_untried(game, terminals))
        return RESULT_WOODCHUCK;
    if (!simple)
        offer_parallel(game, network);
    return RESULT_FIRST;
}

SolverResult bitmask_result(Network network, uint32_t hole, uint32_t garden) {
    BitmaskGame game;
    VertexSet terminals = only(hole) | only(garden);
    bool simple = read_links(&game, network);
    if (simple)
        remove_low_degree(&game, terminals);
    SolverResult early = hold_links(&game, network, simple, terminals, (Link){hole, garden});
    return early != RESULT_FIRST ? early : (SolverResult)(gather(&game, hole, garden, 4) - 2);
}

/* Two spanning trees would leave two slots free. */
SolverResult bitmask_spanning_result(Network network) {
    BitmaskGame game;
    bool simple = read_links(&game, network);
    SolverResult early =
        hold_links(&game, network, simple, game.alive, (Link){0, network.vertex_count - 1});
    if (early != RESULT_FIRST)
        return early;
    unsigned slots = 0;
    for (unsigned vertex = 0; vertex < network.vertex_count; vertex++)
        slots += free_slots(&game, vertex);
    return spanning_result_of_shortfall(slots - 2);
}
