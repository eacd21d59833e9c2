/* Lee and Streinu's pebble game (see orientation.h), with a limit on its work.
 *
 * A link fits if its two ends can gather three free slots. Each slot is fetched by a breadth-first
 * search along the arcs. If a search fails, the vertices that it reached form a rigid set and are
 * merged at once, so that no later search crosses them. The invariant is that the held links split
 * into two forests.
 *
 * In tidy order most searches end within a few steps, but the worst case is quadratic. So each link
 * adds a constant to a budget, from which the successful searches are paid, and the game stops when
 * the budget runs out. A failed search is paid for by the vertices that it merges. The total cost
 * is therefore near-linear. */
#include "shannon/solver/packing/pebble_game.h"

#include "base/memory.h"
#include "shannon/solver/packing/dominators.h"

enum { STEPS_PER_LINK = 16 }; /* well under what a link costs in quotient.c */
enum { LONG_SEARCH = 4096, FURTHER = 32 };
enum { AHEAD = 16, SAMPLES = 256, WINDOW = 16, NEAR = 64 };

static bool are_near(Link first, Link second) {
    first = edge_ascending(first);
    second = edge_ascending(second);
    return first.from - second.from + NEAR <= 2 * NEAR && first.to - second.to + NEAR <= 2 * NEAR;
}

static bool has_near_successor(Network network, uint32_t link) {
    for (uint32_t next = link + 1; next <= link + WINDOW && next < network.link_count; next++)
        if (are_near(network.links[link], network.links[next]))
            return true;
    return false;
}

bool pebble_game_suits(Network network) {
    uint32_t near = 0, samples = network.link_count < SAMPLES ? network.link_count : SAMPLES;
    for (uint64_t sample = 0; sample < samples; sample++)
        near += has_near_successor(network, (uint32_t)(sample * network.link_count / samples));
    return near > samples / 4 && network.vertex_count > NEAR;
}

static inline uint32_t free_slots(const PebbleGame *game, uint32_t vertex) {
    const uint32_t *out = game->vertices[vertex].out;
    return (uint32_t)(out[0] == NOTHING) + (out[1] == NOTHING);
}

static inline void hold(PebbleGame *game, uint32_t from, uint32_t to, uint32_t link) {
    bool slot = game->vertices[from].out[0] != NOTHING;
    game->vertices[from].out[slot] = to;
    game->links[from][slot] = link;
}

/* Reverses the arc by which the search reached this vertex, so that a free slot here moves one step
 * towards the start. Returns the vertex that then has it. */
static inline uint32_t pass_slot_back(PebbleGame *game, uint32_t vertex) {
    uint32_t before = game->vertices[vertex].before, *out = game->vertices[before].out;
    bool slot = out[0] != vertex;
    out[slot] = NOTHING;
    hold(game, vertex, before, game->links[before][slot]);
    return before;
}

typedef struct {
    uint32_t *queue, head, tail;
} Search;

/* Goes on until it reaches a vertex with a free slot, which is then the last in the queue. Returns
 * false if there is none. */
static inline bool find_slot(PebbleGame *game, Search *search) {
    PebbleVertex *vertices = game->vertices;
    for (; search->head < search->tail; search->head++)
        for (uint32_t vertex = search->queue[search->head], slot = 0; slot < 2; slot++) {
            uint32_t *out = &vertices[vertex].out[slot];
            if (*out == NOTHING)
                continue;
            uint32_t next = *out = pebble_game_set(game, *out);
            if (vertices[next].before != NOTHING)
                continue;
            vertices[next].before = vertex;
            search->queue[search->tail++] = next;
            if (free_slots(game, next))
                return true;
        }
    return false;
}

/* After a long search, the next ones would cross the same ground. So this searches further, and
 * moves every free slot that it meets as far towards the start as the search tree has arcs for. */
static void fetch_many(PebbleGame *game, Search *search, uint32_t starts) {
    uint64_t enough = (uint64_t)search->tail * FURTHER;
    while (search->tail < enough && find_slot(game, search))
        continue;
    for (uint32_t at = search->tail; at-- > starts;)
        if (free_slots(game, search->queue[at]))
            pass_slot_back(game, search->queue[at]);
}

/* Moves at least one free slot from elsewhere to one of two vertices, which may be the same, and
 * returns 0. If none can be reached, it returns how many vertices can be, and leaves them in the
 * queue. */
static uint32_t fetch_slot(PebbleGame *game, uint32_t first, uint32_t second, uint32_t *queue) {
    PebbleVertex *vertices = game->vertices;
    uint32_t starts = 1 + (first != second);
    Search search = {queue, 0, starts};
    vertices[first].before = queue[0] = first;
    vertices[second].before = queue[1] = second;
    bool found = find_slot(game, &search);
    if (found && search.tail > LONG_SEARCH)
        fetch_many(game, &search, starts);
    else if (found)
        for (uint32_t vertex = queue[search.tail - 1]; vertices[vertex].before != vertex;)
            vertex = pass_slot_back(game, vertex);
    for (uint32_t at = 0; at < search.tail; at++)
        vertices[queue[at]].before = NOTHING;
    game->budget -= found ? search.tail : 0;
    return found ? 0 : search.tail;
}

/* Merges the rigid set in the queue. Its two free slots are at the first two vertices there, and
 * are brought together at the vertex that will stand for the set. */
static void merge(PebbleGame *game, uint32_t count) {
    uint32_t *queue = game->queue, root = queue[free_slots(game, queue[0]) == 0];
    if (free_slots(game, root) == 1)
        fetch_slot(game, root, root, queue + count);
    for (uint32_t at = 0; at < count; at++)
        game->vertices[queue[at]].parent = root;
}

/* Makes a slot free at `ends->from`, after swapping the ends if need be, unless the link does not
 * fit. A link always fits at a vertex that has at most one other, so that takes no search. */
static inline bool make_room(PebbleGame *game, Link *ends) {
    uint8_t *degrees = game->degrees;
    uint32_t from = ends->from, to = ends->to;
    bool swap = degrees[to] < degrees[from];
    if (degrees[from] < 2 || degrees[to] < 2) {
        degrees[from] += degrees[from] < 2;
        degrees[to] += degrees[to] < 2;
    } else {
        while (free_slots(game, from) + free_slots(game, to) < 3) {
            uint32_t rigid = fetch_slot(game, from, to, game->queue);
            if (rigid) {
                merge(game, rigid);
                return false;
            }
        }
        swap = free_slots(game, from) < 2;
    }
    *ends = swap ? (Link){to, from} : *ends;
    return true;
}

bool pebble_game_add(PebbleGame *game, Link ends, uint32_t link) {
    ends = (Link){pebble_game_set(game, ends.from), pebble_game_set(game, ends.to)};
    if (ends.from == ends.to || !make_room(game, &ends))
        return false;
    hold(game, ends.from, ends.to, link);
    return true;
}

/* Plays on with a budget of `steps`, which never grows past that. Returns whether it finished. */
static bool play(PebbleGame *game, int64_t steps) {
    Network network = game->network;
    uint32_t left = game->unplayed;
    for (game->budget = steps; left > 0 && game->budget >= 0; left--) {
        uint32_t link = game->backwards ? left - 1 : network.link_count - left;
        if (left > AHEAD) {
            Link later = network.links[game->backwards ? link - AHEAD : link + AHEAD];
            PREFETCH(&game->vertices[later.from]);
            PREFETCH(&game->vertices[later.to]);
        }
        pebble_game_add(game, network.links[link], link);
        game->budget += game->budget < steps ? STEPS_PER_LINK : 0;
    }
    game->unplayed = left;
    return left == 0;
}

/* Starts a game from one end of the list, with a small budget. Returns whether it finished. */
static bool start(PebbleGame *game, Network network, bool backwards) {
    uint32_t count = network.vertex_count;
    *game = (PebbleGame){.network = network,
                         .vertices = memory_resize(NULL, count, sizeof *game->vertices),
                         .links = memory_resize(NULL, count, sizeof *game->links),
                         .degrees = memory_allocate(count, sizeof *game->degrees),
                         .queue = memory_resize(NULL, 2 * (size_t)count, sizeof *game->queue),
                         .unplayed = network.link_count,
                         .backwards = backwards};
    for (uint32_t vertex = 0; vertex < count; vertex++)
        game->vertices[vertex] = (PebbleVertex){{NOTHING, NOTHING}, NOTHING, vertex};
    return play(game, network.link_count / 2);
}

/* Searches are long where a large rigid set is about to form among sparse links, and short where
 * one is growing. So a game that stalls may be easy from the other end, if that is the denser. If
 * both stall, the one that got further has a last try, with a budget for the links it has left. */
void pebble_game_init(PebbleGame *game, Network network) {
    if (start(game, network, false))
        return;
    PebbleGame games[2] = {*game};
    start(&games[1], network, true);
    bool better = games[1].unplayed < games[0].unplayed;
    pebble_game_destroy(&games[!better]);
    *game = games[better];
    play(game, (int64_t)STEPS_PER_LINK * game->unplayed);
}

void pebble_game_destroy(PebbleGame *game) {
    free(game->vertices);
    free(game->links);
    free(game->degrees);
    free(game->queue);
}

/* The merged vertices still hold the arcs that they had when they were merged. Those arcs form one
 * rigid block for each merge, and two blocks share at most a vertex. So any split of all the arcs
 * into two forests gives two spanning trees of each block, and these add up to trees of the sets.
 */
void pebble_game_colour_sets(const PebbleGame *game, uint8_t *colour) {
    const PebbleVertex *vertices = game->vertices;
    uint32_t count = game->network.vertex_count;
    Orientation blocks = {.count = count, .nodes = memory_resize(NULL, count, sizeof(Node))};
    for (uint32_t vertex = 0; vertex < count; vertex++)
        for (int slot = 0; slot < 2; slot++)
            blocks.nodes[vertex].out[slot] =
                vertices[vertex].parent == vertex ? NOTHING : vertices[vertex].out[slot];
    dominators_colour_forests(&blocks);
    for (uint32_t vertex = 0; vertex < count; vertex++)
        if (vertices[vertex].parent != vertex) {
            bool swapped = blocks.nodes[vertex].out[0] != vertices[vertex].out[0];
            colour[game->links[vertex][swapped]] = COLOUR_RED;
            colour[game->links[vertex][!swapped]] = COLOUR_BLUE;
        }
    orientation_destroy(&blocks);
}
