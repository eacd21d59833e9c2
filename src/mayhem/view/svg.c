/* The picture in SVG. Each seat has a colour and, for those who cannot tell them apart, a shape. */
#include "mayhem/view/view.h"

#include "base/utf8.h"
#include "mayhem/format/notation.h"

#include <stdio.h>

enum { CELL = 32, LEFT = 38, TOP = 42, SIDE = CELL * GRID_SIDE, ROW = 24, STYLE_ROOM = 128 };
enum { TITLE_CHARACTERS = 52, NAME_CHARACTERS = 22 };

typedef struct {
    Buffer *out;
    Point grid; /* its top left corner */
    char style[STYLE_ROOM];
} Canvas;

static const char *paint(Canvas *canvas, const char *property, Seat seat, const char *more) {
    snprintf(canvas->style, STYLE_ROOM, "%s='%s' %s", property, svg_colour(seat), more);
    return canvas->style;
}

static Point offset(Point point, double x, double y) {
    return (Point){point.x + x, point.y + y};
}

static Point centre_of(const Canvas *canvas, Square square) {
    return offset(canvas->grid, CELL * (square_file(square) + 0.5),
                  SIDE - CELL * (square_rank(square) + 0.5));
}

static void draw_grid(Canvas *canvas) {
    svg_box(canvas->out, (Box){canvas->grid.x, canvas->grid.y, SIDE, SIDE}, "fill='#f7f4ed'");
    for (int square = 0; square < GRID_SQUARES; square++) {
        Point corner = offset(centre_of(canvas, square), -CELL / 2.0, -CELL / 2.0);
        if ((square_file(square) + square_rank(square)) % 2 == 0)
            svg_box(canvas->out, (Box){corner.x, corner.y, CELL, CELL}, "fill='#e5dfd1'");
    }
    for (int index = 0; index < GRID_SIDE; index++) {
        const char file = (char)('a' + index), digit = (char)('1' + index);
        svg_text(canvas->out, offset(centre_of(canvas, edge_square(SOUTH, index)), 0, 35),
                 ANCHOR_MIDDLE, "fill='#666'", (Span){&file, 1});
        svg_text(canvas->out, offset(centre_of(canvas, edge_square(WEST, index)), -25, 4),
                 ANCHOR_END, "fill='#666'", index == 9 ? span_of("10") : (Span){&digit, 1});
    }
}

static void draw_edge(Canvas *canvas, Seat seat) {
    static const Box bars[SEATS] = {
        {0, SIDE, SIDE, 5}, {0, -5, SIDE, 5}, {-5, 0, 5, SIDE}, {SIDE, 0, 5, SIDE}};
    Box bar = bars[seat];
    svg_box(canvas->out,
            (Box){canvas->grid.x + bar.x, canvas->grid.y + bar.y, bar.width, bar.height},
            paint(canvas, "fill", seat, ""));
}

/* A disc, a square, a diamond or a shield. */
static void draw_token(Canvas *canvas, Seat seat, Point centre, double radius) {
    static const char *const outlines[SEATS] = {
        "M-1 0a1 1 0 0 0 2 0a1 1 0 0 0-2 0", "M-.9-.9h1.8v1.8h-1.8z", "M0-1.2 1.2 0 0 1.2-1.2 0z",
        "M-1-.9h2v1.2l-1 .85-1-.85z"};
    buffer_format(canvas->out,
                  "<path d='%s' transform='translate(%.1f %.1f) scale(%.1f)' fill='%s'/>\n",
                  outlines[seat], centre.x, centre.y, radius, svg_colour(seat));
}

static void draw_monsters(Canvas *canvas, const Game *game) {
    for (SquareSet rest = mayhem_occupied(game); squares_any(rest);) {
        Square square = squares_take(&rest);
        const char letter = kind_letter(mayhem_kind(game, square));
        draw_token(canvas, mayhem_owner(game, square), centre_of(canvas, square), 12);
        svg_text(canvas->out, offset(centre_of(canvas, square), 0, 4.5), ANCHOR_MIDDLE,
                 "fill='#fff' font-weight='bold' font-size='13'", (Span){&letter, 1});
    }
}

/* A trail from where each move began, and a frame where each action ended. */
static void draw_action(Canvas *canvas, Seat seat, Action action) {
    if (action.type != ACTION_MOVE && action.type != ACTION_PLACE)
        return;
    Point to = centre_of(canvas, action.to);
    svg_box(canvas->out, (Box){to.x - 15, to.y - 15, 30, 30},
            paint(canvas, "stroke", seat, "fill='#fff' fill-opacity='.7' stroke-width='1.5'"));
    if (action.type == ACTION_PLACE)
        return;
    svg_line(canvas->out, centre_of(canvas, action.from), to,
             paint(canvas, "stroke", seat, "stroke-width='3' stroke-opacity='.5'"));
    svg_circle(canvas->out, centre_of(canvas, action.from), 4, paint(canvas, "fill", seat, ""));
}

/* Cuts the text at a number of columns, and marks the cut. */
static void shorten(Buffer *text, size_t columns) {
    Span rest = buffer_span(text);
    while (rest.length && utf8_width((Span){text->text, text->length - rest.length}) < columns)
        utf8_take(&rest);
    text->length -= rest.length;
    buffer_add_string(text, rest.length ? "\xE2\x80\xA6" : "");
}

static void draw_player(Canvas *canvas, const LogReader *log, Seat seat, Buffer *text) {
    Point at = offset(canvas->grid, 0, SIDE + 46 + ROW * seat);
    draw_token(canvas, seat, offset(at, 8, -4), 7);
    text->length = 0;
    buffer_format(text, "%s%s", seat_names[seat], log->names[seat].length ? ": " : "");
    buffer_add(text, buffer_span(&log->names[seat]));
    shorten(text, NAME_CHARACTERS);
    svg_text(canvas->out, offset(at, 22, 0), ANCHOR_START, "", buffer_span(text));
    text->length = 0;
    buffer_format(text, "%d lost", log->game.lost[seat]);
    svg_text(canvas->out, offset(at, 228, 0), ANCHOR_END, "", buffer_span(text));
    svg_text(canvas->out, offset(at, SIDE, 0), ANCHOR_END, "font-weight='bold'",
             span_of(picture_standing(&log->game, seat)));
}

void picture_draw_svg(Buffer *out, const LogReader *log, Point corner) {
    Canvas canvas = {.out = out, .grid = offset(corner, LEFT, TOP)};
    Buffer text = {0};
    picture_write_title(&text, log);
    shorten(&text, TITLE_CHARACTERS);
    svg_text(out, offset(corner, LEFT - 20, 24), ANCHOR_START, "", buffer_span(&text));
    draw_grid(&canvas);
    for (size_t at = 0; at < log->last_line.count; at++)
        draw_action(&canvas, log->last_seat, log->last_line.actions[at]);
    draw_monsters(&canvas, &log->game);
    for (Seat seat = 0; seat < log->game.rules.players; seat++) {
        draw_edge(&canvas, seat);
        draw_player(&canvas, log, seat, &text);
    }
    buffer_destroy(&text);
}
