/* Draws grids and Bridg-It as boards. A board is recognised from its vertex names and tunnels
 * alone, so it may have been converted to another format, or lack some cells and tunnels. */
#include "base/memory.h"
#include "base/number.h"
#include "draw/canvas.h"
#include "graph/generate/generate.h"
#include "shannon/view/view.h"

enum { PITCH = 5, MARGIN = 6, LONGEST_COLUMN_NAME = 4, LETTERS = 26, MOST_CELLS_PER_VERTEX = 8 };

/* Column 0 is the left bank, and the last column the right. */
typedef struct {
    int column, row;
} GridPoint;

typedef struct {
    uint32_t vertex, right, down; /* `right` and `down` are the tunnels to those neighbours */
} BoardCell;

typedef struct {
    int width, height;
    uint32_t banks[2];
    GridPoint *points; /* by vertex */
    BoardCell *cells;
} BoardLayout;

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

static BoardCell *cell_at(const BoardLayout *board, int column, int row) {
    return &board->cells[(size_t)row * board->width + column];
}

static bool is_bank(const BoardLayout *board, uint32_t vertex) {
    return vertex != NO_VERTEX && (vertex == board->banks[0] || vertex == board->banks[1]);
}

static bool place_tunnel(BoardLayout *board, uint32_t tunnel, Edge ends) {
    GridPoint from = board->points[ends.from], to = board->points[ends.to];
    from.row = is_bank(board, ends.from) ? to.row : from.row;
    to.row = is_bank(board, ends.to) ? from.row : to.row;
    if (abs(from.column - to.column) + abs(from.row - to.row) != 1)
        return false;
    GridPoint first = from.column + from.row < to.column + to.row ? from : to;
    BoardCell *cell = cell_at(board, first.column, first.row);
    uint32_t *slot = from.row == to.row ? &cell->right : &cell->down;
    bool vacant = *slot == NO_TUNNEL;
    *slot = tunnel;
    return vacant;
}

static bool fill_cells(BoardLayout *board, const Graph *graph) {
    size_t size = (size_t)board->width * board->height;
    board->cells = memset(memory_allocate(size, sizeof(BoardCell)), 0xFF, size * sizeof(BoardCell));
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        GridPoint point = board->points[vertex];
        for (int row = 0; row < (is_bank(board, vertex) ? board->height : 1); row++)
            cell_at(board, point.column, point.row + row)->vertex = vertex;
    }
    for (uint32_t tunnel = 0; tunnel < graph->edge_count; tunnel++)
        if (!place_tunnel(board, tunnel, graph->edges[tunnel]))
            return false;
    return true;
}

/* The arrays are indexed by TunnelState. */
typedef struct {
    const char *vertex, *across[3], *down[3];
} Glyphs;

static const Glyphs ascii = {"o", {"----", "####", " xx "}, {"|", "#", "x"}};
static const Glyphs unicode = {"○", {"────", "════", " ×× "}, {"│", "║", "×"}};

static void draw_cell(const ShannonView *view, const BoardLayout *board, GridPoint point,
                      Canvas *canvas, GridPoint at) {
    const Glyphs *glyphs = view->unicode ? &unicode : &ascii;
    const ShannonGame *game = view->game;
    const BoardCell *cell = cell_at(board, point.column, point.row);
    const char *mark = cell->vertex == game->start->hole     ? "H"
                       : cell->vertex == game->start->garden ? "G"
                       : cell->vertex == NO_VERTEX           ? ""
                                                             : glyphs->vertex;
    Ink ink = shannon_view_vertex_ink(view, cell->vertex);
    canvas_text(canvas, at.column, at.row, ink, span_of(mark));
    if (is_bank(board, cell->vertex) && point.row + 1 < board->height)
        canvas_text(canvas, at.column, at.row + 1, ink, span_of(glyphs->down[TUNNEL_REINFORCED]));
    if (cell->right != NO_TUNNEL)
        canvas_text(canvas, at.column + 1, at.row, shannon_view_tunnel_ink(view, cell->right),
                    span_of(glyphs->across[game->states[cell->right]]));
    if (cell->down != NO_TUNNEL)
        canvas_text(canvas, at.column, at.row + 1, shannon_view_tunnel_ink(view, cell->down),
                    span_of(glyphs->down[game->states[cell->down]]));
}

static void label_column(const ShannonView *view, const BoardLayout *board, int column,
                         Canvas *canvas, int x) {
    Buffer label = {0};
    if (column == 0 || column == board->width - 1) {
        shannon_view_name(view->game->graph, board->banks[column != 0], &label);
        x -= column == 0 && label.length < MARGIN ? (int)label.length - 1 : column == 0 ? x : 0;
    } else {
        generate_cell_name(&label, column - 1, 0);
        label.length--;
    }
    canvas_text(canvas, x, 0, INK_BOLD, buffer_span(&label));
    buffer_destroy(&label);
}

/* A range of rows or columns. */
typedef struct {
    int first, count;
} Window;

/* The part of `whole` that fits in `room`, centred on the focus as nearly as possible. */
static Window fit_window(Window whole, int room, int focus) {
    Window window = {focus - room / 2, room < whole.count ? room : whole.count};
    int latest = whole.first + whole.count - window.count;
    window.first = window.first > latest ? latest : window.first;
    window.first = window.first < whole.first ? whole.first : window.first;
    return window;
}

static void draw_board(const ShannonView *view, const BoardLayout *board, Buffer *out) {
    bool left = board->banks[0] != NO_VERTEX, right = board->banks[1] != NO_VERTEX;
    GridPoint focus = board->points[view->focus];
    Window whole = {!left, board->width - !left - !right};
    Window across = fit_window(whole, (view->columns - MARGIN) / PITCH, focus.column);
    Window down = fit_window((Window){0, board->height}, view->rows / 2, focus.row);
    Canvas canvas;
    canvas_init(&canvas, view->columns, 2 * down.count);
    for (int row = 0; row < down.count; row++) {
        NameRoom room;
        Span label = graph_spell_number(down.first + row + 1, &room);
        canvas_text(&canvas, MARGIN - 2 - (int)label.length, 1 + 2 * row, INK_BOLD, label);
        for (int column = 0; column < across.count; column++)
            draw_cell(view, board, (GridPoint){across.first + column, down.first + row}, &canvas,
                      (GridPoint){MARGIN + PITCH * column, 1 + 2 * row});
    }
    for (int column = 0; column < across.count; column++)
        label_column(view, board, across.first + column, &canvas, MARGIN + PITCH * column);
    canvas_finish(&canvas, view->colour, out);
    if (across.count < whole.count || down.count < board->height)
        buffer_add_string(out, "This is a part of the board; 'show VERTEX' moves to another.\n");
}

bool shannon_view_board(const ShannonView *view, Buffer *out) {
    const Graph *graph = view->game->graph;
    BoardLayout board = {.banks = {NO_VERTEX, NO_VERTEX},
                         .points = memory_allocate(graph->vertex_count, sizeof(GridPoint))};
    bool is_board = find_points(&board, graph) && fill_cells(&board, graph);
    if (is_board)
        draw_board(view, &board, out);
    free(board.points);
    free(board.cells);
    return is_board;
}
