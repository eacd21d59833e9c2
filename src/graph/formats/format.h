/* The formats that graphs are read from and written in. */
#ifndef GRAPH_FORMATS_FORMAT_H
#define GRAPH_FORMATS_FORMAT_H

#include <stdbool.h>

typedef enum {
    FORMAT_TUNNELS,
    FORMAT_EDGES,
    FORMAT_CSV,
    FORMAT_MATRIX,
    FORMAT_DOT,
    FORMAT_GRAPH6,
    FORMAT_SPARSE6,
    FORMAT_DIMACS,
    FORMAT_GRAPHML,
    FORMAT_JSON,
    FORMAT_GML,
    FORMAT_PAJEK,
    FORMAT_MTX,
    FORMAT_METIS,
    FORMAT_SVG,
    FORMAT_UNKNOWN /* to be told from the content */
} GraphFormat;

const char *graph_format_name(GraphFormat format);
bool graph_format_is_readable(GraphFormat format);
bool graph_format_is_writable(GraphFormat format);

/* Whether graphs that are written one after another are read back apart. */
bool graph_format_holds_many(GraphFormat format);

/* The format in which to pass on a graph: its own, or tunnels where that has no writer. */
static inline GraphFormat graph_format_for_passing_on(GraphFormat format) {
    return graph_format_is_writable(format) ? format : FORMAT_TUNNELS;
}

#endif
