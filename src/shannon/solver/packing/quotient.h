/* The quotient of a network: rigid sets are each merged into one vertex, until all the remaining
 * links split into two forests. Merging a rigid set changes the result for no pair of terminals. */
#ifndef SHANNON_SOLVER_PACKING_QUOTIENT_H
#define SHANNON_SOLVER_PACKING_QUOTIENT_H

#include "shannon/solver/packing/pebble_game.h"

typedef struct {
    Network whole;
    uint32_t *vertex_of; /* for each vertex of `whole`, its vertex in the orientation */
    uint8_t *colour;     /* for each link of `whole`; already final inside a merged set */
    Orientation orientation;
    LinkList left;    /* the orientation's links; empty until they are first coloured */
    uint32_t *origin; /* for each link in `left`, its index in `whole` */
} Quotient;

/* If `terminals` is not NULL, the work may stop early when the two are found to be in one rigid
 * set. Only `vertex_of` is valid in that case. */
void quotient_init(Quotient *quotient, Network network, const Link *terminals);

/* The same, going on from where a game stopped. It destroys the game. */
void quotient_init_from_game(Quotient *quotient, PebbleGame *game, const Link *terminals);
void quotient_destroy(Quotient *quotient);

/* Colours the links that remain between the merged sets. Afterwards a vertex whose slot c is free
 * is the root of a tree of colour c. */
void quotient_colour(Quotient *quotient);

#endif
