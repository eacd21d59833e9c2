/* The graph of one layer of densely numbered states, with nodes and edges as in backup.h.
 *
 * A stage is the layer's states with one number of pieces that nothing can send back. Play never
 * returns to a stage, so they are solved in turn, and only the one in hand has edges.
 *
 * A stage is sorted into waves by the sum of all pieces' squares, the largest first. A move forward
 * leads to an earlier wave, so one sweep carries values back through a whole run of such moves.
 * Waves are cut into blocks, which threads build and sweep independently. */
#ifndef RACE_BEST_LAYER_GRAPH_H
#define RACE_BEST_LAYER_GRAPH_H

#include "race/best/backup.h"
#include "race/best/best.h"
#include "race/best/side_moves.h"

enum { LAYER_STAGES = 2 * BOARD_MOST_PIECES + 1, LAYER_BLOCK_STATES = 512 };

typedef struct {
    uint32_t first, end;           /* of its nodes */
    uint32_t wave_first, wave_end; /* of its wave's blocks */
    size_t first_edge;
} GraphBlock;

typedef struct {
    uint32_t first_block, end_block;
    uint32_t state_count;
    size_t edge_count; /* that it needs room for */
} Stage;

typedef struct {
    BestPlay *best;
    const SideMoves *moves;
    const NumberedLayer *layer;

    Stage stages[LAYER_STAGES]; /* in the order in which they can be solved */
    GraphBlock *blocks;
    size_t block_count, block_capacity;
    uint32_t widest_wave;

    uint32_t *movers, *others; /* the sides of the layer's states, by node */
    double *values;  /* of the endings, then the layer's states, and the solved ones it leads to */
    uint32_t *edges; /* of the stage in hand */
} LayerGraph;

/* The earlier layers must have their values in `best`. Until the graph is finished, `best` holds
 * the node of each state that has one, in place of its value. */
void layer_graph_init(LayerGraph *graph, BestPlay *best, const SideMoves *moves,
                      const NumberedLayer *layer);

/* Stores the values in `best`, and destroys the graph. */
void layer_graph_finish(LayerGraph *graph);

/* The states of the solved layers that one move can lead to. */
uint64_t layer_graph_count_exits(const Numbering *numbering, const NumberedLayer *layer);

#endif
