/* The strategy that looks no further than the quickest win. */
#ifndef SHANNON_STRATEGIES_GREEDY_H
#define SHANNON_STRATEGIES_GREEDY_H

#include "base/random.h"
#include "shannon/strategies/contracted_graph.h"

typedef struct {
    BreadthFirst search;
    bool *last_flow, *full; /* by arc of the graph and of the field: whether it carries flow */
    int32_t *excess;
    uint32_t *choices, *distance;
} Greedy;

void greedy_init(Greedy *greedy, const Graph *graph);
void greedy_destroy(Greedy *greedy);

/* Any tunnel of a path with the fewest open ones. */
uint32_t greedy_on_path(Greedy *greedy, const ContractedGraph *contracted, Random *random);

/* Any tunnel of the smallest cut that is nearest the hole. */
uint32_t greedy_in_cut(Greedy *greedy, const ContractedGraph *contracted, Random *random);

#endif
