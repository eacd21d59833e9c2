/* Finds two vertices that look like one name spelled in two ways. */
#ifndef GRAPH_SIMILAR_NAMES_H
#define GRAPH_SIMILAR_NAMES_H

#include "graph/loader.h"

/* Gives a notice for the first two names that differ only in case, in how an accent is encoded, in
 * the kind of a space, or as 7 and 7.0 do. Linear time. */
void similar_names_report(const GraphLoader *loader, const Graph *graph);

#endif
