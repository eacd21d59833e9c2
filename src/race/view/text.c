#include "race/view/text.h"

#include "base/utf8.h"
#include "race/view/layout.h"
#include "text/escape.h"

#include <inttypes.h>

enum { SCREEN_WIDTH = 80, USUAL_COLUMNS = 10, MOST_COLUMNS = 13, WIDEST_CELL = 10, ROW_WIDTH = 70 };

/* The classic board is drawn from the top, in rows of 10, 7 and 10 that are equally wide. */
enum { CLASSIC_END = 26, CLASSIC_MIDDLE_CELLS = 7 };

/* In a game on a longer board, only the rows with players are drawn. */
enum { LONGEST_DRAWN_WHOLE = 200 };

typedef struct {
    const Board *board;
    const RaceGame *game; /* NULL for the board alone */
    Layout layout;
    bool is_classic;
    Buffer *out;
} Drawing;

typedef struct {
    const Square *squares[MOST_COLUMNS]; /* from the left; NULL where there is none */
    size_t count, width;                 /* of cells; a width includes one wall */
    size_t exit;                         /* the column of text at which the track goes on */
    bool leftward, occupied;
} Row;

/* Rows are counted along the track. */
static Row take_row(const Drawing *drawing, uint32_t index) {
    Layout layout = drawing->layout;
    bool is_apart = layout.start_is_apart && index == 0;
    uint32_t first =
        layout.start_is_apart && index ? (index - 1) * layout.columns + 1 : index * layout.columns;
    Row row = {.count = is_apart ? 1 : layout.columns,
               .leftward = !is_apart && (index - layout.start_is_apart) % 2};
    row.width = (layout.columns > USUAL_COLUMNS ? SCREEN_WIDTH - 1 : ROW_WIDTH) / layout.columns;
    row.width = row.width < WIDEST_CELL ? row.width : WIDEST_CELL;
    if (drawing->is_classic && index == 1)
        row = (Row){.count = CLASSIC_MIDDLE_CELLS,
                    .width = ROW_WIDTH / CLASSIC_MIDDLE_CELLS,
                    .leftward = true};
    first -= drawing->is_classic && index == 2 ? USUAL_COLUMNS - CLASSIC_MIDDLE_CELLS : 0;
    row.exit = row.leftward || is_apart ? 3 : row.count * row.width - 4;
    for (uint32_t at = 0; at < row.count && first + at < layout.cells; at++) {
        const Square *square = board_square(drawing->board, first + at);
        row.squares[row.leftward ? row.count - 1 - at : at] = square;
        row.occupied |= square->players != 0;
    }
    return row;
}

typedef void CellFiller(const Drawing *drawing, const Square *square, Buffer *text);

/* The commonest effect is a letter too long for the usual cell. */
static void shorten_forward(Buffer *text, size_t from) {
    static const char whole[] = "forward ", shortened[] = "fwd ";
    enum { SAVED = sizeof whole - sizeof shortened };
    for (char *word; buffer_string(text) && (word = strstr(text->text + from, whole));
         text->length -= SAVED) {
        memmove(word, word + SAVED, strlen(word + SAVED));
        memcpy(word, shortened, sizeof shortened - 1);
    }
}

/* A line for the square's name, and one for each attribute. */
static void describe_square(const Drawing *drawing, const Square *square, Buffer *text) {
    if (square->previous && square->next)
        buffer_format(text, "%" PRIu32 "\n", square->number);
    else
        buffer_add_string(text, square->next ? "Start\n" : "End\n");
    escape_terminal(text, board_label(drawing->board, square));
    buffer_add_string(text, square->label ? "\n" : "");
    if (square->points)
        buffer_format(text, "+%" PRIu32 "\n", square->points);
    if (square->jump)
        buffer_format(text, "to %" PRIu32 "\n", square->jump->number);
    size_t from = text->length;
    layout_describe_square(drawing->board, square, text);
    shorten_forward(text, from);
}

/* A letter for each piece. */
static void list_players(const Drawing *drawing, const Square *square, Buffer *text) {
    unsigned pieces = drawing->board->rules.pieces;
    for (unsigned seat = 0; seat < BOARD_MOST_PLAYERS; seat++)
        for (unsigned piece = 0; square->players >> seat & 1 && piece < pieces; piece++)
            if (drawing->game->state.now.squares[seat * pieces + piece] == square->number)
                buffer_add_byte(text, board_seat_letter(seat));
}

static char wall_before(const Row *row, size_t cell, bool with_arrows) {
    bool left = cell > 0 && row->squares[cell - 1], right = cell < row->count && row->squares[cell];
    if (left && right && with_arrows)
        return row->leftward ? '<' : '>';
    return left || right ? '|' : ' ';
}

/* Returns whether any cell has more to say. */
static bool draw_line(const Row *row, Span *texts, bool with_arrows, Buffer *out) {
    size_t width = row->width - 1;
    bool more = false;
    for (size_t cell = 0; cell < row->count; cell++) {
        Span line = layout_take_line(&texts[cell], width);
        size_t margin = width - utf8_width(line);
        buffer_add_byte(out, wall_before(row, cell, with_arrows));
        buffer_add_repeated(out, ' ', margin / 2);
        buffer_add(out, line);
        buffer_add_repeated(out, ' ', margin - margin / 2);
        more |= texts[cell].length > 0;
    }
    buffer_add_byte(out, wall_before(row, row->count, false));
    buffer_end_line(out);
    return more;
}

static void draw_band(const Drawing *drawing, const Row *row, CellFiller *fill) {
    Buffer cells[MOST_COLUMNS] = {{0}};
    Span texts[MOST_COLUMNS];
    for (size_t cell = 0; cell < row->count; cell++) {
        if (row->squares[cell])
            fill(drawing, row->squares[cell], &cells[cell]);
        texts[cell] = buffer_span(&cells[cell]);
    }
    for (bool first = fill == describe_square; draw_line(row, texts, first, drawing->out);)
        first = false;
    for (size_t cell = 0; cell < row->count; cell++)
        buffer_destroy(&cells[cell]);
}

static void mark_edge(const Row *row, char *edge) {
    size_t width = row->width;
    for (size_t at = 0; at < row->count * width; at++)
        if (row->squares[at / width] && edge[at] != '+')
            edge[at] = '-';
    for (size_t cell = 0; cell < row->count; cell++)
        if (row->squares[cell])
            edge[cell * width] = edge[(cell + 1) * width] = '+';
}

/* Either row may be NULL. */
static void draw_edge(const Drawing *drawing, const Row *above, const Row *below) {
    char edge[SCREEN_WIDTH];
    memset(edge, ' ', sizeof edge);
    if (above)
        mark_edge(above, edge);
    if (below)
        mark_edge(below, edge);
    if (above && below)
        edge[(drawing->is_classic ? above : below)->exit] = drawing->is_classic ? 'v' : '^';
    buffer_add(drawing->out, (Span){edge, sizeof edge});
    buffer_end_line(drawing->out);
}

static void draw_rows(const Drawing *drawing) {
    uint32_t rows = drawing->layout.rows;
    bool whole = !drawing->game || drawing->board->end->number <= LONGEST_DRAWN_WHOLE,
         after_drawn = false;
    Row above = {0};
    for (uint32_t line = 0; line < rows; line++) {
        Row row = take_row(drawing, drawing->is_classic ? line : rows - 1 - line);
        bool drawn = whole || row.occupied;
        if (drawn || after_drawn)
            draw_edge(drawing, after_drawn ? &above : NULL, drawn ? &row : NULL);
        if (drawn)
            draw_band(drawing, &row, describe_square);
        else if (after_drawn || line == 0)
            buffer_add_string(drawing->out, "...\n");
        if (drawn && drawing->game)
            draw_band(drawing, &row, list_players);
        above = row;
        after_drawn = drawn;
    }
    if (after_drawn)
        draw_edge(drawing, &above, NULL);
}

static void draw_board(const Board *board, const RaceGame *game, Buffer *out) {
    uint32_t columns = layout_usual_columns(board), last = board_last_square(board);
    bool suits_text = columns <= MOST_COLUMNS && (board->width || columns * columns == last);
    Drawing drawing = {board, game, layout_in_rows(last + 1, suits_text ? columns : USUAL_COLUMNS),
                       last == CLASSIC_END && !board->width, out};
    draw_rows(&drawing);
}

void race_view_board(const Board *board, Buffer *out) {
    draw_board(board, NULL, out);
}

static void draw_totals(const RaceGame *game, Buffer *out) {
    size_t line_start = out->length;
    uint64_t any = 0;
    for (unsigned seat = 0; seat < game->compiled.players; seat++)
        any |= game->state.now.points[seat];
    if (!any && !game->board.rules.target)
        return;
    buffer_add_string(out, "Points:");
    for (unsigned seat = 0; seat < game->compiled.players; seat++) {
        if (out->length - line_start > SCREEN_WIDTH - sizeof "  A 1000000000000") {
            buffer_add_string(out, "\n       ");
            line_start = out->length - strlen("Points:");
        }
        buffer_format(out, "  %c %" PRIu64, board_seat_letter(seat), game->state.now.points[seat]);
    }
    buffer_add_byte(out, '\n');
}

void race_view_text(const RaceGame *game, Buffer *out) {
    draw_board(&game->board, game, out);
    draw_totals(game, out);
}

static bool is_tie(const RaceGame *game) {
    bool found = false;
    for (unsigned seat = 0; seat < game->compiled.players; seat++)
        found |= game->state.now.squares[seat * game->board.rules.pieces] == game->compiled.end;
    return found;
}

void race_view_ending(const RaceGame *game, Buffer *out) {
    char letter = board_seat_letter(game->state.mover);
    uint32_t moves = game->moves[game->state.mover];
    const char *plural = moves == 1 ? "" : "s";
    if (game->ending == ENDING_WON)
        buffer_format(out, "%c wins in %" PRIu32 " move%s", letter, moves, plural);
    else if (game->ending == ENDING_DRAW)
        buffer_format(out, "a draw, since %s",
                      is_tie(game) ? "several finish in one round" : "nobody can move");
    else if (game->ending == ENDING_UNFINISHED)
        buffer_format(out, "unfinished after %" PRIu32 " move%s", moves, plural);
    else
        buffer_format(out, "%c is to roll", letter);
}
