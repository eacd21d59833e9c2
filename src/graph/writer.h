/* Writes graphs so that they are read back the same, as far as each format can hold them. */
#ifndef GRAPH_WRITER_H
#define GRAPH_WRITER_H

#include "graph/formats/format.h"
#include "graph/graph.h"

/* Appends the graph to `out`. Unless `drain` is NULL, it is called to empty `out` whenever that has
 * grown large; output_drain is the usual choice. Returns NULL, or the reason why the format refuses
 * the graph. The tunnels format never refuses one. */
const char *graph_write(const Graph *graph, GraphFormat format, Buffer *out,
                        void (*drain)(Buffer *out));

/* Appends a vertex's name as one word of the tunnels format. */
void graph_write_vertex(const Graph *graph, uint32_t vertex, Buffer *out);

/* Appends the line "destroy U V" or "reinforce U V". */
void graph_write_move(Side side, Span from, Span to, Buffer *out);

#endif
