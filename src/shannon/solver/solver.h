/* Who wins with perfect play, by Lehman's theorem: take a largest union of two forests, and offer
 * it two more links between the terminals. The woodchuck wins if neither fits, whoever starts if
 * one does, and the gardener if both do.
 *
 * A set of vertices is rigid if it has two spanning trees that share no link. The largest such sets
 * never overlap, and are called parts. A vertex in no other is a part by itself. */
#ifndef SHANNON_SOLVER_SOLVER_H
#define SHANNON_SOLVER_SOLVER_H

#include "graph/graph.h"

/* An edge as the solver sees it: open, and between vertices that may each stand for several. */
typedef Edge Link;

/* The open tunnels of a position, with the ends of reinforced ones made one vertex. Loops, parallel
 * links and isolated vertices are all allowed. Both counts are under 2^30. */
typedef struct {
    uint32_t vertex_count, link_count;
    const Link *links;
} Network;

/* The value is the number of offered links that fit. */
typedef enum { RESULT_WOODCHUCK, RESULT_FIRST, RESULT_GARDENER, RESULT_COUNT } SolverResult;

/* By Result, and then NULL. */
extern const char *const solver_result_names[];

/* Terminals that are one vertex give RESULT_WOODCHUCK. */
SolverResult solver_result(Network network, uint32_t hole, uint32_t garden);

enum { COLOUR_RED, COLOUR_BLUE, COLOUR_NONE };

/* A largest union of two forests. Within each part, the links of either colour are a spanning
 * tree. Every link between two parts has a colour, and either colour is a forest on the parts. */
typedef struct {
    uint8_t *colour; /* of each link */
    uint32_t *part;  /* of each vertex, named by one of its vertices */
} SolverForests;

/* To colour the offered links too, add them to the network. They then count towards the parts. */
void solver_forests_init(SolverForests *forests, Network network);
void solver_forests_destroy(SolverForests *forests);

#endif
