#include "race/view/layout.h"

#include "base/utf8.h"
#include "text/escape.h"

#include <inttypes.h>
#include <math.h>

uint32_t layout_usual_columns(const Board *board) {
    uint32_t last = board_last_square(board), side = (uint32_t)lround(sqrt(last));
    if (board->width)
        return board->width;
    if (side >= 5 && side <= 20 && side * side == last)
        return side;
    return last < 36 ? 9 : last < 110 ? 10 : last < 200 ? 12 : 16;
}

Layout layout_in_rows(uint32_t cells, uint32_t columns) {
    return (Layout){cells, columns, (cells + columns - 1) / columns, cells % columns == 1, false};
}

Layout layout_in_ring(uint32_t cells) {
    uint32_t half = (cells + 1) / 2, up = half / 2;
    return (Layout){cells, half - up + 1, up + 1, false, true};
}

/* Clockwise from the bottom right. */
static CellPlace place_in_ring(Layout layout, uint32_t cell) {
    uint32_t across = layout.columns - 1, up = layout.rows - 1;
    bool is_second_half = cell >= across + up;
    uint32_t step = is_second_half ? cell - across - up : cell;
    CellPlace place = step < across ? (CellPlace){across - step, 0} : (CellPlace){0, step - across};
    return is_second_half ? (CellPlace){across - place.column, up - place.row} : place;
}

CellPlace layout_place(Layout layout, uint32_t cell) {
    if (layout.is_ring)
        return place_in_ring(layout, cell);
    if (cell == 0)
        return (CellPlace){0, 0};
    uint32_t row = (cell - layout.start_is_apart) / layout.columns;
    uint32_t step = (cell - layout.start_is_apart) % layout.columns;
    return (CellPlace){row % 2 ? layout.columns - 1 - step : step, row + layout.start_is_apart};
}

static void describe_marks(const Board *board, uint64_t marks, const char *after, Buffer *text) {
    for (uint32_t mark = 0; mark < board->mark_names.count; mark++)
        if (marks >> mark & 1) {
            escape_terminal(text, names_get(&board->mark_names, mark));
            buffer_add_string(text, after);
        }
}

static void describe_need(const Board *board, const RollSet *need, Buffer *text) {
    buffer_add_string(text, "need ");
    for (uint32_t total = 0; total <= DICE_LARGEST_THROW; total++)
        if (roll_set_has_total(need, total))
            buffer_format(text, "%" PRIu32 " ", total);
    buffer_add_string(text, need->doubles ? "doubles " : "");
    describe_marks(board, need->marks, " ", text);
    buffer_end_line(text);
}

void layout_describe_square(const Board *board, const Square *square, Buffer *text) {
    describe_marks(board, square->marks, "\n", text);
    buffer_format(text, "%s%s%s%s", square->again ? "again\n" : "", square->skip ? "skip\n" : "",
                  square->hold ? "hold\n" : "", square->safe ? "safe\n" : "");
    if (square->on) {
        const Action *action = &board->actions[square->on - 1];
        escape_terminal(text, span_of(action->line + action->effects_from));
        buffer_add_byte(text, '\n');
    }
    if (square->need)
        describe_need(board, &board->needs[square->need - 1], text);
}

Span layout_take_line(Span *text, size_t width) {
    Span rest = *text, line, fitting = {text->text, 0};
    size_t last_blank = 0;
    span_cut(&rest, '\n', &line);
    for (Span unread = line; unread.length;) {
        last_blank = unread.text[0] == ' ' ? fitting.length : last_blank;
        utf8_take(&unread);
        Span longer = {line.text, line.length - unread.length};
        if (fitting.length && utf8_width(longer) > width) {
            fitting.length = last_blank ? last_blank : fitting.length;
            *text = span_after(*text, fitting.length + (last_blank > 0));
            return fitting;
        }
        fitting = longer;
    }
    *text = rest;
    return line;
}
