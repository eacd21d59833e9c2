/* The graph of one layer of densely numbered states, in the form that backup.h reads.
 *
 * The states are sorted into waves by the sum of all pieces' squares, the largest first. A move
 * forward leads to an earlier wave, so one sweep carries values back through a whole run of such
 * moves. Waves are cut into blocks, which threads build and sweep independently. */
#ifndef RACE_BEST_LAYER_GRAPH_H
#define RACE_BEST_LAYER_GRAPH_H

#include "race/best/backup.h"
#include "race/best/best.h"

typedef struct {
    uint32_t first, count;         /* of its nodes */
    uint32_t wave_first, wave_end; /* of its wave's blocks */
    uint32_t *edges;
    size_t edge_count;
} GraphBlock;

typedef struct {
    GraphBlock *blocks;
    size_t block_count;
    uint32_t widest_wave;
    double *values; /* of the endings, then the layer's states, and the solved ones it leads to */
} LayerGraph;

/* The earlier layers must have their values in `best`. The places for the values of this
 * layer are filled with its nodes. */
void layer_graph_init(LayerGraph *graph, BestPlay *best, const NumberedLayer *layer, unsigned jobs);
void layer_graph_destroy(LayerGraph *graph);

#endif
