/* Makes the edges of a DOT graph. One statement joins every vertex of one end to every vertex of
 * the other, so a short file can describe a great many edges. Large joins are therefore only
 * recorded, and are made at the end of the graph, once their total is known to be within the limit.
 *
 * The time is linear in the text plus the edges described. In a strict graph, edges that are
 * described again add nothing, so they have a limit of their own. */
#ifndef GRAPH_FORMATS_DOT_EDGES_H
#define GRAPH_FORMATS_DOT_EDGES_H

#include "base/key_set.h"
#include "graph/graph.h"
#include "text/reader.h"

typedef struct {
    uint32_t *items;
    size_t count, capacity;
} VertexList;

/* Distinct vertices: a range of list 0, or the start of a subgraph's list. Lists only grow, so this
 * stays valid. */
typedef struct {
    size_t list, start, count;
} DotEnd;

typedef struct {
    DotEnd from, to;
    uint32_t key; /* 0 if the statement gives none */
    TunnelState state;
    bool sets_state; /* the statement gives the state, so it applies to edges that exist too */
} DotJoin;

/* Set the first four, and zero the rest. */
typedef struct {
    Reader *reader;
    Graph *graph;
    bool is_strict, is_directed;

    VertexList *lists;
    size_t list_count, list_capacity;
    DotJoin *waiting;
    size_t waiting_count, waiting_capacity;
    uint64_t described, restated;
    KeySet pairs;           /* in a strict graph, the ends of each edge, by edge index */
    Names large_joins;      /* in a strict graph, the ends of those so far */
    Names keyed;            /* the ends and key of each edge that has one */
    VertexList keyed_edges; /* the index of each of those edges */
} DotEdges;

void vertex_list_add(VertexList *list, uint32_t vertex);

/* The list with that number, which is created if it is new. */
VertexList *dot_edges_list(DotEdges *edges, size_t number);

/* False after failing the reader. */
bool dot_edges_join(DotEdges *edges, const DotJoin *join);

/* Makes the edges that are waiting, unless the reader has failed, and frees everything. */
void dot_edges_finish(DotEdges *edges);

#endif
