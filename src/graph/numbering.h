/* Turns the raw numbers that an EdgeBuilder left in a graph's edges into vertices. */
#ifndef GRAPH_NUMBERING_H
#define GRAPH_NUMBERING_H

#include "graph/graph.h"

/* Makes a vertex of each number that occurs, in ascending order. */
void numbering_close_gaps(Graph *graph);

/* Makes a named vertex of each number, in order of first mention, so that names which are not
 * numbers can be added afterwards. */
void numbering_to_names(Graph *graph);

#endif
