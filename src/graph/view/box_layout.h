/* Gives each vertex of a picture its box, in pixels. */
#ifndef GRAPH_VIEW_BOX_LAYOUT_H
#define GRAPH_VIEW_BOX_LAYOUT_H

#include "draw/geometry.h"
#include "graph/graph.h"

enum {
    LAYOUT_LABEL_HEIGHT = 22,
    LAYOUT_GAP = 28,        /* the least space between two vertices, across or down */
    LAYOUT_CLEARANCE = 9,   /* the space wanted between a vertex and an edge that passes it */
    LAYOUT_LOOP_RADIUS = 24 /* of the largest loop; loops are drawn above their vertex */
};

/* The vertex's name, shortened if it is long. */
Span box_layout_label(const Graph *graph, uint32_t vertex, NameRoom *room);
double box_layout_label_width(Span label);

/* Returns a box for each vertex, for the caller to free. No box comes within LAYOUT_GAP of another,
 * or of another's loops. A bank of a board gets a box as tall as the board. Where it can be, vertex
 * `left` is to the left of vertex `right`. */
Box *box_layout_find(const Graph *graph, uint32_t left, uint32_t right);

#endif
