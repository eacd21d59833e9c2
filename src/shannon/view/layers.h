/* Lays out a small graph in rows by distance from the hole, so that no tunnel skips a row. */
#ifndef SHANNON_VIEW_LAYERS_H
#define SHANNON_VIEW_LAYERS_H

#include "shannon/rules/position.h"

enum { LAYERS_MOST_VERTICES = 64, LAYERS_MOST_EDGES = 128 };

typedef struct {
    int count, widest;
    int layer[LAYERS_MOST_VERTICES], slot[LAYERS_MOST_VERTICES]; /* by vertex */
    int size[LAYERS_MOST_VERTICES];                              /* by layer */
    /* Pairs of tunnels that cross, plus two for each vertex that a tunnel within a row has to
     * pass. */
    int crossings;
} Layers;

/* False if the graph is too large, or not connected. */
bool layers_arrange(Layers *layers, const ShannonPosition *position);

#endif
