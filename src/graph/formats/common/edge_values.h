/* Reads the two attributes of an edge that could change a verdict: its state and its weight. */
#ifndef GRAPH_FORMATS_COMMON_EDGE_VALUES_H
#define GRAPH_FORMATS_COMMON_EDGE_VALUES_H

#include "graph/loader.h"

/* Any word but "reinforced" and "destroyed" means open, because other people's files use the
 * attribute for other things. An unknown word gets a notice. */
TunnelState edge_values_read_state(GraphLoader *loader, Span word, uint64_t line);

/* Whether the word is a state or a slip for one. */
bool edge_values_resembles_state(Span word);

/* Gives a notice if a value that the file gives no name is "reinforced" or "destroyed". */
void edge_values_drop_state(GraphLoader *loader, Span word);

/* Gives a notice for a value that the file calls a weight, unless it is 1. */
void edge_values_drop_weight(GraphLoader *loader, Span value, uint64_t line);

/* The same for a value that the file gives no name, if it could be a count of parallel edges, 0
 * included. */
void edge_values_drop_number(GraphLoader *loader, Span value);

#endif
