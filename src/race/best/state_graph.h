/* The graph of all states that play can reach from the start under any choices, in the form that
 * backup.h reads, and its strongly connected components. */
#ifndef RACE_BEST_STATE_GRAPH_H
#define RACE_BEST_STATE_GRAPH_H

#include "race/best/backup.h"
#include "race/best/best.h"

typedef struct {
    size_t edge, outcome;
} StateStart;

/* State N of the solution's keys is node BACKUP_ENDINGS + N. */
typedef struct {
    StateStart *starts; /* by state, and one more */
    uint32_t *edges;
    uint32_t *turns; /* for a lone player, the turns that begin on each edge */
    double *chances; /* by outcome */
    size_t edge_count, outcome_count, start_capacity, edge_capacity, outcome_capacity;
} StateGraph;

/* Adds the states to the keys of `best`. False if one roll has too many outcomes. The caller
 * destroys the graph either way. */
bool state_graph_init(StateGraph *graph, BestPlay *best);
void state_graph_destroy(StateGraph *graph);

/* Calls `visit` with the states of each component, after all the components that it leads to. */
typedef void ComponentVisitor(void *context, const uint32_t *states, size_t count);
void state_graph_visit(const StateGraph *graph, uint32_t state_count, ComponentVisitor *visit,
                       void *context);

#endif
