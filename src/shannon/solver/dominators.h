/* Which vertices have two separate paths to free slots, from one depth-first search against the
 * arcs. Its root, numbered 0, stands for all free slots. An arc of the search tree is a bridge if
 * every path from its vertex needs it. */
#ifndef SHANNON_SOLVER_DOMINATORS_H
#define SHANNON_SOLVER_DOMINATORS_H

#include "shannon/solver/orientation.h"

enum { ROOT = 0 };

/* All but `vertex` are numbers in the order of the search. */
typedef struct {
    uint32_t vertex : 30;
    uint32_t tree_slot : 1; /* the slot that leads to the parent */
    uint32_t is_bridge : 1;
    uint32_t parent;
    uint32_t semi; /* the earliest reached by way of the other slot and of later vertices alone */
} DepthFirstVisit;

typedef struct {
    Orientation *orientation;
    DepthFirstVisit *visits;
    uint32_t count; /* with the root */
} Dominators;

/* The search alone (depth_first.c). It leaves in `semi` just where the other
 * slot leads. When mending, it frees slots until every vertex is reached. */
void dominators_search(Dominators *dominators, Orientation *orientation, bool repairing);

/* Gives up arcs until the rest make two forests. If it gives up any, some two vertices are rigid
 * in what is left. */
void dominators_init_repairing(Dominators *dominators, Orientation *orientation);
void dominators_destroy(Dominators *dominators);

/* After mending: orders each vertex's slots so that those of one index, a colour, make a forest. */
void dominators_colour(const Dominators *dominators);

/* How many separate paths to free slots each vertex has: 0, 1 or 2. Changes no arc. */
void dominators_count_paths(Orientation *orientation, uint8_t *counts);

#endif
