/* Finds the vertices of an orientation that have two arc-disjoint paths to free slots. It works on
 * the tree of a depth-first search that follows the arcs backwards. The root of that tree, numbered
 * 0, is an imaginary vertex that stands for all the free slots. The arc from a vertex to its parent
 * is a bridge if every path from that vertex to a free slot uses it. */
#ifndef SHANNON_SOLVER_PACKING_DOMINATORS_H
#define SHANNON_SOLVER_PACKING_DOMINATORS_H

#include "shannon/solver/packing/orientation.h"

enum { ROOT = 0 };

/* A vertex of the search tree. Visits are numbered in the order of the search, and `parent` and
 * `semi` are such numbers. */
typedef struct {
    uint32_t vertex : 30;
    uint32_t tree_slot : 1; /* the slot that leads to the parent */
    uint32_t is_bridge : 1;
    uint32_t parent;
    /* The semidominator: the earliest visit that can be reached by leaving through the other slot
     * and then passing only through visits later than this one. */
    uint32_t semi;
} DepthFirstVisit;

typedef struct {
    Orientation *orientation;
    DepthFirstVisit *visits;
    uint32_t count; /* of visits, including the root */
} Dominators;

/* Runs only the search (depth_first.c), and sets each `semi` to the visit that the other slot leads
 * to. If `repairing`, it drops links until every vertex has a path to a free slot. */
void dominators_search(Dominators *dominators, Orientation *orientation, bool repairing);

/* Drops links until those that are still held split into two forests. A link is dropped only if its
 * ends lie in a rigid set of the links that remain. */
void dominators_init_repairing(Dominators *dominators, Orientation *orientation);
void dominators_destroy(Dominators *dominators);

/* Follows dominators_init_repairing. Swaps the two slots of some vertices, so that the arcs in slot
 * 0 form the red forest and those in slot 1 the blue. */
void dominators_colour(const Dominators *dominators);

/* The same for an orientation whose links are known to split into two forests. It needs only
 * `count` and the slots. */
void dominators_colour_forests(Orientation *orientation);

/* Counts the arc-disjoint paths from each vertex to free slots: 0, 1 or 2. It changes no arc. */
void dominators_count_paths(Orientation *orientation, uint8_t *counts);

#endif
