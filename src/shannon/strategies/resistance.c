/* Shannon's own strategy: take the tunnel that carries the most electric current. */
#include "shannon/strategies/circuit.h"
#include "shannon/strategies/strategy.h"

static void *create(const ShannonGame *game) {
    return circuit_create(game->graph);
}

static void destroy(void *circuit) {
    circuit_destroy(circuit);
}

/* Exact arithmetic would need at most one step for each vertex. Twice that allows for rounding. */
static uint32_t choose(void *circuit, ShannonGame *game, Random *random) {
    circuit_solve(circuit, game, 2 * game->graph->vertex_count);
    return circuit_strongest(circuit, random_next(random));
}

const ShannonStrategy shannon_strategy_resistance = {
    {"resistance", NULL, "take the tunnel that carries the most electric current"},
    choose,
    create,
    destroy};
