/* A game as text for a person. Each function appends whole lines. */
#ifndef SHANNON_VIEW_VIEW_H
#define SHANNON_VIEW_VIEW_H

#include "draw/ink.h"
#include "shannon/rules/game.h"

enum { SHANNON_VIEW_MATRIX_MOST_VERTICES = 200 };

typedef struct {
    const ShannonGame *game;
    uint32_t focus;    /* a vertex that is shown even if not all fit */
    int columns, rows; /* the room that there is */
    bool colour, unicode;
} ShannonView;

/* False, with nothing appended, unless the vertices are cells such as b3, joined to neighbours. Two
 * others may stand for the left and right banks. */
bool shannon_view_board(const ShannonView *view, Buffer *out);

/* False, with nothing appended, unless the graph is small and can be drawn clearly. */
bool shannon_view_map(const ShannonView *view, Buffer *out);

/* The tunnels of each vertex, or of as many near the focus as fit. */
void shannon_view_list(const ShannonView *view, Buffer *out);

void shannon_view_matrix(const ShannonView *view, Buffer *out);

/* Appends a vertex's name, safe for a terminal and quoted as it must be typed. */
void shannon_view_name(const Graph *graph, uint32_t vertex, Buffer *out);

Ink shannon_view_vertex_ink(const ShannonView *view, uint32_t vertex);
Ink shannon_view_tunnel_ink(const ShannonView *view, uint32_t tunnel);

#endif
