/* Grids and Bridg-It, drawn as boards. A board is known by its names and tunnels alone, so it is
 * still one after a trip through another format, or with cells and tunnels missing. */
#include "base/memory.h"
#include "base/number.h"
#include "draw/canvas.h"
#include "graph/generate/generate.h"
#include "shannon/view/view.h"

enum { PITCH = 5, MARGIN = 6, LONGEST_COLUMN_NAME = 4, LETTERS = 26, MOST_SPOTS_A_VERTEX = 8 };

/* Column 0 is the left bank, and the last column the right. */
typedef struct {
    int column, row;
} Spot;

typedef struct {
    uint32_t vertex, right, down; /* the last two are tunnels */
} Square;

typedef struct {
    int width, height;
    uint32_t banks[2];
    Spot *spots; /* by vertex */
    Square *squares;
} Board;

static bool read_cell_name(Span name, Spot *spot) {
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
    *spot = (Spot){column, (int)row - 1};
    return true;
}

static bool find_spots(Board *board, const Graph *graph) {
    size_t bank_count = 0;
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        NameRoom room;
        Spot *spot = &board->spots[vertex];
        if (read_cell_name(graph_vertex_name(graph, vertex, &room), spot)) {
            board->width = spot->column + 2 > board->width ? spot->column + 2 : board->width;
            board->height = spot->row + 1 > board->height ? spot->row + 1 : board->height;
        } else if (bank_count < COUNT_OF(board->banks)) {
            board->banks[bank_count++] = vertex;
        } else {
            return false;
        }
    }
    if (board->banks[1] != NO_VERTEX)
        board->spots[board->banks[1]].column = board->width - 1;
    uint64_t size = (uint64_t)board->width * (uint64_t)board->height;
    return size > 0 && size <= (uint64_t)MOST_SPOTS_A_VERTEX * graph->vertex_count;
}

static Square *square_at(const Board *board, int column, int row) {
    return &board->squares[(size_t)row * board->width + column];
}

static bool is_bank(const Board *board, uint32_t vertex) {
    return vertex != NO_VERTEX && (vertex == board->banks[0] || vertex == board->banks[1]);
}

static bool place_tunnel(Board *board, uint32_t tunnel, Edge ends) {
    Spot from = board->spots[ends.from], to = board->spots[ends.to];
    from.row = is_bank(board, ends.from) ? to.row : from.row;
    to.row = is_bank(board, ends.to) ? from.row : to.row;
    if (abs(from.column - to.column) + abs(from.row - to.row) != 1)
        return false;
    Spot first = from.column + from.row < to.column + to.row ? from : to;
    Square *square = square_at(board, first.column, first.row);
    uint32_t *slot = from.row == to.row ? &square->right : &square->down;
    bool vacant = *slot == NO_TUNNEL;
    *slot = tunnel;
    return vacant;
}

static bool fill_squares(Board *board, const Graph *graph) {
    size_t size = (size_t)board->width * board->height;
    board->squares = memset(memory_allocate(size, sizeof(Square)), 0xFF, size * sizeof(Square));
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        Spot spot = board->spots[vertex];
        for (int row = 0; row < (is_bank(board, vertex) ? board->height : 1); row++)
            square_at(board, spot.column, spot.row + row)->vertex = vertex;
    }
    for (uint32_t tunnel = 0; tunnel < graph->edge_count; tunnel++)
        if (!place_tunnel(board, tunnel, graph->edges[tunnel]))
            return false;
    return true;
}

/* Each by TunnelState. */
typedef struct {
    const char *vertex, *across[3], *down[3];
} Glyphs;

static const Glyphs ascii = {"o", {"----", "####", " xx "}, {"|", "#", "x"}};
static const Glyphs unicode = {"○", {"────", "════", " ×× "}, {"│", "║", "×"}};

static void draw_square(const View *view, const Board *board, Spot spot, Canvas *canvas, Spot at) {
    const Glyphs *glyphs = view->unicode ? &unicode : &ascii;
    const Duel *duel = view->duel;
    const Square *square = square_at(board, spot.column, spot.row);
    const char *mark = square->vertex == duel->start->hole     ? "H"
                       : square->vertex == duel->start->garden ? "G"
                       : square->vertex == NO_VERTEX           ? ""
                                                               : glyphs->vertex;
    Ink ink = view_vertex_ink(view, square->vertex);
    canvas_text(canvas, at.column, at.row, ink, span_of(mark));
    if (is_bank(board, square->vertex) && spot.row + 1 < board->height)
        canvas_text(canvas, at.column, at.row + 1, ink, span_of(glyphs->down[TUNNEL_REINFORCED]));
    if (square->right != NO_TUNNEL)
        canvas_text(canvas, at.column + 1, at.row, view_tunnel_ink(view, square->right),
                    span_of(glyphs->across[duel->states[square->right]]));
    if (square->down != NO_TUNNEL)
        canvas_text(canvas, at.column, at.row + 1, view_tunnel_ink(view, square->down),
                    span_of(glyphs->down[duel->states[square->down]]));
}

static void label_column(const View *view, const Board *board, int column, Canvas *canvas, int x) {
    Buffer label = {0};
    if (column == 0 || column == board->width - 1) {
        view_name(view->duel->graph, board->banks[column != 0], &label);
        x -= column == 0 && label.length < MARGIN ? (int)label.length - 1 : column == 0 ? x : 0;
    } else {
        generate_cell_name(&label, column - 1, 0);
        label.length--;
    }
    canvas_text(canvas, x, 0, INK_BOLD, buffer_span(&label));
    buffer_destroy(&label);
}

/* The part of `whole` that fits, as near as may be around the focus. */
typedef struct {
    int first, count;
} Window;

static Window fit_window(Window whole, int room, int focus) {
    Window window = {focus - room / 2, room < whole.count ? room : whole.count};
    int latest = whole.first + whole.count - window.count;
    window.first = window.first > latest ? latest : window.first;
    window.first = window.first < whole.first ? whole.first : window.first;
    return window;
}

static void draw_board(const View *view, const Board *board, Buffer *out) {
    bool left = board->banks[0] != NO_VERTEX, right = board->banks[1] != NO_VERTEX;
    Spot focus = board->spots[view->focus];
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
            draw_square(view, board, (Spot){across.first + column, down.first + row}, &canvas,
                        (Spot){MARGIN + PITCH * column, 1 + 2 * row});
    }
    for (int column = 0; column < across.count; column++)
        label_column(view, board, across.first + column, &canvas, MARGIN + PITCH * column);
    canvas_finish(&canvas, view->colour, out);
    if (across.count < whole.count || down.count < board->height)
        buffer_add_string(out, "This is a part of the board; 'show VERTEX' moves to another.\n");
}

bool view_board(const View *view, Buffer *out) {
    const Graph *graph = view->duel->graph;
    Board board = {.banks = {NO_VERTEX, NO_VERTEX},
                   .spots = memory_allocate(graph->vertex_count, sizeof(Spot))};
    bool is_board = find_spots(&board, graph) && fill_squares(&board, graph);
    if (is_board)
        draw_board(view, &board, out);
    free(board.spots);
    free(board.squares);
    return is_board;
}
