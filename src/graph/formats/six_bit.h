/* What graph6 and sparse6 share: six bits to a printable byte, and the count of vertices. */
#ifndef GRAPH_FORMATS_SIX_BIT_H
#define GRAPH_FORMATS_SIX_BIT_H

#include "graph/graph.h"

enum { SIXES_BIAS = 63, SIXES_FULL = 63 };

bool sixes_are_valid(Span text);

/* The bytes that follow the count in graph6. */
static inline uint64_t sixes_triangle_length(uint64_t vertex_count) {
    return (vertex_count * (vertex_count - 1) / 2 + 5) / 6;
}

/* Takes the count off the front, and checks the bytes that follow. NULL, or what is wrong. */
const char *sixes_take_count(Span *text, uint32_t *count);
void sixes_write_count(Buffer *out, uint32_t count);

/* For what follows the colon. NULL, or what is wrong. */
const char *sparse6_decode(Span text, Graph *graph);

#endif
