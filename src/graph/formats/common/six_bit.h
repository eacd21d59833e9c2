/* The encoding that graph6 and sparse6 share: each byte is 63 plus six bits of data, and a line
 * starts with the count of vertices. */
#ifndef GRAPH_FORMATS_COMMON_SIX_BIT_H
#define GRAPH_FORMATS_COMMON_SIX_BIT_H

#include "graph/graph.h"

enum { SIX_BIT_BIAS = 63, SIX_BIT_MASK = 63 };

bool six_bit_is_valid(Span text);

/* How many bytes follow the count in graph6. */
static inline uint64_t six_bit_triangle_length(uint64_t vertex_count) {
    return (vertex_count * (vertex_count - 1) / 2 + 5) / 6;
}

/* Checks every byte of the text, and removes the count from its front. Returns NULL, or what is
 * wrong. */
const char *six_bit_take_count(Span *text, uint32_t *count);
void six_bit_write_count(Buffer *out, uint32_t count);

/* Decodes a sparse6 line after its colon. Returns NULL, or what is wrong. */
const char *sparse6_decode(Span text, Graph *graph);

#endif
