/* Draws a swamp as text. A square shows its glyphs side by side, or a count if they do not fit. */
#include "base/utf8.h"
#include "draw/ink.h"
#include "swamp/view/view.h"

#include <inttypes.h>

/* It stands in the margin, so that no creature can hide it. */
#define HOLE_MARK ">"

enum { CELL_WIDTH = 4, MOST_COUNTED = 99 };

typedef struct {
    const Swamp *swamp;
    SwampView view;
    bool colour;
    int margin; /* the width of a row's number */
    Buffer *out;
} SwampTextView;

static Span glyph_of(const SwampTextView *text, uint32_t kind) {
    return span_of(text->swamp->rules.bestiary->kinds[kind].glyph);
}

static void draw_glyph(const SwampTextView *text, uint32_t kind) {
    static const Ink inks[] = {INK_YELLOW, INK_MAGENTA, INK_CYAN, INK_BLUE, INK_RED};
    ink_paint(text->out, text->colour, inks[kind % COUNT_OF(inks)], glyph_of(text, kind));
}

/* Returns the width that it drew, in terminal columns. */
static size_t draw_count(const SwampTextView *text, uint32_t count) {
    size_t start = text->out->length;
    buffer_add_count(text->out, count > MOST_COUNTED ? MOST_COUNTED : count);
    buffer_add_string(text->out, count > MOST_COUNTED ? "+" : "");
    return text->out->length - start;
}

/* Returns the width that it drew, which is at most `room`. */
static size_t draw_enemies(const SwampTextView *text, const ViewCell *cell, size_t room) {
    size_t width = 0;
    for (uint32_t at = 0; at < cell->enemy_count && at < VIEW_MOST_LISTED; at++)
        width += utf8_width(glyph_of(text, cell->kinds[at]));
    if (width > room || cell->enemy_count > VIEW_MOST_LISTED)
        return draw_count(text, cell->enemy_count);
    for (uint32_t at = 0; at < cell->enemy_count; at++)
        draw_glyph(text, cell->kinds[at]);
    return width;
}

static void draw_cell(const SwampTextView *text, const ViewCell *cell) {
    size_t width = cell->has_hek || cell->enemy_count == 0;
    if (cell->has_hek)
        ink_paint(text->out, text->colour, text->swamp->dead ? INK_RED : INK_GREEN,
                  span_of(HEK_GLYPH));
    else if (cell->enemy_count == 0)
        ink_paint(text->out, text->colour, INK_FAINT, span_of(EMPTY_GLYPH));
    width += draw_enemies(text, cell, CELL_WIDTH - width);
    buffer_add_repeated(text->out, ' ', CELL_WIDTH + 1 - width);
}

static void draw_grid(const SwampTextView *text) {
    const SwampView *view = &text->view;
    buffer_add_repeated(text->out, ' ', text->margin + 2);
    for (uint32_t column = 1; column <= view->side; column++)
        buffer_format(text->out, "%-*" PRIu32, CELL_WIDTH + 1, view->corner.column + column);
    buffer_end_line(text->out);
    for (uint32_t row = 0; row < view->side; row++) {
        buffer_format(text->out, "%*" PRIu32 "%s ", text->margin, view->corner.row + row + 1,
                      row == 0 && view->shows_hole ? HOLE_MARK : " ");
        for (uint32_t column = 0; column < view->side; column++)
            draw_cell(text, &view->cells[row][column]);
        buffer_end_line(text->out);
    }
}

static void draw_legend(const SwampTextView *text) {
    const Bestiary *bestiary = text->swamp->rules.bestiary;
    for (uint32_t kind = 0; kind < bestiary->count; kind++) {
        if (text->view.kind_counts[kind] == 0)
            continue;
        draw_glyph(text, kind);
        buffer_add_byte(text->out, ' ');
        swamp_view_add_legend(&text->view, bestiary, kind, text->out);
        buffer_add_string(text->out, "   ");
    }
    if (text->swamp->enemy_count)
        buffer_end_line(text->out);
    if (text->view.shows_hole)
        buffer_add_string(text->out, HOLE_MARK " " VIEW_HOLE_LEGEND "\n");
}

void swamp_view_text(const Swamp *swamp, bool colour, Buffer *out) {
    SwampTextView text = {.swamp = swamp, .colour = colour, .margin = 1, .out = out};
    swamp_view_init(&text.view, swamp);
    for (uint32_t last = text.view.corner.row + text.view.side; last >= 10; last /= 10)
        text.margin++;
    ink_paint(out, colour, INK_BOLD, buffer_span(&text.view.title));
    buffer_add_byte(out, '\n');
    draw_grid(&text);
    draw_legend(&text);
    buffer_add(out, buffer_span(&text.view.notes));
    swamp_view_destroy(&text.view);
}
