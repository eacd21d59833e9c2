/* A game as text for a person. Each function appends whole lines. */
#ifndef SHANNON_VIEW_VIEW_H
#define SHANNON_VIEW_VIEW_H

#include "draw/ink.h"
#include "shannon/rules/game.h"

enum { VIEW_MATRIX_MOST_VERTICES = 200 };

typedef struct {
    const Duel *duel;
    uint32_t focus;    /* a vertex that is shown even if not all fit */
    int columns, rows; /* the room that there is */
    bool colour, unicode;
} View;

/* False, with nothing appended, unless the vertices are cells such as b3, joined to neighbours. Two
 * others may stand for the left and right banks. */
bool view_board(const View *view, Buffer *out);

/* False, with nothing appended, unless the graph is small and can be drawn clearly. */
bool view_map(const View *view, Buffer *out);

/* The tunnels of each vertex, or of as many near the focus as fit. */
void view_list(const View *view, Buffer *out);

void view_matrix(const View *view, Buffer *out);

/* Appends a vertex's name, safe for a terminal and quoted as it must be typed. */
void view_name(const Graph *graph, uint32_t vertex, Buffer *out);

Ink view_vertex_ink(const View *view, uint32_t vertex);
Ink view_tunnel_ink(const View *view, uint32_t tunnel);

#endif
