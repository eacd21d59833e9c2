/* Fills in the edges of one stage of a layer's graph. */
#ifndef RACE_BEST_STAGE_EDGES_H
#define RACE_BEST_STAGE_EDGES_H

#include "race/best/layer_graph.h"

void stage_edges_build(LayerGraph *graph, const Stage *stage, unsigned jobs);

#endif
