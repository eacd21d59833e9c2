/* The field as a network of equal resistors, with one volt between the hole and the garden. */
#ifndef SHANNON_STRATEGIES_CIRCUIT_H
#define SHANNON_STRATEGIES_CIRCUIT_H

#include "shannon/strategies/contracted_graph.h"

typedef struct {
    double *last_voltage; /* by vertex of the graph: where the next solution starts from */
    double *voltage, *residual, *direction, *response, *inverse_degree; /* by vertex of the field */
    uint64_t *keys;                                                     /* by link, to sort them */
} Circuit;

void circuit_init(Circuit *circuit, const Graph *graph);
void circuit_destroy(Circuit *circuit);

/* Stops early when the voltages have settled. A step takes linear time. */
void circuit_solve(Circuit *circuit, const ContractedGraph *contracted, uint32_t most_steps);

/* The tunnel with the most current, and all of the field's tunnels from most to least. `salt`
 * orders equal currents. */
uint32_t circuit_strongest(Circuit *circuit, const ContractedGraph *contracted, uint64_t salt);
void circuit_rank(Circuit *circuit, const ContractedGraph *contracted, uint64_t salt,
                  uint32_t *tunnels);

#endif
