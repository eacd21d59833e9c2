/* Detects the format of a stream of graphs from its content. */
#ifndef GRAPH_DETECT_DETECT_H
#define GRAPH_DETECT_DETECT_H

#include "graph/loader.h"

/* Looks at the first lines without consuming them. FORMAT_UNKNOWN if it is empty or has failed. */
GraphFormat detect_format(Reader *reader, const LoadOptions *options);

#endif
