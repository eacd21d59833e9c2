/* Finds the components (the maximal rigid sets) of the links that an orientation holds. */
#ifndef SHANNON_SOLVER_PACKING_RIGID_COMPONENTS_H
#define SHANNON_SOLVER_PACKING_RIGID_COMPONENTS_H

#include "shannon/solver/packing/orientation.h"

/* The orientation must have been through dominators_colour. Writes each vertex's component,
 * numbered from 0, and returns how many components there are. */
uint32_t rigid_components_find(const Orientation *orientation, uint32_t *component);

#endif
