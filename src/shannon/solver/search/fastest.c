/* Iterative deepening on the question "can the winner finish within k moves of his own?". The game
 * is taken as a Maker-Breaker game: the winner must take all of one of his winning sets
 * (winning_sets.h). A node of the search keeps what is left of each set that can still be completed
 * in time. Time is exponential, and four things prune the tree.
 *
 * - The solver. Links that lie in none of those sets are given to the loser. If the winner then no
 *   longer wins at all, he cannot win in time.
 * - Carriers, as in programs for Hex. A win comes with the set of links that it uses. The loser
 *   must move in the carrier of every threat found so far, so few replies need to be searched.
 * - Dominated links, which the winner never tries (see weigh_links).
 * - A table of earlier answers. A node is known by its links, its depth and a 64-bit hash of its
 *   sets.
 *
 * The woodchuck needs no search in the spanning game. He must join the vertices with one link fewer
 * than their number, and need never waste a move. */
#include "shannon/solver/search/fastest.h"

#include "base/arithmetic.h"
#include "base/memory.h"
#include "base/random.h"

/* A carrier is never empty, so this can stand for no win. */
enum { NO_WIN = 0 };

/* With more than FEW_SETS sets, asking the solver is cheaper than making a node. */
enum { MOST_TABLE_BITS = 20, FEW_SETS = 100 };

typedef struct {
    uint64_t hash;
    LinkSet open, carrier;
} KnownNode;

struct FastestSearch {
    Problem problem;
    Side turn, winner;
    LinkSetList stack; /* the sets of the root, and then of each node on the current line */
    KnownNode *known;
    size_t known_count;
};

typedef struct {
    size_t first, end; /* its sets in the stack */
    LinkSet taken;     /* by the winner */
    LinkSet open;      /* the union of the sets */
    LinkSet finishing; /* the links that complete a set at once */
    uint32_t moves;    /* that the winner may still make */
    uint64_t hash;
} SearchNode;

static LinkSet lowest_link(LinkSet links) {
    return links & -links;
}

/* The node that follows when the winner takes `taken` and the loser `lost`, either of which may be
 * empty. It replaces any earlier child of this parent on the stack. */
static SearchNode make_child(FastestSearch *search, const SearchNode *parent, LinkSet taken,
                             LinkSet lost, uint32_t moves) {
    LinkSetList *stack = &search->stack;
    SearchNode child = {parent->end, parent->end, parent->taken | taken, .moves = moves,
                        .hash = moves};
    stack->sets = memory_grow(stack->sets, &stack->capacity, 2 * parent->end - parent->first,
                              sizeof(LinkSet));
    for (size_t at = parent->first; at < parent->end; at++) {
        LinkSet set = stack->sets[at] & ~taken;
        if (set & lost || count_bits(set) > moves)
            continue;
        stack->sets[child.end++] = set;
        child.open |= set;
        child.finishing |= set == lowest_link(set) ? set : 0;
        child.hash += random_mix(set);
    }
    return child;
}

/* Whether the winner, moving second, wins at any length with the node's links alone. A reinforced
 * link is given to the solver as two parallel ones. */
static bool solver_allows(const FastestSearch *search, const SearchNode *node) {
    Link links[2 * FASTEST_MOST_LINKS];
    Problem problem = search->problem;
    bool is_woodchuck = search->winner == SIDE_WOODCHUCK;
    LinkSet reinforced = is_woodchuck ? node->taken : ~(node->taken | node->open);
    uint32_t count = 0;
    for (uint32_t link = 0; link < problem.network.link_count; link++) {
        links[count] = links[count + 1] = problem.network.links[link];
        count += (node->open >> link & 1) + 2 * (reinforced >> link & 1);
    }
    problem.network = (Network){problem.network.vertex_count, count, links};
    return problem_result(problem) == (is_woodchuck ? RESULT_WOODCHUCK : RESULT_GARDENER);
}

/* Weighs the links as Erdős and Selfridge do: a set counts half as much for each further link that
 * it needs. Returns the links that are worth trying. A link is not if every set that has it also
 * has one certain other link, which is then at least as good for either side. */
static LinkSet weigh_links(const FastestSearch *search, const SearchNode *node, uint64_t *weights) {
    LinkSet companions[FASTEST_MOST_LINKS], worthwhile = node->open;
    memset(weights, 0, FASTEST_MOST_LINKS * sizeof *weights);
    memset(companions, 0xFF, sizeof companions);
    for (size_t at = node->first; at < node->end; at++) {
        LinkSet set = search->stack.sets[at];
        uint64_t weight = (uint64_t)1 << (FASTEST_MOST_LINKS - count_bits(set));
        for (LinkSet rest = set; rest; rest &= rest - 1) {
            weights[__builtin_ctz(rest)] += weight;
            companions[__builtin_ctz(rest)] &= set;
        }
    }
    for (LinkSet rest = node->open; rest; rest &= rest - 1)
        if (companions[__builtin_ctz(rest)] & (worthwhile ^ lowest_link(rest)))
            worthwhile ^= lowest_link(rest);
    return worthwhile;
}

static LinkSet heaviest_link(const uint64_t *weights, LinkSet links) {
    int best = __builtin_ctz(links);
    for (; links; links &= links - 1)
        best = weights[__builtin_ctz(links)] > weights[best] ? __builtin_ctz(links) : best;
    return (LinkSet)1 << best;
}

static LinkSet attack(FastestSearch *search, const SearchNode *node, LinkSet *move);

/* The loser is to move. Returns the carrier of the win, or NO_WIN with the reply that prevents it.
 */
static LinkSet defend(FastestSearch *search, const SearchNode *node, LinkSet *reply) {
    uint64_t weights[FASTEST_MOST_LINKS];
    LinkSet carrier = 0, unused;
    LinkSet worthwhile = weigh_links(search, node, weights);
    for (LinkSet replies = node->open; replies;) {
        *reply = heaviest_link(weights, replies & worthwhile ? replies & worthwhile : replies);
        SearchNode child = make_child(search, node, 0, *reply, node->moves);
        LinkSet threat = attack(search, &child, &unused);
        if (threat == NO_WIN)
            return NO_WIN;
        carrier |= threat;
        replies &= threat;
    }
    return carrier;
}

/* The winner gets every second link, so if he has time for that many, the solver's answer is exact.
 */
static LinkSet solve_or_defend(FastestSearch *search, const SearchNode *node) {
    LinkSet unused;
    if (!node->open || !solver_allows(search, node))
        return NO_WIN;
    return count_bits(node->open) / 2 <= node->moves ? node->open : defend(search, node, &unused);
}

/* The same after the winner has taken `move`, which does not end the game. */
static LinkSet try_move(FastestSearch *search, const SearchNode *parent, LinkSet move) {
    if (parent->end - parent->first > FEW_SETS &&
        !solver_allows(search,
                       &(SearchNode){.taken = parent->taken | move, .open = parent->open & ~move}))
        return NO_WIN;
    SearchNode node = make_child(search, parent, move, 0, parent->moves - 1);
    KnownNode *known = &search->known[node.hash & (search->known_count - 1)];
    if (known->hash != node.hash || known->open != node.open) {
        LinkSet carrier = solve_or_defend(search, &node);
        *known = (KnownNode){node.hash, node.open, carrier};
    }
    return known->carrier == NO_WIN ? NO_WIN : known->carrier | move;
}

/* The winner is to move. Returns the carrier of a win with its first move, or NO_WIN. */
static LinkSet attack(FastestSearch *search, const SearchNode *node, LinkSet *move) {
    uint64_t weights[FASTEST_MOST_LINKS];
    if (node->finishing)
        return *move = lowest_link(node->finishing);
    for (LinkSet moves = weigh_links(search, node, weights); moves; moves ^= *move) {
        *move = heaviest_link(weights, moves);
        LinkSet carrier = try_move(search, node, *move);
        if (carrier != NO_WIN)
            return carrier;
    }
    return NO_WIN;
}

static bool needs_no_search(const FastestSearch *search) {
    return search->winner == SIDE_WOODCHUCK && problem_is_spanning(search->problem);
}

FastestSearch *fastest_create(Problem problem, Side turn, Side winner) {
    uint32_t bits = problem.network.link_count * MOST_TABLE_BITS / FASTEST_MOST_LINKS;
    FastestSearch *search = memory_allocate(1, sizeof *search);
    *search = (FastestSearch){problem, turn, winner, .known_count = (size_t)1 << bits};
    search->known = memory_allocate(search->known_count, sizeof(KnownNode));
    if (!needs_no_search(search))
        winning_sets_list(&search->stack, problem, winner);
    return search;
}

void fastest_destroy(FastestSearch *search) {
    free(search->stack.sets);
    free(search->known);
    free(search);
}

static SearchNode make_root(FastestSearch *search, uint32_t moves) {
    return make_child(search, &(SearchNode){.end = search->stack.count}, 0, 0, moves);
}

static uint32_t count_both_sides(const FastestSearch *search, uint32_t winner_moves) {
    return 2 * winner_moves - (search->turn == search->winner);
}

/* The longest defence is the reply that refuted the last depth at which the winner failed. */
uint32_t fastest_best_move(FastestSearch *search, uint32_t *link) {
    if (needs_no_search(search))
        return count_both_sides(search, search->problem.live_count - 1);
    LinkSet best = 0;
    for (uint32_t moves = 1;; moves++) {
        SearchNode root = make_root(search, moves);
        LinkSet reply = best;
        if (search->turn == search->winner ? attack(search, &root, &best)
                                           : defend(search, &root, &reply)) {
            *link = best ? (uint32_t)__builtin_ctz(best) : *link;
            return count_both_sides(search, moves);
        }
        best = reply;
    }
}

uint32_t fastest_length_after(FastestSearch *search, uint32_t link) {
    LinkSet move = link == FASTEST_PASS ? 0 : (LinkSet)1 << link;
    if (needs_no_search(search))
        return count_both_sides(search, search->problem.live_count - (move != 0));
    for (uint32_t moves = 1;; moves++) {
        SearchNode root = make_root(search, moves);
        if (root.finishing & move || try_move(search, &root, move))
            return count_both_sides(search, moves);
    }
}
