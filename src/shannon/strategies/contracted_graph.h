/* What is left to play for: the open tunnels, with the ends of reinforced ones made one vertex.
 * Loops, and vertices without a link, are left out. */
#ifndef SHANNON_STRATEGIES_CONTRACTED_GRAPH_H
#define SHANNON_STRATEGIES_CONTRACTED_GRAPH_H

#include "shannon/rules/game.h"

enum { FIELD_HOLE, FIELD_GARDEN };

typedef struct {
    uint32_t vertex_count, link_count;
    Edge *links;
    uint32_t *tunnels;  /* of each link */
    uint32_t *vertices; /* for each vertex, one of the graph's that it stands for */
    uint32_t *numbers;  /* the other way round */
} Field;

void field_init(Field *field, const Graph *graph);
void field_destroy(Field *field);

/* For a game that is open. Linear time. */
void field_survey(Field *field, Duel *duel);

#endif
