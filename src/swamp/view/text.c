/* A swamp in characters. A square shows its glyphs side by side, or a count if they do not fit. */
#include "base/utf8.h"
#include "draw/ink.h"
#include "swamp/view/view.h"

#include <inttypes.h>

enum { CELL_WIDTH = 4, MOST_COUNTED = 99 };

typedef struct {
    const Swamp *swamp;
    SwampView view;
    bool colour;
    int margin; /* the width of a row's number */
    Buffer *out;
} Sketch;

static Span glyph_of(const Sketch *sketch, uint32_t kind) {
    return span_of(sketch->swamp->rules.bestiary->kinds[kind].glyph);
}

static void draw_glyph(const Sketch *sketch, uint32_t kind) {
    static const Ink inks[] = {INK_YELLOW, INK_MAGENTA, INK_CYAN, INK_BLUE, INK_RED};
    ink_paint(sketch->out, sketch->colour, inks[kind % COUNT_OF(inks)], glyph_of(sketch, kind));
}

/* This and the next return the width that they drew. */
static size_t draw_crowd(const Sketch *sketch, uint32_t count) {
    size_t start = sketch->out->length;
    buffer_add_count(sketch->out, count > MOST_COUNTED ? MOST_COUNTED : count);
    buffer_add_string(sketch->out, count > MOST_COUNTED ? "+" : "");
    return sketch->out->length - start;
}

static size_t draw_enemies(const Sketch *sketch, const ViewCell *cell, size_t room) {
    size_t width = 0;
    for (uint32_t at = 0; at < cell->enemy_count && at < VIEW_MOST_LISTED; at++)
        width += utf8_width(glyph_of(sketch, cell->kinds[at]));
    if (width > room || cell->enemy_count > VIEW_MOST_LISTED)
        return draw_crowd(sketch, cell->enemy_count);
    for (uint32_t at = 0; at < cell->enemy_count; at++)
        draw_glyph(sketch, cell->kinds[at]);
    return width;
}

static void draw_cell(const Sketch *sketch, const ViewCell *cell) {
    size_t width = cell->has_hek || cell->enemy_count == 0;
    if (cell->has_hek)
        ink_paint(sketch->out, sketch->colour, sketch->swamp->dead ? INK_RED : INK_GREEN,
                  span_of(HEK_GLYPH));
    else if (cell->enemy_count == 0)
        ink_paint(sketch->out, sketch->colour, INK_FAINT, span_of(EMPTY_GLYPH));
    width += draw_enemies(sketch, cell, CELL_WIDTH - width);
    buffer_add_repeated(sketch->out, ' ', CELL_WIDTH + 1 - width);
}

static void draw_grid(const Sketch *sketch) {
    const SwampView *view = &sketch->view;
    buffer_add_repeated(sketch->out, ' ', sketch->margin + 2);
    for (uint32_t column = 1; column <= view->side; column++)
        buffer_format(sketch->out, "%-*" PRIu32, CELL_WIDTH + 1, view->corner.column + column);
    buffer_end_line(sketch->out);
    for (uint32_t row = 0; row < view->side; row++) {
        buffer_format(sketch->out, "%*" PRIu32 "  ", sketch->margin, view->corner.row + row + 1);
        for (uint32_t column = 0; column < view->side; column++)
            draw_cell(sketch, &view->cells[row][column]);
        buffer_end_line(sketch->out);
    }
}

static void draw_legend(const Sketch *sketch) {
    const Bestiary *bestiary = sketch->swamp->rules.bestiary;
    for (uint32_t kind = 0; kind < bestiary->count; kind++) {
        if (sketch->view.kind_counts[kind] == 0)
            continue;
        draw_glyph(sketch, kind);
        buffer_format(sketch->out, " %s: %" PRIu32 "   ", bestiary->kinds[kind].name,
                      sketch->view.kind_counts[kind]);
    }
    if (sketch->swamp->enemy_count)
        buffer_end_line(sketch->out);
}

void swamp_draw_text(const Swamp *swamp, bool colour, Buffer *out) {
    Sketch sketch = {.swamp = swamp, .colour = colour, .margin = 1, .out = out};
    swamp_view_init(&sketch.view, swamp);
    for (uint32_t last = sketch.view.corner.row + sketch.view.side; last >= 10; last /= 10)
        sketch.margin++;
    ink_paint(out, colour, INK_BOLD, buffer_span(&sketch.view.title));
    buffer_add_byte(out, '\n');
    draw_grid(&sketch);
    draw_legend(&sketch);
    buffer_add(out, buffer_span(&sketch.view.notes));
    swamp_view_destroy(&sketch.view);
}
