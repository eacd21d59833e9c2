/* Draws grids and Bridg-It as boards. */
#include "draw/canvas.h"
#include "graph/generate/generate.h"
#include "graph/view/board_layout.h"
#include "shannon/view/view.h"

enum { PITCH = 5, MARGIN = 6 };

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
    const BoardCell *cell = board_layout_cell(board, point.column, point.row);
    const char *mark = cell->vertex == NO_VERTEX             ? ""
                       : cell->vertex == game->start->hole   ? "H"
                       : cell->vertex == game->start->garden ? "G"
                                                             : glyphs->vertex;
    Ink ink = shannon_view_vertex_ink(view, cell->vertex);
    canvas_text(canvas, at.column, at.row, ink, span_of(mark));
    if (board_layout_is_bank(board, cell->vertex) && point.row + 1 < board->height)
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
    BoardLayout board;
    bool is_board = board_layout_init(&board, view->game->graph);
    if (is_board)
        draw_board(view, &board, out);
    board_layout_destroy(&board);
    return is_board;
}
