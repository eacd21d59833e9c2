#include "draw/canvas.h"

#include "base/memory.h"
#include "base/utf8.h"

enum { BRAILLE_BLANK = 0x2800 };

void canvas_init(Canvas *canvas, int width, int height) {
    *canvas = (Canvas){width, height, memory_allocate(width * height, sizeof(CanvasCell))};
    for (int at = 0; at < width * height; at++)
        canvas->cells[at].text[0] = ' ';
}

static void write_row(const CanvasCell *cells, int width, bool colour, Buffer *out) {
    Buffer run = {0};
    while (width > 0 && strcmp(cells[width - 1].text, " ") == 0)
        width--;
    for (int x = 0; x < width; x++) {
        buffer_add_string(&run, cells[x].text);
        if (x + 1 == width || cells[x + 1].ink != cells[x].ink) {
            ink_paint(out, colour, cells[x].ink, buffer_span(&run));
            run.length = 0;
        }
    }
    buffer_add_byte(out, '\n');
    buffer_destroy(&run);
}

void canvas_finish(Canvas *canvas, bool colour, Buffer *out) {
    for (int y = 0; y < canvas->height; y++)
        write_row(&canvas->cells[y * canvas->width], canvas->width, colour, out);
    free(canvas->cells);
}

static CanvasCell *cell_at(Canvas *canvas, int x, int y) {
    bool inside = x >= 0 && x < canvas->width && y >= 0 && y < canvas->height;
    return inside ? &canvas->cells[y * canvas->width + x] : NULL;
}

void canvas_text(Canvas *canvas, int x, int y, Ink ink, Span text) {
    for (CanvasCell *last = NULL, *cell = NULL; text.length;) {
        Span character = text;
        utf8_take(&text);
        character.length -= text.length;
        size_t width = utf8_width(character);
        for (size_t half = 0; half < width; half++) {
            if ((cell = cell_at(canvas, x++, y)))
                *cell = (CanvasCell){.ink = ink};
            last = half == 0 ? cell : last;
        }
        if (last && strlen(last->text) + character.length < sizeof last->text)
            memcpy(last->text + strlen(last->text), character.text, character.length);
    }
}

void canvas_dot(Canvas *canvas, int x, int y, Ink ink) {
    static const uint8_t bits[DOTS_DOWN][DOTS_ACROSS] = {{1, 8}, {2, 16}, {4, 32}, {64, 128}};
    CanvasCell *cell = x < 0 || y < 0 ? NULL : cell_at(canvas, x / DOTS_ACROSS, y / DOTS_DOWN);
    if (!cell)
        return;
    cell->dots |= bits[y % DOTS_DOWN][x % DOTS_ACROSS];
    cell->ink = ink == INK_PLAIN ? cell->ink : ink;
    cell->text[utf8_encode(BRAILLE_BLANK + cell->dots, cell->text)] = '\0';
}
