/* Checks on a graph that was read from rows, for signs that the rows meant something else. They
 * give notices, and never change the graph. */
#ifndef GRAPH_TABULAR_LIST_DOUBTS_H
#define GRAPH_TABULAR_LIST_DOUBTS_H

#include "graph/tabular/list/list.h"

/* Looks for names that are not those of single vertices. `option` is what the user can give to say
 * that they are. */
void doubts_check_names(const GraphLoader *loader, const Graph *graph, const char *option);

/* Looks for that too, for a first or last row that is not an edge, and for rows of neighbours. */
void doubts_check_list(const ListParser *list, const Graph *graph);

/* For the writer: whether this graph, as two columns, needs the comment "# no header" if it is to
 * be read back without a notice. It must have an edge. */
bool doubts_arise_in_plain_list(const Graph *graph);

#endif
