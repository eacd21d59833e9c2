/* Finds rigid sets in a ForestPair: sets of vertices on which both forests are connected. No
 * further link fits between two vertices of such a set. */
#ifndef SHANNON_SOLVER_INCREMENTAL_RIGID_SET_H
#define SHANNON_SOLVER_INCREMENTAL_RIGID_SET_H

#include "shannon/solver/incremental/forest_pair.h"

typedef struct {
    bool *holds; /* for each vertex, whether it is in the set */
    uint32_t *queue, *first_child, *next_child;
} RigidSet;

void rigid_set_init(RigidSet *set, uint32_t vertex_count);
void rigid_set_destroy(RigidSet *set);

/* Finds the smallest rigid set that contains both ends. Returns false if there is none, which means
 * that a link between them would fit. */
bool rigid_set_find_smallest(RigidSet *set, ForestPair *pair, Link ends);

/* Finds the largest rigid set that contains the vertex. */
void rigid_set_find_largest(RigidSet *set, ForestPair *pair, uint32_t vertex);

#endif
