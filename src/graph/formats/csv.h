/* How vertex names are spelled in CSV, for the lists and matrices that use it. */
#ifndef GRAPH_FORMATS_CSV_H
#define GRAPH_FORMATS_CSV_H

#include "graph/graph.h"

/* Returns NULL, or the reason why some name cannot be a field. */
const char *csv_check(const Graph *graph);

void csv_write_name(Buffer *out, Span name);

/* Removes the apostrophe that csv_write_name puts before a formula. */
Span csv_read_name(Span field);

#endif
