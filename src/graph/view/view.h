/* Draws a graph as SVG. No edge passes under a vertex that it does not touch. */
#ifndef GRAPH_VIEW_VIEW_H
#define GRAPH_VIEW_VIEW_H

#include "graph/graph.h"

enum { GRAPH_VIEW_MOST_VERTICES = 1000, GRAPH_VIEW_MOST_EDGES = 10000 };

/* One way to draw an edge, with its name in the legend. `dashes` is as SVG writes them, or NULL. */
typedef struct {
    const char *name, *colour;
    double width;
    const char *dashes;
} EdgeStyle;

typedef struct {
    const EdgeStyle *styles; /* ended by one with no name */
    const uint8_t *style_of; /* for each edge, an index into `styles` */
} EdgeColouring;

typedef struct {
    const Graph *graph;
    uint32_t hole, garden;  /* unused in the spanning game */
    const uint32_t *played; /* the edges to number, in the order of the moves */
    size_t played_count;
    EdgeColouring colouring; /* if zeroed, each edge shows its state in the graph */
    const char *caption;     /* a line above the legend, or NULL */
} GraphView;

/* NULL, or the reason why the graph is too large to draw. */
const char *graph_view_check(const Graph *graph);

void graph_view_write(const GraphView *view, Buffer *out);

/* Indexed by TunnelState. */
extern const EdgeStyle graph_view_state_styles[];

#endif
