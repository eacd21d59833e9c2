/* Skips what comes before the graph itself, so that detection and the formats never see it. */
#ifndef GRAPH_DETECT_PREAMBLE_H
#define GRAPH_DETECT_PREAMBLE_H

#include "graph/loader.h"

void preamble_skip(Reader *reader, const LoadOptions *options);

#endif
