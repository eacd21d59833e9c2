#include "shannon/solver/spanning.h"

#include "shannon/solver/packing/bitmask_pebble_game.h"

SolverResult spanning_result(Network network, uint32_t live_count) {
    uint32_t shortfall = 2 * (live_count - 1);
    if (shortfall >= network.link_count + RESULT_GARDENER)
        return RESULT_GARDENER;
    if (live_count == network.vertex_count && live_count <= BITMASK_MOST_VERTICES)
        return bitmask_spanning_result(network);
    SolverForests forests;
    solver_forests_init(&forests, network);
    for (uint32_t link = 0; link < network.link_count; link++)
        shortfall -= forests.colour[link] != COLOUR_NONE;
    solver_forests_destroy(&forests);
    return spanning_result_of_shortfall(shortfall);
}
