/* Sets of vertices that both forests of a pair span. No further link fits inside one. */
#ifndef SHANNON_SOLVER_RIGID_SET_H
#define SHANNON_SOLVER_RIGID_SET_H

#include "shannon/solver/forest_pair.h"

typedef struct {
    bool *holds; /* by vertex */
    uint32_t *queue, *first_child, *next_child;
} RigidSet;

void rigid_set_init(RigidSet *set, uint32_t vertex_count);
void rigid_set_destroy(RigidSet *set);

/* The smallest that holds both ends. False if there is none, so that a link between them fits. */
bool rigid_set_find_smallest(RigidSet *set, ForestPair *pair, Link ends);

/* The largest that holds the vertex. */
void rigid_set_find_largest(RigidSet *set, ForestPair *pair, uint32_t vertex);

#endif
