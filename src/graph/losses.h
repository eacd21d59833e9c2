/* What a graph would lose by being written in a format and read back. */
#ifndef GRAPH_LOSSES_H
#define GRAPH_LOSSES_H

#include "graph/formats/format.h"
#include "graph/graph.h"

typedef enum {
    LOSS_PARALLEL = 1 << 0,
    LOSS_LOOPS = 1 << 1,
    LOSS_MULTIPLICITY = 1 << 2, /* parallel edges, which only --weights count reads back */
    LOSS_ISOLATED = 1 << 3,
    LOSS_STATES = 1 << 4,
    LOSS_TERMINALS = 1 << 5,
    LOSS_ORDER = 1 << 6, /* the vertex order, if the default terminals depend on it */
    LOSS_TURN = 1 << 7,
    LOSS_MOVES = 1 << 8,
    LOSS_NAMES_FROM_0 = 1 << 9,
    LOSS_NAMES_FROM_1 = 1 << 10,
    LOSS_GRAPH_NAME = 1 << 11,
    LOSS_SPANNING = 1 << 12, /* lost by every format that loses the moves */

    /* Everything that is said of the graph as a whole. */
    LOSS_ATTRIBUTES = LOSS_TERMINALS | LOSS_TURN | LOSS_MOVES | LOSS_GRAPH_NAME,
} Loss;

/* The set of Loss that this graph would suffer. Those in `known` are not looked for. */
unsigned losses_find(const Graph *graph, GraphFormat format, unsigned known);

/* Appends a sentence such as "graph6 cannot hold the loops or the terminals". */
void losses_describe(const Graph *graph, GraphFormat format, unsigned losses, Buffer *out);

#endif
