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

typedef enum { REPEATS_AUTO, REPEATS_KEEP, REPEATS_MERGE, REPEATS_MUTUAL } Repeats;
/* WEIGHTS_UNSTATED ignores them too, but gives a notice. */
typedef enum { WEIGHTS_UNSTATED, WEIGHTS_IGNORE, WEIGHTS_COUNT } Weights;

/* What an edge's direction is in its file. */
typedef enum {
    EDGES_UNDIRECTED,
    EDGES_UNSTATED, /* bare pairs, of which u-v and v-u may mean one edge */
    EDGES_DIRECTED
} EdgeDirection;

/* The kinds of notice that a stream gets only once. */
typedef enum {
    ONCE_DIRECTION = 1 << 0,
    ONCE_WEIGHT = 1 << 1,
    ONCE_DOUBTFUL_STATE = 1 << 2,
    ONCE_FOREIGN_STATE = 1 << 3,
    ONCE_DOUBTFUL_PAIR = 1 << 4,
} OnceOnly;

typedef struct {
    GraphFormat format;
    Repeats repeats;
    Weights weights;
    Span columns[2]; /* the names or numbers of the ends' columns, or empty */
    bool has_skip;   /* the user has said where the graph starts, so that is not guessed */
    uint64_t skip;   /* lines */
    bool strict;     /* a guess is a fault */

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
    EdgeDirection direction; /* the highest of any edge */
    Buffer undirected; /* if directions are mixed, a flag for each edge; see graph_loader_direct */
    unsigned reported; /* a set of OnceOnly */
    bool declares_latin1;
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

/* For formats in which edges may differ in direction: gives it for those added since the last
 * call. */
void graph_loader_direct(GraphLoader *loader, const Graph *graph, EdgeDirection direction);

/* Tells the user of something that is certain, such as what was dropped. */
PRINTF_LIKE(3, 4)
void graph_loader_notice(const GraphLoader *loader, uint64_t line, const char *format, ...);

/* Tells the user of a choice that could be wrong. Under `strict` it fails the reader instead. */
PRINTF_LIKE(3, 4)
void graph_loader_guess(const GraphLoader *loader, uint64_t line, const char *format, ...);

static inline bool graph_loader_is_first_time(GraphLoader *loader, OnceOnly kind) {
    bool first = !(loader->reported & kind);
    loader->reported |= kind;
    return first;
}

#endif
