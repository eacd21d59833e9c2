/* What graph6 and sparse6 share: six bits to a printable byte, and the count of vertices. */
#ifndef GRAPH_FORMATS_SIX_BIT_H
#define GRAPH_FORMATS_SIX_BIT_H

#include "graph/graph.h"

enum { SIX_BIT_BIAS = 63, SIX_BIT_MASK = 63 };

bool six_bit_is_valid(Span text);

/* The bytes that follow the count in graph6. */
static inline uint64_t six_bit_triangle_length(uint64_t vertex_count) {
    return (vertex_count * (vertex_count - 1) / 2 + 5) / 6;
}

/* Takes the count off the front, and checks the bytes that follow. NULL, or what is wrong. */
const char *six_bit_take_count(Span *text, uint32_t *count);
void six_bit_write_count(Buffer *out, uint32_t count);

/* For what follows the colon. NULL, or what is wrong. */
const char *sparse6_decode(Span text, Graph *graph);

#endif
