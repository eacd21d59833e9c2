#ifndef GRAPH_FORMATS_DETECT_H
#define GRAPH_FORMATS_DETECT_H

#include "graph/formats/format.h"
#include "text/reader.h"

/* Tells a stream's format from its first lines. FORMAT_UNKNOWN if it is empty or has failed. */
GraphFormat detect_format(Reader *reader);

#endif
