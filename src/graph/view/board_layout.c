#include "graph/view/board_layout.h"

#include "base/memory.h"
#include "base/number.h"

enum { LONGEST_COLUMN_NAME = 4, LETTERS = 26, MOST_CELLS_PER_VERTEX = 8 };

static bool read_cell_name(Span name, GridPoint *point) {
    uint64_t row = 0;
    size_t letters = 0;
    int column = 0;
    for (; letters < name.length && letters < LONGEST_COLUMN_NAME && name.text[letters] >= 'a' &&
           name.text[letters] <= 'z';
         letters++)
        column = column * LETTERS + name.text[letters] - 'a' + 1;
    Span digits = span_after(name, letters);
    if (!letters || !number_read_unsigned(digits, &row) || digits.text[0] == '0' ||
        row > GRAPH_MOST_VERTICES)
        return false;
    *point = (GridPoint){column, (int)row - 1};
    return true;
}

static bool find_points(BoardLayout *board, const Graph *graph) {
    size_t bank_count = 0;
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        NameRoom room;
        GridPoint *point = &board->points[vertex];
        if (read_cell_name(graph_vertex_name(graph, vertex, &room), point)) {
            board->width = point->column + 2 > board->width ? point->column + 2 : board->width;
            board->height = point->row + 1 > board->height ? point->row + 1 : board->height;
        } else if (bank_count < COUNT_OF(board->banks)) {
            board->banks[bank_count++] = vertex;
        } else {
            return false;
        }
    }
    if (board->banks[1] != NO_VERTEX)
        board->points[board->banks[1]].column = board->width - 1;
    uint64_t size = (uint64_t)board->width * (uint64_t)board->height;
    return size > 0 && size <= (uint64_t)MOST_CELLS_PER_VERTEX * graph->vertex_count;
}

static bool place_tunnel(BoardLayout *board, uint32_t tunnel, Edge ends) {
    GridPoint from = board->points[ends.from], to = board->points[ends.to];
    from.row = board_layout_is_bank(board, ends.from) ? to.row : from.row;
    to.row = board_layout_is_bank(board, ends.to) ? from.row : to.row;
    if (abs(from.column - to.column) + abs(from.row - to.row) != 1)
        return false;
    GridPoint first = from.column + from.row < to.column + to.row ? from : to;
    BoardCell *cell = board_layout_cell(board, first.column, first.row);
    uint32_t *slot = from.row == to.row ? &cell->right : &cell->down;
    bool vacant = *slot == UINT32_MAX;
    *slot = tunnel;
    return vacant;
}

static bool fill_cells(BoardLayout *board, const Graph *graph) {
    size_t size = (size_t)board->width * board->height;
    board->cells = memset(memory_allocate(size, sizeof(BoardCell)), 0xFF, size * sizeof(BoardCell));
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        GridPoint point = board->points[vertex];
        for (int row = 0; row < (board_layout_is_bank(board, vertex) ? board->height : 1); row++)
            board_layout_cell(board, point.column, point.row + row)->vertex = vertex;
    }
    for (uint32_t tunnel = 0; tunnel < graph->edge_count; tunnel++)
        if (!place_tunnel(board, tunnel, graph->edges[tunnel]))
            return false;
    return true;
}

bool board_layout_init(BoardLayout *board, const Graph *graph) {
    *board = (BoardLayout){.banks = {NO_VERTEX, NO_VERTEX},
                           .points = memory_allocate(graph->vertex_count, sizeof(GridPoint))};
    return find_points(board, graph) && fill_cells(board, graph);
}

void board_layout_destroy(BoardLayout *board) {
    free(board->points);
    free(board->cells);
}
