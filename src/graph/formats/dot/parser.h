/* Reads Graphviz's DOT language. */
#ifndef GRAPH_FORMATS_DOT_PARSER_H
#define GRAPH_FORMATS_DOT_PARSER_H

#include "graph/loader.h"

bool dot_parser_read(GraphLoader *loader, Graph *graph);

#endif
