/* What is left to play for: the open tunnels, with the ends of reinforced ones made one vertex.
 * Loops, and vertices without a link, are left out. */
#ifndef SHANNON_STRATEGIES_CONTRACTED_GRAPH_H
#define SHANNON_STRATEGIES_CONTRACTED_GRAPH_H

#include "shannon/rules/game.h"

enum { CONTRACTED_HOLE, CONTRACTED_GARDEN };

typedef struct {
    uint32_t vertex_count, link_count;
    Edge *links;
    uint32_t *tunnels;  /* of each link */
    uint32_t *vertices; /* for each vertex, one of the graph's that it stands for */
    uint32_t *numbers;  /* the other way round */
} ContractedGraph;

void contracted_graph_init(ContractedGraph *contracted, const Graph *graph);
void contracted_graph_destroy(ContractedGraph *contracted);

/* For a game that is open. Linear time. */
void contracted_graph_update(ContractedGraph *contracted, ShannonGame *game);

#endif
