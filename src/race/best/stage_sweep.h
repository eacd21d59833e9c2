/* Narrows the bounds of one stage of a layer's graph, on threads. */
#ifndef RACE_BEST_STAGE_SWEEP_H
#define RACE_BEST_STAGE_SWEEP_H

#include "race/best/layer_graph.h"

/* The stage must have its edges. It is swept until no gap is wider than allowed, or the gaps can
 * shrink no further. Returns the widest gap. */
double stage_sweep_until(LayerGraph *graph, const Stage *stage, double allowed_gap, unsigned jobs);

#endif
