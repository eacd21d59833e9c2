/* Writes JSON in the node-link form, with each graph on one line. */
#ifndef GRAPH_FORMATS_JSON_WRITER_H
#define GRAPH_FORMATS_JSON_WRITER_H

#include "graph/formats/format.h"

void node_link_write(const Graph *graph, Sink sink);

#endif
