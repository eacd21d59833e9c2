/* Finds the parts (the maximal rigid sets) of the links that an orientation holds. */
#ifndef SHANNON_SOLVER_PARTS_H
#define SHANNON_SOLVER_PARTS_H

#include "shannon/solver/orientation.h"

/* The orientation must have been through dominators_colour. Writes each vertex's part, numbered
 * from 0, and returns how many parts there are. */
uint32_t parts_find(const Orientation *orientation, uint32_t *part);

#endif
