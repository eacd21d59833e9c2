/* Lengauer and Tarjan's semidominators, for arcs instead of vertices, in O(n log n) time. The two
 * forests come from them as Georgiadis and Tarjan's independent spanning trees do. */
#include "shannon/solver/dominators.h"

#include "base/memory.h"

#include <string.h>

enum { AHEAD = 16 };

/* A jump up the tree, and the least value of the visits that it passes over. */
typedef struct {
    uint32_t above, least;
} Shortcut;

/* The least value from `number` up the tree, among those later than `limit`. Halves the path. */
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

/* Below a bridge that has no other below it lies a set with one link too many for two trees. */
static void find_semidominators(Dominators *dominators, bool repairing) {
    Shortcut *shortcuts = memory_resize(NULL, dominators->count, sizeof *shortcuts);
    for (uint32_t number = dominators->count - 1; number > ROOT; number--) {
        DepthFirstVisit *visit = &dominators->visits[number];
        if (number > AHEAD && visit[-AHEAD].semi != NOTHING)
            PREFETCH(&shortcuts[visit[-AHEAD].semi]);
        if (visit->semi > number && visit->semi != NOTHING)
            visit->semi = least_below(shortcuts, visit->semi, number);
        if (visit->semi >= number && repairing) {
            orientation_give_up(dominators->orientation, visit->vertex, !visit->tree_slot);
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

/* How many of the first `count` values, which rise, are below the bound. */
static uint32_t count_below(const uint32_t *values, uint32_t count, uint32_t bound) {
    uint32_t below = 0;
    for (; count > 1; count -= count / 2)
        below += values[below + count / 2 - 1] < bound ? count / 2 : 0;
    return below + (count == 1 && values[below] < bound);
}

/* The relative of a visit has the earliest semidominator on the way up to its own, and is the visit
 * itself unless another is strictly earlier. The candidates are those ancestors that beat all below
 * them; they are kept as a stack, in which each visit changes one entry and later puts it back. */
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

/* A vertex with no bridge of its own is held back by just those that hold back its dominator, which
 * is its semidominator or else is shared with its relative. */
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
