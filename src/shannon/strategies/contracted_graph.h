/* The graph that strategies work on: a game's open tunnels, with the two ends of each reinforced
 * tunnel merged. Loops and isolated vertices are left out, and the rest are renumbered, with the
 * terminals first.
 *
 * The spanning game has no terminals, so the two vertices with the fewest links stand in for them.
 */
#ifndef SHANNON_STRATEGIES_CONTRACTED_GRAPH_H
#define SHANNON_STRATEGIES_CONTRACTED_GRAPH_H

#include "shannon/rules/game.h"

enum { CONTRACTED_HOLE, CONTRACTED_GARDEN };

typedef struct {
    uint32_t vertex_count, link_count;
    Edge *links;
    uint32_t *tunnels;  /* for each link, its tunnel in the game */
    uint32_t *vertices; /* for each vertex, one of the game's vertices that it stands for */
    uint32_t *numbers;  /* the inverse of `vertices` */
} ContractedGraph;

void contracted_graph_init(ContractedGraph *contracted, const Graph *graph);
void contracted_graph_destroy(ContractedGraph *contracted);

/* Rebuilds it from the game's current position, in linear time. The game must not be over. */
void contracted_graph_update(ContractedGraph *contracted, ShannonGame *game);

#endif
