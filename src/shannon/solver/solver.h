/* Finds who wins with perfect play. The words defined here are used throughout the folder.
 *
 * Lehman's theorem says that the woodchuck wins moving second exactly when the hole and the garden
 * lie in one rigid set. A set of vertices is rigid if it has two spanning trees with no link in
 * common. The maximal rigid sets never overlap, and are called the rigid components, or just
 * components. A single vertex is rigid, so every vertex is in a component.
 *
 * To apply the theorem, take a largest set of links that splits into two forests, one red and one
 * blue. A further link "fits" if the set still splits into two forests with that link added. Now
 * try to add two test links between the terminals. The woodchuck wins if neither fits, whoever
 * starts wins if one fits, and the gardener wins if both do.
 *
 * The subfolders each have one job.
 *
 * packing/      finds the two forests; start reading at orientation.h. Up to 64 vertices go to
 *               bitmask_pebble_game.c. More go to pebble_game.c if the links are in tidy order,
 *               and to quotient.c if they are not or if that game stalls.
 * incremental/  repairs the forests after each move of a game, and finds the winning moves.
 * search/       searches the game tree of a small network for the quickest win. */
#ifndef SHANNON_SOLVER_SOLVER_H
#define SHANNON_SOLVER_SOLVER_H

#include "graph/graph.h"

/* An open tunnel. Each of its ends may stand for several vertices that have been merged. */
typedef Edge Link;

/* The solver's input: the open tunnels of a position, with the two ends of each reinforced tunnel
 * merged. Loops, parallel links and isolated vertices are allowed. Both counts are under 2^30. */
typedef struct {
    uint32_t vertex_count, link_count;
    const Link *links;
} Network;

/* The value of each result is the number of test links that fit. */
typedef enum { RESULT_WOODCHUCK, RESULT_FIRST, RESULT_GARDENER, RESULT_COUNT } SolverResult;

/* Indexed by SolverResult, and ended by NULL. */
extern const char *const solver_result_names[];

/* If the hole and the garden are the same vertex, the woodchuck has won. */
SolverResult solver_result(Network network, uint32_t hole, uint32_t garden);

enum { COLOUR_RED, COLOUR_BLUE, COLOUR_NONE };

/* A largest set of links that splits into two forests. Within each component, the links of each
 * colour form a spanning tree. Every link between two components has a colour, and neither colour
 * has a cycle even when each component is taken as one vertex. */
typedef struct {
    uint8_t *colour;     /* of each link */
    uint32_t *component; /* of each vertex; a component is identified by one of its vertices */
} SolverForests;

void solver_forests_init(SolverForests *forests, Network network);
void solver_forests_destroy(SolverForests *forests);

#endif
