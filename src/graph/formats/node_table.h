/* For the formats that declare nodes, each with an id and perhaps a label, and edges between ids,
 * in any order. Set `loader` and `graph`, and zero the rest. */
#ifndef GRAPH_FORMATS_NODE_TABLE_H
#define GRAPH_FORMATS_NODE_TABLE_H

#include "graph/formats/attributes.h"
#include "graph/loader.h"

typedef struct {
    GraphLoader *loader;
    Graph *graph;
    Attributes attributes;
    bool allows_label_or_index; /* edges may give their ends' labels or indexes instead */
    bool prefers_labels;        /* so they should be tried before the ids */
    bool adds_unknown_ends;

    Names ids, labels, ends;
    uint64_t *end_lines; /* where each was first met */
    size_t end_capacity;
} NodeTable;

/* The new node's index. An id that comes twice fails the reader. */
uint32_t node_table_add_node(NodeTable *table, Span id, uint64_t line);
void node_table_set_label(NodeTable *table, uint32_t node, Span label);
void node_table_add_edge(NodeTable *table, Span from, Span to, uint64_t line);

/* Gives the graph its vertices and terminals, and frees the roster. The labels are the names if the
 * ids are mere numbers and each node has a label of its own. */
void node_table_finish(NodeTable *table);

#endif
