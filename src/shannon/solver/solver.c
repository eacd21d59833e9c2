/* Reads the answers from a finished pebble game, or else from the quotient (quotient.h), in which
 * every link is in one of two forests. Any two of its vertices can therefore gather at least two
 * free slots between them, and one test link fits for each slot that they gather beyond those two.
 */
#include "shannon/solver/solver.h"

#include "base/memory.h"
#include "shannon/solver/packing/bitmask_pebble_game.h"
#include "shannon/solver/packing/quotient.h"
#include "shannon/solver/packing/rigid_components.h"

const char *const solver_result_names[] = {"woodchuck", "first", "gardener", NULL};

/* Destroys the quotient. */
static SolverResult quotient_result(Quotient *quotient, Link terminals) {
    uint32_t hole = quotient->vertex_of[terminals.from], garden = quotient->vertex_of[terminals.to];
    uint32_t slots = hole == garden ? 2 : orientation_gather(&quotient->orientation, hole, garden);
    quotient_destroy(quotient);
    return (SolverResult)(slots - 2);
}

/* The game must be finished, or have the terminals in one set. Destroys it. */
static SolverResult game_result(PebbleGame *game, Link terminals) {
    uint32_t fitted = 0;
    while (fitted < 2 && pebble_game_add(game, terminals, game->network.link_count + fitted))
        fitted++;
    pebble_game_destroy(game);
    return (SolverResult)fitted;
}

SolverResult solver_result(Network network, uint32_t hole, uint32_t garden) {
    if (hole == garden)
        return RESULT_WOODCHUCK;
    if (network.vertex_count <= BITMASK_MOST_VERTICES)
        return bitmask_result(network, hole, garden);
    Link terminals = {hole, garden};
    Quotient quotient;
    if (pebble_game_suits(network)) {
        PebbleGame game;
        pebble_game_init(&game, network);
        if (game.unplayed == 0 || pebble_game_set(&game, hole) == pebble_game_set(&game, garden))
            return game_result(&game, terminals);
        quotient_init_from_game(&quotient, &game, &terminals);
    } else {
        quotient_init(&quotient, network, &terminals);
    }
    return quotient_result(&quotient, terminals);
}

void solver_forests_init(SolverForests *forests, Network network) {
    Quotient quotient;
    quotient_init(&quotient, network, NULL);
    quotient_colour(&quotient);
    uint32_t *component = memory_resize(NULL, quotient.orientation.count + 1, sizeof *component);
    uint32_t *name = quotient.orientation.queue;
    rigid_components_find(&quotient.orientation, component);
    for (uint32_t vertex = 0; vertex < network.vertex_count; vertex++)
        name[component[quotient.vertex_of[vertex]]] = vertex;
    *forests = (SolverForests){quotient.colour, quotient.vertex_of};
    for (uint32_t vertex = 0; vertex < network.vertex_count; vertex++)
        forests->component[vertex] = name[component[quotient.vertex_of[vertex]]];
    quotient.colour = NULL;
    quotient.vertex_of = NULL;
    quotient_destroy(&quotient);
    free(component);
}

void solver_forests_destroy(SolverForests *forests) {
    free(forests->colour);
    free(forests->component);
}
