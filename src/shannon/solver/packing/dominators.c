/* Lengauer and Tarjan's dominator algorithm, applied to arcs instead of vertices.
 *
 * A vertex has two ways out: the arc to its parent, and its other slot. The arc to the parent is a
 * bridge unless the other slot leads, perhaps by way of later visits, to an earlier visit. So
 * bridges are read from the semidominators. These are found from the last visit to the first, with
 * the invariant that every later visit already has its final value.
 *
 * Where there is no bridge, the semidominators also tell how to split the arcs into two forests, by
 * Georgiadis and Tarjan's construction of independent spanning trees. The cost is O(n log n). */
#include "shannon/solver/packing/dominators.h"

#include "base/memory.h"

#include <string.h>

enum { AHEAD = 16 };

/* A compressed path up the tree, with the least semidominator of the visits that it skips. */
typedef struct {
    uint32_t above, least;
} Shortcut;

/* The least semidominator among visit `number` and those of its ancestors that are later than
 * `limit`. It halves the path as it climbs, as union-find does. */
static inline uint32_t least_below(Shortcut *shortcuts, uint32_t number, uint32_t limit) {
    uint32_t least = NOTHING;
    while (number > limit) {
        Shortcut *here = &shortcuts[number];
        if (here->above > limit) {
            Shortcut next = shortcuts[here->above];
            *here = (Shortcut){next.above, next.least < here->least ? next.least : here->least};
        }
        least = here->least < least ? here->least : least;
        number = here->above;
    }
    return least;
}

/* Finds the semidominators, and marks or repairs the bridges. Suppose that a vertex's arc is a
 * bridge, and that its subtree has no other. The k vertices that it reaches without the bridge have
 * no free slot, so they hold 2k - 1 links among themselves. Two forests on k vertices have at most
 * 2k - 2 links, so the repair drops one: the link in the vertex's other slot. */
static void find_semidominators(Dominators *dominators, bool repairing) {
    Shortcut *shortcuts = memory_resize(NULL, dominators->count, sizeof *shortcuts);
    for (uint32_t number = dominators->count - 1; number > ROOT; number--) {
        DepthFirstVisit *visit = &dominators->visits[number];
        if (number > AHEAD && visit[-AHEAD].semi != NOTHING)
            PREFETCH(&shortcuts[visit[-AHEAD].semi]);
        if (visit->semi > number && visit->semi != NOTHING)
            visit->semi = least_below(shortcuts, visit->semi, number);
        if (visit->semi >= number && repairing) {
            orientation_drop(dominators->orientation, visit->vertex, !visit->tree_slot);
            visit->semi = ROOT;
        } else if (visit->semi >= number) {
            visit->is_bridge = true;
            visit->semi = visit->parent;
        }
        shortcuts[number] = (Shortcut){visit->parent, visit->semi};
    }
    free(shortcuts);
}

void dominators_init_repairing(Dominators *dominators, Orientation *orientation) {
    dominators_search(dominators, orientation, true);
    find_semidominators(dominators, true);
}

void dominators_destroy(Dominators *dominators) {
    free(dominators->visits);
    *dominators = (Dominators){0};
}

/* Binary search: how many of the first `count` values, which ascend, are less than `bound`. */
static uint32_t count_below(const uint32_t *values, uint32_t count, uint32_t bound) {
    uint32_t below = 0;
    for (; count > 1; count -= count / 2)
        below += values[below + count / 2 - 1] < bound ? count / 2 : 0;
    return below + (count == 1 && values[below] < bound);
}

/* Finds each visit's relative dominator. Among the visit and its ancestors below its semidominator,
 * this is the one with the earliest semidominator, or the lowest of those in a tie.
 *
 * An ancestor can be the answer only if its semidominator is earlier than that of every visit below
 * it on the path. Those ancestors are kept on a stack (`numbers` and `semis`), which is sorted and
 * so can be searched by bisection. Each visit overwrites one entry, and `undo` restores that entry
 * when the walk leaves the visit's subtree. */
static uint32_t *find_relatives(const Dominators *dominators) {
    const DepthFirstVisit *visits = dominators->visits;
    uint32_t *relative = memory_resize(NULL, dominators->count, sizeof *relative);
    uint32_t *numbers = memory_allocate(dominators->count, sizeof *numbers);
    uint32_t *semis = memory_allocate(dominators->count, sizeof *semis);
    struct {
        uint32_t height, number, semi;
    } *undo = memory_allocate(dominators->count, sizeof *undo);
    for (uint32_t number = 1, height = 0, depth = 0; number < dominators->count; number++) {
        for (uint32_t left = number - 1; left != visits[number].parent;
             left = visits[left].parent) {
            numbers[height - 1] = undo[--depth].number;
            semis[height - 1] = undo[depth].semi;
            height = undo[depth].height;
        }
        uint32_t semi = visits[number].semi, place = count_below(semis, height, semi);
        undo[depth].height = height;
        undo[depth].number = numbers[place];
        undo[depth++].semi = semis[place];
        numbers[place] = number;
        semis[place] = semi;
        height = place + 1;
        relative[number] = numbers[count_below(numbers, place, semi + 1)];
    }
    free(numbers);
    free(semis);
    free(undo);
    return relative;
}

/* The arc to the parent is red if a visit is its own relative dominator. Otherwise it takes the
 * opposite colour to the relative dominator's. The other slot takes the remaining colour. */
void dominators_colour(const Dominators *dominators) {
    uint32_t *relative = find_relatives(dominators);
    bool *tree_colour = memory_allocate(dominators->count, sizeof *tree_colour);
    for (uint32_t number = 1; number < dominators->count; number++) {
        DepthFirstVisit visit = dominators->visits[number];
        uint32_t *out = dominators->orientation->nodes[visit.vertex].out;
        uint32_t to_parent = out[visit.tree_slot], other = out[!visit.tree_slot];
        tree_colour[number] = relative[number] != number && !tree_colour[relative[number]];
        out[tree_colour[number]] = to_parent;
        out[!tree_colour[number]] = other;
    }
    free(relative);
    free(tree_colour);
}

void dominators_colour_forests(Orientation *orientation) {
    Dominators dominators;
    dominators_init_repairing(&dominators, orientation);
    dominators_colour(&dominators);
    dominators_destroy(&dominators);
}

/* A vertex whose own arc is a bridge has one path. Any other vertex has as many as its immediate
 * dominator. That is its semidominator if it is its own relative dominator, and otherwise it is the
 * same as the relative dominator's. */
void dominators_count_paths(Orientation *orientation, uint8_t *counts) {
    Dominators dominators;
    dominators_search(&dominators, orientation, false);
    find_semidominators(&dominators, false);
    uint32_t *relative = find_relatives(&dominators);
    memset(counts, 0, orientation->count);
    for (uint32_t number = 1; number < dominators.count; number++) {
        DepthFirstVisit visit = dominators.visits[number];
        uint32_t like = relative[number] == number ? visit.semi : relative[number];
        counts[visit.vertex] = visit.is_bridge ? 1
                               : like == ROOT  ? 2
                                               : counts[dominators.visits[like].vertex];
    }
    free(relative);
    dominators_destroy(&dominators);
}
