#include "race/view/text.h"

#include <inttypes.h>

/* Rows of ten squares run to the right, and rows of seven wider ones back to the left. */
enum { ROW_WIDTH = 70, RIGHTWARD_CELLS = 10, LEFTWARD_CELLS = 7, SCREEN_WIDTH = 80 };

/* On a longer board only the rows with players are drawn. */
enum { LONGEST_DRAWN_WHOLE = 200 };

typedef struct {
    const Square *squares[RIGHTWARD_CELLS]; /* from the left; NULL beyond End */
    const Square *after;
    size_t count, width; /* of cells; a width includes one wall */
    bool leftward, occupied;
} Row;

static Row take_row(const Square *square, bool leftward) {
    Row row = {.count = leftward ? LEFTWARD_CELLS : RIGHTWARD_CELLS, .leftward = leftward};
    row.width = ROW_WIDTH / row.count;
    for (size_t at = 0; at < row.count && square; at++, square = square->next) {
        row.squares[leftward ? row.count - 1 - at : at] = square;
        row.occupied |= square->players != 0;
    }
    row.after = square;
    return row;
}

/* A line for the square's name, and one for each attribute. */
static void describe_square(const Square *square, Buffer *text) {
    if (square->previous && square->next)
        buffer_format(text, "%" PRIu32 "\n", square->number);
    else
        buffer_add_string(text, square->next ? "Start\n" : "End\n");
    if (square->points)
        buffer_format(text, "+%" PRIu32 "\n", square->points);
    if (square->jump)
        buffer_format(text, "to %" PRIu32 "\n", square->jump->number);
    buffer_format(text, "%s%s%s", square->again ? "again\n" : "", square->skip ? "skip\n" : "",
                  square->hold ? "hold\n" : "");
}

static void list_players(const Square *square, Buffer *text) {
    for (unsigned seat = 0; seat < BOARD_MOST_PLAYERS; seat++)
        if (square->players >> seat & 1)
            buffer_add_byte(text, board_seat_letter(seat));
}

/* Takes a line off the text, or as much of one as fits. */
static Span take_line(Span *text, size_t width) {
    Span rest = *text, line;
    span_cut(&rest, '\n', &line);
    const char *blank = memchr(line.text, ' ', line.length);
    if (line.length > width) {
        line.length = blank ? (size_t)(blank - line.text) : width;
        rest = span_after(*text, line.length + (blank != NULL));
    }
    *text = rest;
    return line;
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
        Span line = take_line(&texts[cell], width);
        size_t margin = width - line.length;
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

static void draw_band(const Row *row, void (*fill)(const Square *, Buffer *), Buffer *out) {
    Buffer cells[RIGHTWARD_CELLS] = {{0}};
    Span texts[RIGHTWARD_CELLS];
    for (size_t cell = 0; cell < row->count; cell++) {
        if (row->squares[cell])
            fill(row->squares[cell], &cells[cell]);
        texts[cell] = buffer_span(&cells[cell]);
    }
    for (bool first = fill == describe_square; draw_line(row, texts, first, out);)
        first = false;
    for (size_t cell = 0; cell < row->count; cell++)
        buffer_destroy(&cells[cell]);
}

static void mark_edge(const Row *row, char *edge) {
    size_t width = row->width;
    for (size_t at = 0; at < ROW_WIDTH; at++)
        if (row->squares[at / width] && edge[at] != '+')
            edge[at] = '-';
    for (size_t cell = 0; cell < row->count; cell++)
        if (row->squares[cell])
            edge[cell * width] = edge[(cell + 1) * width] = '+';
}

/* Either row may be NULL. */
static void draw_edge(const Row *above, const Row *below, Buffer *out) {
    char edge[ROW_WIDTH + 1];
    memset(edge, ' ', sizeof edge);
    if (above)
        mark_edge(above, edge);
    if (below)
        mark_edge(below, edge);
    if (above && above->after)
        edge[above->leftward ? 3 : ROW_WIDTH - 4] = 'v';
    buffer_add(out, (Span){edge, sizeof edge});
    buffer_end_line(out);
}

static void draw_rows(const Board *board, Buffer *out) {
    bool whole = board->end->number <= LONGEST_DRAWN_WHOLE, after_drawn = false;
    for (Row above = {.after = board->start, .leftward = true}; above.after;) {
        Row row = take_row(above.after, !above.leftward);
        bool drawn = whole || row.occupied;
        if (drawn || after_drawn)
            draw_edge(after_drawn ? &above : NULL, drawn ? &row : NULL, out);
        if (drawn) {
            draw_band(&row, describe_square, out);
            draw_band(&row, list_players, out);
        } else if (after_drawn || above.after == board->start) {
            buffer_add_string(out, "...\n");
        }
        if (drawn && !row.after)
            draw_edge(&row, NULL, out);
        above = row;
        after_drawn = drawn;
    }
}

static void draw_totals(const RaceGame *game, Buffer *out) {
    size_t line_start = out->length;
    uint64_t any = 0;
    for (unsigned seat = 0; seat < game->players; seat++)
        any |= game->seats[seat].points;
    if (!any && !game->board.rules.target)
        return;
    buffer_add_string(out, "Points:");
    for (unsigned seat = 0; seat < game->players; seat++) {
        if (out->length - line_start > SCREEN_WIDTH - sizeof "  A 1000000000000") {
            buffer_add_string(out, "\n       ");
            line_start = out->length - strlen("Points:");
        }
        buffer_format(out, "  %c %" PRIu64, board_seat_letter(seat), game->seats[seat].points);
    }
    buffer_add_byte(out, '\n');
}

void race_view_text(const RaceGame *game, Buffer *out) {
    draw_rows(&game->board, out);
    draw_totals(game, out);
}

void race_view_ending(const RaceGame *game, Buffer *out) {
    char letter = board_seat_letter(game->mover);
    uint32_t moves = game->seats[game->mover].moves;
    const char *plural = moves == 1 ? "" : "s";
    if (game->ending == ENDING_WON)
        buffer_format(out, "%c wins in %" PRIu32 " move%s", letter, moves, plural);
    else if (game->ending == ENDING_DRAW)
        buffer_add_string(out, "a draw, since nobody can move");
    else if (game->ending == ENDING_UNFINISHED)
        buffer_format(out, "unfinished after %" PRIu32 " move%s", moves, plural);
    else
        buffer_format(out, "%c is to roll", letter);
}
