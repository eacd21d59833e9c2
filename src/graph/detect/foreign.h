/* Recognises graph formats that we do not read, so that none is taken for a list of edges. */
#ifndef GRAPH_DETECT_FOREIGN_H
#define GRAPH_DETECT_FOREIGN_H

#include "text/reader.h"

/* If the sample is in one of them, or in a Markdown fence, this fails the reader with the cause,
 * and returns true. */
bool foreign_refuse(Reader *reader, Span sample_text);

#endif
