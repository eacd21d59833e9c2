/* Shows a game as text for a person. Each view appends whole lines to `out`. */
#ifndef SHANNON_VIEW_VIEW_H
#define SHANNON_VIEW_VIEW_H

#include "draw/ink.h"
#include "shannon/rules/game.h"

enum { SHANNON_VIEW_MATRIX_MOST_VERTICES = 200 };

typedef struct {
    const ShannonGame *game;
    uint32_t focus;    /* if the graph is too large, the part around this vertex is shown */
    int columns, rows; /* the space available, in characters */
    bool colour, unicode;
} ShannonView;

/* Draws a board, if the vertices are named as cells such as b3 and each tunnel joins neighbouring
 * cells. Up to two other vertices may be the banks, which run down the left and right sides. For
 * any other graph it appends nothing and returns false. */
bool shannon_view_board(const ShannonView *view, Buffer *out);

/* Draws a small graph with lines. If that would be unclear, it appends nothing and returns
 * false. */
bool shannon_view_map(const ShannonView *view, Buffer *out);

/* Lists the tunnels of each vertex, or of as many vertices near the focus as fit. */
void shannon_view_list(const ShannonView *view, Buffer *out);

void shannon_view_matrix(const ShannonView *view, Buffer *out);

/* Appends a vertex's name, safe for a terminal and quoted as it must be typed. */
void shannon_view_name(const Graph *graph, uint32_t vertex, Buffer *out);

Ink shannon_view_vertex_ink(const ShannonView *view, uint32_t vertex);
Ink shannon_view_tunnel_ink(const ShannonView *view, uint32_t tunnel);

#endif
