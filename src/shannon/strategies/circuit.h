/* A game as an electric circuit. Open tunnels are equal resistors, reinforced ones are wires, and
 * there is one volt between the hole and the garden. */
#ifndef SHANNON_STRATEGIES_CIRCUIT_H
#define SHANNON_STRATEGIES_CIRCUIT_H

#include "shannon/rules/game.h"

typedef struct Circuit Circuit;

Circuit *circuit_create(const Graph *graph);
void circuit_destroy(Circuit *circuit);

/* Finds the voltages in the game's current position. It stops when they have converged, or after
 * `most_steps` steps of linear time each. */
void circuit_solve(Circuit *circuit, ShannonGame *game, uint32_t most_steps);

/* Returns the tunnel with the most current. `salt` is a random number that breaks ties. */
uint32_t circuit_strongest(Circuit *circuit, uint64_t salt);

/* Lists the resistors' tunnels from the most current to the least, and returns their number. */
uint32_t circuit_rank(Circuit *circuit, uint64_t salt, uint32_t *tunnels);

#endif
