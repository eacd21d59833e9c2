/* Reads a stream of graphs in any format:
 *
 *     graph_loader_init(&loader, reader, options);
 *     while (graph_load(&loader, &graph))
 *         use(&graph);
 *     graph_loader_destroy(&loader);
 *
 * Faults are left in the reader. Memory follows the largest graph, and is reused. */
#ifndef GRAPH_LOADER_H
#define GRAPH_LOADER_H

#include "graph/formats/format.h"
#include "graph/graph.h"
#include "text/words.h"

typedef enum { REPEATS_AUTO, REPEATS_KEEP, REPEATS_MERGE } Repeats;
typedef enum { WEIGHTS_IGNORE, WEIGHTS_COUNT } Weights;

typedef struct {
    GraphFormat format;
    Repeats repeats;
    Weights weights;

    /* Receives notices about how ambiguous input was read. It may be NULL. */
    void (*notify)(Place place, const char *format, va_list values);
} LoadOptions;

struct GraphLoader {
    Reader *reader;
    LoadOptions options;

    /* About the graph last loaded. */
    GraphFormat format;
    uint64_t number; /* in this stream, from 1 */
    uint64_t first_line;
    Span line;     /* in graph6 and sparse6, its text, valid until the next read */
    bool doubtful; /* most edges but not all are listed both ways, and --repeats is auto */

    /* For the formats' readers to set. */
    bool lists_arcs;  /* edges are directed, so u-v and v-u may mean one edge */
    bool has_entries; /* the graph came from a matrix, so --weights applies */
    Words words;
    void *state; /* what a reader keeps from one graph to the next */
    void (*free_state)(void *state);
};

void graph_loader_init(GraphLoader *loader, Reader *reader, LoadOptions options);
void graph_loader_destroy(GraphLoader *loader);

/* Detects the stream's format by looking ahead, without consuming it. Returns FORMAT_UNKNOWN if the
 * stream is empty or has failed. After FORMAT_GRAPH6 or FORMAT_SPARSE6, the caller may take the
 * lines from the reader itself and decode them with formats/graph6.h. */
GraphFormat graph_loader_detect(GraphLoader *loader);

/* Reads the next graph into `graph`, which must have been initialised. Returns false at the end of
 * the stream or after a fault. */
bool graph_load(GraphLoader *loader, Graph *graph);

/* Adds a file of moves, which may open with `turn`, to a graph. False after a fault. */
bool graph_load_moves(Reader *reader, Graph *graph);

PRINTF_LIKE(3, 4)
void graph_loader_notice(const GraphLoader *loader, uint64_t line, const char *format, ...);

#endif
