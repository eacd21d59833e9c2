/* Finds the rigid components by partition refinement. A component is a maximal set of vertices on
 * which the red and the blue forest are both connected.
 *
 * If the ends of a red arc lie in different blue trees, the arc is inside no component, so it is
 * cut. The same goes for a blue arc between red trees. A cut splits a tree in two, which may expose
 * more such arcs. The invariant is that each component lies within one tree of each colour. When no
 * arc is left to cut, the trees are the components.
 *
 * When a tree splits, only the smaller half gets a new number. It is found by walking both halves
 * in step, as Even and Shiloach do, which makes the cost O(n log n). */
#include "shannon/solver/packing/rigid_components.h"

#include "base/memory.h"

enum { AHEAD = 8 };

/* A vertex in one of the forests. A child that is cut off loses its `parent`, but stays in the list
 * of children, where walks skip it. */
typedef struct {
    uint32_t parent, child, sibling, tree;
} TreeNode;

typedef struct {
    TreeNode *nodes;
    /* The root of each numbered tree, followed by the roots of the trees that have split off and
     * have no number of their own yet. */
    uint32_t *roots;
    uint32_t numbered, root_count;
} Forest;

/* A breadth-first walk down a tree, which can be advanced by one child at a time. */
typedef struct {
    uint32_t *met, count, head, next;
} Walk;

static Forest forest_of(const Orientation *orientation, int colour) {
    uint32_t count = orientation->count;
    Forest forest = {.nodes = memory_resize(NULL, count, sizeof(TreeNode)),
                     .roots = memory_resize(NULL, count, sizeof(uint32_t))};
    for (uint32_t vertex = 0; vertex < count; vertex++)
        forest.nodes[vertex] =
            (TreeNode){orientation->nodes[vertex].out[colour], NOTHING, NOTHING, 0};
    for (uint32_t vertex = 0; vertex < count; vertex++) {
        TreeNode *node = &forest.nodes[vertex];
        if (node->parent == NOTHING) {
            forest.roots[forest.root_count++] = vertex;
        } else {
            node->sibling = forest.nodes[node->parent].child;
            forest.nodes[node->parent].child = vertex;
        }
    }
    forest.numbered = count > 0;
    return forest;
}

static void walk_begin(Walk *walk, const TreeNode *nodes, uint32_t root) {
    walk->met[0] = root;
    walk->count = walk->head = 1;
    walk->next = nodes[root].child;
}

static inline bool walk_step(Walk *walk, const TreeNode *nodes) {
    if (walk->next != NOTHING) {
        walk->met[walk->count] = walk->next;
        walk->count += nodes[walk->next].parent != NOTHING;
        walk->next = nodes[walk->next].sibling;
        return true;
    }
    if (walk->head == walk->count)
        return false;
    walk->next = nodes[walk->met[walk->head++]].child;
    return true;
}

static inline void cut_if_separated(Forest *forest, const TreeNode *others, uint32_t vertex) {
    TreeNode *node = &forest->nodes[vertex];
    if (node->parent != NOTHING && others[vertex].tree != others[node->parent].tree) {
        node->parent = NOTHING;
        forest->roots[forest->root_count++] = vertex;
    }
}

/* Takes a tree that still shares its number with the tree that it split from, renumbers the smaller
 * of the two, and cuts the arcs of the other forest that run between them. */
static void number_next_tree(Forest *forest, Forest *other, Walk walks[2]) {
    TreeNode *nodes = forest->nodes;
    if (forest->numbered + AHEAD < forest->root_count) {
        PREFETCH(&nodes[forest->roots[forest->numbered + AHEAD]]);
        PREFETCH(&other->nodes[forest->roots[forest->numbered + AHEAD]]);
    }
    uint32_t fresh = forest->numbered++, old = nodes[forest->roots[fresh]].tree;
    walk_begin(&walks[0], nodes, forest->roots[fresh]);
    walk_begin(&walks[1], nodes, forest->roots[old]);
    const Walk *smaller = &walks[0];
    while (smaller == &walks[0] && walk_step(&walks[0], nodes))
        if (!walk_step(&walks[1], nodes)) {
            smaller = &walks[1];
            forest->roots[old] = walks[0].met[0];
            forest->roots[fresh] = walks[1].met[0];
        }
    for (uint32_t at = 0; at < smaller->count; at++)
        nodes[smaller->met[at]].tree = fresh;
    for (uint32_t at = 0; at < smaller->count; at++) {
        cut_if_separated(other, nodes, smaller->met[at]);
        for (uint32_t child = other->nodes[smaller->met[at]].child; child != NOTHING;
             child = other->nodes[child].sibling)
            cut_if_separated(other, nodes, child);
    }
}

uint32_t rigid_components_find(const Orientation *orientation, uint32_t *component) {
    Forest forests[2] = {forest_of(orientation, 0), forest_of(orientation, 1)};
    Walk walks[2] = {{.met = orientation->queue}, {.met = component}};
    for (int colour = 0, idle = 0; idle < 2; colour = !colour) {
        Forest *forest = &forests[colour];
        idle = forest->numbered == forest->root_count ? idle + 1 : 0;
        while (forest->numbered < forest->root_count)
            number_next_tree(forest, &forests[!colour], walks);
    }
    for (uint32_t vertex = 0; vertex < orientation->count; vertex++)
        component[vertex] = forests[0].nodes[vertex].tree;
    for (int colour = 0; colour < 2; colour++) {
        free(forests[colour].nodes);
        free(forests[colour].roots);
    }
    return forests[0].numbered;
}
