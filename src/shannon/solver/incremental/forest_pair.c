/* Edmonds's matroid union algorithm, applied to one change at a time.
 *
 * A link that would close a cycle in one forest can replace any link of that cycle, which must then
 * move to the other forest, where it may replace a third, and so on. A breadth-first search labels
 * links until it finds one that closes no cycle. It finds a shortest chain of replacements, and a
 * shortest chain always leaves two forests.
 *
 * The invariant is that no spare fits. A deletion restores it by trying the spares, and a
 * contraction by trying the one link that it may have forced out of each forest. A search skips
 * each run of labelled links in one step, so either change takes near-linear time. */
#include "shannon/solver/incremental/forest_pair.h"

#include "base/memory.h"

/* The end of a chain of replacements: `link` closes no cycle in the forest of this colour. */
typedef struct {
    uint32_t link;
    int colour;
} Insertion;

/* Finds each vertex's parent by removing leaves one at a time. A vertex keeps the exclusive or of
 * the numbers of its remaining links, which for a leaf is the number of its only link. */
static void root_forest(ForestPair *pair, int colour) {
    ForestNode *nodes = pair->nodes[colour] = memory_allocate(pair->vertex_count, sizeof *nodes);
    uint32_t *degree = memory_allocate(pair->vertex_count, sizeof *degree);
    for (uint32_t link = 0; link < pair->link_count; link++)
        if (pair->colour[link] == colour) {
            Link ends = pair->links[link];
            degree[ends.from]++, degree[ends.to]++;
            nodes[ends.from].link ^= link, nodes[ends.to].link ^= link;
        }
    for (uint32_t vertex = 0; vertex < pair->vertex_count; vertex++)
        if (degree[vertex] == 0)
            nodes[vertex].link = NO_LINK;
    for (uint32_t vertex = 0; vertex < pair->vertex_count; vertex++)
        for (uint32_t leaf = vertex; degree[leaf] == 1; leaf = nodes[leaf].parent) {
            uint32_t link = nodes[leaf].link;
            uint32_t parent = pair->links[link].from ^ pair->links[link].to ^ leaf;
            nodes[leaf].parent = parent;
            degree[leaf] = 0;
            nodes[parent].link = --degree[parent] ? nodes[parent].link ^ link : NO_LINK;
        }
    free(degree);
}

void forest_pair_init(ForestPair *pair, Network network) {
    size_t capacity = (size_t)network.link_count + FOREST_PAIR_EXTRA_LINKS;
    SolverForests forests;
    solver_forests_init(&forests, network);
    *pair = (ForestPair){.vertex_count = network.vertex_count,
                         .link_count = network.link_count,
                         .links = memory_allocate(capacity, sizeof(Link)),
                         .colour = memory_allocate(capacity, 1),
                         .spares = memory_allocate(capacity, sizeof(uint32_t)),
                         .labelled = memory_allocate(capacity, sizeof(uint32_t)),
                         .wanted_by = memory_allocate(capacity, sizeof(uint32_t))};
    for (uint32_t link = 0; link < network.link_count; link++) {
        pair->links[link] = network.links[link];
        pair->colour[link] = forests.colour[link];
        if (pair->colour[link] == COLOUR_NONE)
            pair->spares[pair->spare_count++] = link;
    }
    solver_forests_destroy(&forests);
    union_find_reset(&pair->merged, network.vertex_count);
    root_forest(pair, COLOUR_RED);
    root_forest(pair, COLOUR_BLUE);
}

void forest_pair_destroy(ForestPair *pair) {
    free(pair->links);
    free(pair->colour);
    free(pair->nodes[COLOUR_RED]);
    free(pair->nodes[COLOUR_BLUE]);
    free(pair->spares);
    free(pair->labelled);
    free(pair->wanted_by);
    union_find_destroy(&pair->merged);
}

void forest_pair_clear_labels(ForestPair *pair) {
    pair->epoch = ++pair->clock;
    pair->labelled_count = 0;
}

/* The highest ancestor of the vertex that can be reached by labelled links alone. */
static inline uint32_t labelled_top(ForestNode *nodes, uint64_t epoch, uint32_t vertex) {
    while (nodes[vertex].stamp == epoch) {
        uint32_t above = nodes[vertex].top;
        if (nodes[above].stamp == epoch)
            above = nodes[vertex].top = nodes[above].top;
        vertex = above;
    }
    return vertex;
}

/* Finds where the paths from the two ends to the root meet, or returns false if the ends are in
 * different trees. It climbs from each end in turn, so it takes at most twice as many steps as the
 * path between them has. */
static bool find_meeting(ForestPair *pair, ForestNode *nodes, Link ends, uint32_t *meeting) {
    uint64_t walk = ++pair->clock;
    uint32_t climbing = ends.from, waiting = ends.to;
    nodes[climbing].stamp = nodes[waiting].stamp = walk;
    for (;;) {
        if (nodes[waiting].link != NO_LINK) {
            uint32_t other = waiting;
            waiting = climbing, climbing = other;
        } else if (nodes[climbing].link == NO_LINK) {
            return false;
        }
        climbing = labelled_top(nodes, pair->epoch, forest_pair_parent(pair, &nodes[climbing]));
        if (nodes[climbing].stamp == walk) {
            *meeting = climbing;
            return true;
        }
        nodes[climbing].stamp = walk;
    }
}

static void label_up_to(ForestPair *pair, ForestNode *nodes, uint32_t vertex, uint32_t meeting,
                        uint32_t wanting) {
    for (; vertex != meeting; vertex = labelled_top(nodes, pair->epoch, nodes[vertex].parent)) {
        nodes[vertex].stamp = pair->epoch;
        nodes[vertex].top = meeting;
        pair->wanted_by[nodes[vertex].link] = wanting;
        pair->labelled[pair->labelled_count++] = nodes[vertex].link;
    }
}

/* Labels the links of the cycle that `link` would close in this forest. False if it closes none. */
static bool label_cycle(ForestPair *pair, int colour, uint32_t link) {
    ForestNode *nodes = pair->nodes[colour];
    Link ends = forest_pair_ends(pair, link);
    ends = (Link){labelled_top(nodes, pair->epoch, ends.from),
                  labelled_top(nodes, pair->epoch, ends.to)};
    uint32_t meeting = ends.from;
    if (ends.from != ends.to && !find_meeting(pair, nodes, ends, &meeting))
        return false;
    label_up_to(pair, nodes, ends.from, meeting, link);
    label_up_to(pair, nodes, ends.to, meeting, link);
    return true;
}

static Insertion find_insertion(ForestPair *pair, uint32_t link) {
    uint32_t next = pair->labelled_count;
    for (int colour = COLOUR_RED; colour <= COLOUR_BLUE; colour++)
        if (!label_cycle(pair, colour, link))
            return (Insertion){link, colour};
    for (; next < pair->labelled_count; next++) {
        Insertion insertion = {pair->labelled[next], !pair->colour[pair->labelled[next]]};
        if (!label_cycle(pair, insertion.colour, insertion.link))
            return insertion;
    }
    return (Insertion){NO_LINK, COLOUR_NONE};
}

bool forest_pair_probe(ForestPair *pair, uint32_t link) {
    return find_insertion(pair, link).link != NO_LINK;
}

bool forest_pair_is_spanned(ForestPair *pair, uint32_t link) {
    Link ends = forest_pair_ends(pair, link);
    ForestNode *nodes = pair->nodes[COLOUR_RED];
    return labelled_top(nodes, pair->epoch, ends.from) == labelled_top(nodes, pair->epoch, ends.to);
}

void forest_pair_make_root(ForestPair *pair, int colour, uint32_t vertex) {
    for (ForestNode below = {.link = NO_LINK};;) {
        ForestNode above = pair->nodes[colour][vertex];
        pair->nodes[colour][vertex] = below;
        if (above.link == NO_LINK)
            return;
        below = (ForestNode){.link = above.link, .parent = vertex};
        vertex = forest_pair_parent(pair, &above);
    }
}

void forest_pair_unplace(ForestPair *pair, uint32_t link) {
    ForestNode *nodes = pair->nodes[pair->colour[link]];
    Link ends = forest_pair_ends(pair, link);
    nodes[nodes[ends.from].link == link ? ends.from : ends.to].link = NO_LINK;
    pair->colour[link] = COLOUR_NONE;
}

static void insert(ForestPair *pair, uint32_t link, int colour) {
    Link ends = forest_pair_ends(pair, link);
    forest_pair_make_root(pair, colour, ends.from);
    pair->nodes[colour][ends.from] = (ForestNode){.link = link, .parent = ends.to};
    pair->colour[link] = (uint8_t)colour;
}

/* Places the link by making a chain of replacements. If there is none, the labels stay valid. */
static bool try_to_place(ForestPair *pair, uint32_t link) {
    Insertion insertion = find_insertion(pair, link);
    if (insertion.link == NO_LINK)
        return false;
    for (; insertion.link != link;
         insertion = (Insertion){pair->wanted_by[insertion.link], !insertion.colour}) {
        forest_pair_unplace(pair, insertion.link);
        insert(pair, insertion.link, insertion.colour);
    }
    insert(pair, link, insertion.colour);
    return true;
}

bool forest_pair_place(ForestPair *pair, uint32_t link) {
    forest_pair_clear_labels(pair);
    return try_to_place(pair, link);
}

/* The newest spares are tried first, because a move tends to be near the moves before it. */
void forest_pair_try_spares(ForestPair *pair) {
    for (uint32_t at = pair->spare_count; at-- > 0;) {
        uint32_t link = pair->spares[at];
        Link ends = forest_pair_ends(pair, link);
        bool useless = pair->colour[link] == COLOUR_GONE || ends.from == ends.to;
        bool placed = !useless && try_to_place(pair, link);
        if (useless || placed)
            pair->spares[at] = pair->spares[--pair->spare_count];
        if (placed)
            return;
    }
}

/* Removes the link for good, and returns whether it was in a forest. */
static bool discard(ForestPair *pair, uint32_t link) {
    bool was_placed = pair->colour[link] <= COLOUR_BLUE;
    if (was_placed)
        forest_pair_unplace(pair, link);
    pair->colour[link] = COLOUR_GONE;
    return was_placed;
}

void forest_pair_delete(ForestPair *pair, uint32_t link) {
    forest_pair_clear_labels(pair);
    if (discard(pair, link))
        forest_pair_try_spares(pair);
}

/* Makes `ends.from` the root of a tree that does not contain `ends.to`, so that merging the two
 * closes no cycle. Returns the link that had to be taken out for that, or NO_LINK. */
static uint32_t separate_ends(ForestPair *pair, int colour, Link ends) {
    ForestNode *nodes = pair->nodes[colour];
    uint32_t root = ends.to;
    forest_pair_make_root(pair, colour, ends.from);
    uint32_t link = nodes[ends.to].link;
    while (nodes[root].link != NO_LINK)
        root = forest_pair_parent(pair, &nodes[root]);
    if (root != ends.from)
        return NO_LINK;
    forest_pair_unplace(pair, link);
    return link;
}

/* A link that did not fit before a contraction cannot fit after it, so the spares are not tried. */
void forest_pair_contract(ForestPair *pair, uint32_t link) {
    Link ends = forest_pair_ends(pair, link);
    discard(pair, link);
    if (ends.from == ends.to)
        return;
    uint32_t evicted[] = {separate_ends(pair, COLOUR_RED, ends),
                          separate_ends(pair, COLOUR_BLUE, ends)};
    union_find_join(&pair->merged, ends.from, ends.to);
    for (int colour = COLOUR_RED; colour <= COLOUR_BLUE; colour++)
        pair->nodes[colour][ends.from] = pair->nodes[colour][ends.to];
    for (int colour = COLOUR_RED; colour <= COLOUR_BLUE; colour++)
        if (evicted[colour] != NO_LINK && !forest_pair_place(pair, evicted[colour]))
            pair->spares[pair->spare_count++] = evicted[colour];
}
