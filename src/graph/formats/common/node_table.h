/* Builds a graph for the formats that declare nodes, each with an id and perhaps a label, and edges
 * between ids. Edges may come before their nodes, so their ends are looked up at the end. Set
 * `loader` and `graph`, and zero the rest. */
#ifndef GRAPH_FORMATS_COMMON_NODE_TABLE_H
#define GRAPH_FORMATS_COMMON_NODE_TABLE_H

#include "graph/formats/common/attributes.h"
#include "graph/loader.h"

/* The attributes that might hold the names, in order of preference. */
enum { NODE_LABEL_KEYS = 4 };

typedef struct {
    GraphLoader *loader;
    Graph *graph;
    Attributes attributes;
    bool allows_label_or_index; /* an edge may name its ends by label or index instead of id */
    bool prefers_labels;        /* try the labels before the ids */
    bool adds_unknown_ends;
    bool expects_unknown_ends; /* they get no notice */

    Names ids, ends, labels[NODE_LABEL_KEYS];
    uint64_t *end_lines; /* the line on which each of `ends` first occurs */
    size_t end_capacity;
} NodeTable;

/* The new node's index. An id that comes twice fails the reader. */
uint32_t node_table_add_node(NodeTable *table, Span id, uint64_t line);
void node_table_set_label(NodeTable *table, uint32_t node, size_t key, Span label);
void node_table_add_edge(NodeTable *table, Span from, Span to, uint64_t line);

/* Gives the graph its vertices and terminals, and frees the table. Vertices are named by their ids,
 * unless the ids are just serial numbers and one key gives every node a distinct label. */
void node_table_finish(NodeTable *table);

#endif
