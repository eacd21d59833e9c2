/* What the readers and writers of GraphML and GEXF have in common. */
#ifndef GRAPH_FORMATS_COMMON_XML_GRAPH_H
#define GRAPH_FORMATS_COMMON_XML_GRAPH_H

#include "graph/formats/common/node_table.h"
#include "graph/syntax/xml.h"

/* Adds the node whose tag has just been read, and returns its index. */
uint32_t xml_graph_add_node(const Xml *xml, NodeTable *table);

/* The same for an edge. */
uint32_t xml_graph_add_edge(const Xml *xml, NodeTable *table, EdgeDirection direction,
                            TunnelState state);

/* Finishes the table, and refuses text in a declared encoding that we cannot decode. */
void xml_graph_finish(const Xml *xml, NodeTable *table);

const char *xml_graph_check(const Graph *graph);

/* Appends `opening` and then the vertex's name, escaped. */
void xml_graph_write_vertex(const Graph *graph, const char *opening, uint32_t vertex, Buffer *out);

/* Whether a file with this first line is XML. */
bool xml_graph_starts_document(Span line);

#endif
