/* Recognises a grid or Bridg-It from its vertex names and tunnels alone, so it may have been
 * converted to another format, or lack some cells and tunnels. */
#ifndef GRAPH_VIEW_BOARD_LAYOUT_H
#define GRAPH_VIEW_BOARD_LAYOUT_H

#include "graph/graph.h"

/* Column 0 is the left bank, and the last column the right. */
typedef struct {
    int column, row;
} GridPoint;

/* A field is UINT32_MAX if the board lacks that vertex or tunnel. */
typedef struct {
    uint32_t vertex, right, down; /* `right` and `down` are the tunnels to those neighbours */
} BoardCell;

typedef struct {
    int width, height;
    uint32_t banks[2];
    GridPoint *points; /* by vertex */
    BoardCell *cells;
} BoardLayout;

/* True if the vertices are named as cells such as b3 and each tunnel joins neighbouring cells. Up
 * to two other vertices may be the banks, which run down the left and right sides. Destroy the
 * layout in either case. */
bool board_layout_init(BoardLayout *board, const Graph *graph);
void board_layout_destroy(BoardLayout *board);

static inline BoardCell *board_layout_cell(const BoardLayout *board, int column, int row) {
    return &board->cells[(size_t)row * board->width + column];
}

static inline bool board_layout_is_bank(const BoardLayout *board, uint32_t vertex) {
    return vertex != NO_VERTEX && (vertex == board->banks[0] || vertex == board->banks[1]);
}

#endif
