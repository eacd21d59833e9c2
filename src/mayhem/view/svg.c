/* Draws a position in SVG. Each seat has its own colour, and also its own shape for readers who
 * cannot tell the colours apart. */
#include "mayhem/view/view.h"

#include "base/utf8.h"
#include "mayhem/format/notation.h"

#include <stdio.h>

enum { CELL = 32, LEFT = 38, TOP = 42, SIDE = CELL * GRID_SIDE, ROW = 24, STYLE_BYTES = 128 };
enum { TITLE_CHARACTERS = 52, NAME_CHARACTERS = 22, NOTE_CHARACTERS = 62 };

typedef struct {
    Buffer *out;
    Point grid; /* its top left corner */
    char style[STYLE_BYTES];
} SvgView;

static const char *seat_style(SvgView *view, const char *property, Seat seat, const char *more) {
    snprintf(view->style, STYLE_BYTES, "%s='%s' %s", property, svg_colour(seat), more);
    return view->style;
}

static Point offset(Point point, double x, double y) {
    return (Point){point.x + x, point.y + y};
}

static Point centre_of(const SvgView *view, GridSquare square) {
    return offset(view->grid, CELL * (square_file(square) + 0.5),
                  SIDE - CELL * (square_rank(square) + 0.5));
}

static void draw_grid(SvgView *view) {
    svg_box(view->out, (Box){view->grid.x, view->grid.y, SIDE, SIDE}, "fill='#f7f4ed'");
    for (int square = 0; square < GRID_SQUARES; square++) {
        Point corner = offset(centre_of(view, square), -CELL / 2.0, -CELL / 2.0);
        if ((square_file(square) + square_rank(square)) % 2 == 0)
            svg_box(view->out, (Box){corner.x, corner.y, CELL, CELL}, "fill='#e5dfd1'");
    }
    for (int index = 0; index < GRID_SIDE; index++) {
        const char file = (char)('a' + index), digit = (char)('1' + index);
        svg_text(view->out, offset(centre_of(view, edge_square(SOUTH, index)), 0, 35),
                 ANCHOR_MIDDLE, "fill='#666'", (Span){&file, 1});
        svg_text(view->out, offset(centre_of(view, edge_square(WEST, index)), -25, 4), ANCHOR_END,
                 "fill='#666'", index == 9 ? span_of("10") : (Span){&digit, 1});
    }
}

static void draw_edge(SvgView *view, Seat seat) {
    static const Box bars[SEATS] = {
        {0, SIDE, SIDE, 5}, {0, -5, SIDE, 5}, {-5, 0, 5, SIDE}, {SIDE, 0, 5, SIDE}};
    Box bar = bars[seat];
    svg_box(view->out, (Box){view->grid.x + bar.x, view->grid.y + bar.y, bar.width, bar.height},
            seat_style(view, "fill", seat, ""));
}

/* A disc, a square, a diamond or a shield. */
static void draw_token(SvgView *view, Seat seat, Point centre, double radius) {
    static const char *const outlines[SEATS] = {
        "M-1 0a1 1 0 0 0 2 0a1 1 0 0 0-2 0", "M-.9-.9h1.8v1.8h-1.8z", "M0-1.2 1.2 0 0 1.2-1.2 0z",
        "M-1-.9h2v1.2l-1 .85-1-.85z"};
    buffer_format(view->out,
                  "<path d='%s' transform='translate(%.1f %.1f) scale(%.1f)' fill='%s'/>\n",
                  outlines[seat], centre.x, centre.y, radius, svg_colour(seat));
}

static void draw_monsters(SvgView *view, const MayhemGame *game) {
    for (SquareSet rest = mayhem_occupied(game); squares_any(rest);) {
        GridSquare square = squares_take(&rest);
        const char letter = kind_letter(mayhem_kind(game, square));
        draw_token(view, mayhem_owner(game, square), centre_of(view, square), 12);
        svg_text(view->out, offset(centre_of(view, square), 0, 4.5), ANCHOR_MIDDLE,
                 "fill='#fff' font-weight='bold' font-size='13'", (Span){&letter, 1});
    }
}

/* Frames the square where the action ended. For a move, it also draws a line from where it
 * began. */
static void draw_action(SvgView *view, Seat seat, Action action) {
    if (action.type != ACTION_MOVE && action.type != ACTION_PLACE)
        return;
    Point to = centre_of(view, action.to);
    svg_box(view->out, (Box){to.x - 15, to.y - 15, 30, 30},
            seat_style(view, "stroke", seat, "fill='#fff' fill-opacity='.7' stroke-width='1.5'"));
    if (action.type == ACTION_PLACE)
        return;
    svg_line(view->out, centre_of(view, action.from), to,
             seat_style(view, "stroke", seat, "stroke-width='3' stroke-opacity='.5'"));
    svg_circle(view->out, centre_of(view, action.from), 4, seat_style(view, "fill", seat, ""));
}

/* Draws the action that broke a rule, in red dashes. */
static void draw_offence(SvgView *view, Action action) {
    static const char style[] =
        "stroke='#c00' stroke-width='2.5' stroke-dasharray='5 3' fill='none'";
    if (action.type != ACTION_MOVE && action.type != ACTION_PLACE)
        return;
    Point to = centre_of(view, action.to);
    svg_box(view->out, (Box){to.x - 15, to.y - 15, 30, 30}, style);
    if (action.type == ACTION_MOVE)
        svg_line(view->out, centre_of(view, action.from), to, style);
}

/* Cuts the text to a width in columns, and adds an ellipsis if anything was cut. */
static void shorten(Buffer *text, size_t columns) {
    Span rest = buffer_span(text);
    while (rest.length && utf8_width((Span){text->text, text->length - rest.length}) < columns)
        utf8_take(&rest);
    text->length -= rest.length;
    buffer_add_string(text, rest.length ? "\xE2\x80\xA6" : "");
}

static void draw_player(SvgView *view, const LogReader *log, Seat seat, Buffer *text) {
    Point at = offset(view->grid, 0, SIDE + 46 + ROW * seat);
    draw_token(view, seat, offset(at, 8, -4), 7);
    text->length = 0;
    buffer_format(text, "%s%s", mayhem_seat_names[seat], log->names[seat].length ? ": " : "");
    buffer_add(text, buffer_span(&log->names[seat]));
    shorten(text, NAME_CHARACTERS);
    svg_text(view->out, offset(at, 22, 0), ANCHOR_START, "", buffer_span(text));
    text->length = 0;
    buffer_format(text, "%d lost", log->game.lost[seat]);
    svg_text(view->out, offset(at, 228, 0), ANCHOR_END, "", buffer_span(text));
    Forfeit forfeit = log_reader_forfeit(log, seat);
    svg_text(view->out, offset(at, SIDE, 0), ANCHOR_END,
             forfeit ? "fill='#c00'" : "font-weight='bold'",
             span_of(forfeit ? forfeit_name(forfeit) : mayhem_view_status(&log->game, seat)));
}

/* There is room for one note, so it is that of the last line. */
static void draw_note(SvgView *view, const LogReader *log, Buffer *text) {
    text->length = 0;
    if (!mayhem_view_note(text, log, log->last_seat))
        return;
    shorten(text, NOTE_CHARACTERS);
    svg_text(view->out, offset(view->grid, -20, SIDE + 38 + ROW * log->game.rules.players),
             ANCHOR_START, "fill='#c00' font-size='11'", buffer_span(text));
}

void mayhem_view_svg(Buffer *out, const LogReader *log, Point corner) {
    SvgView view = {.out = out, .grid = offset(corner, LEFT, TOP)};
    Buffer text = {0};
    mayhem_view_title(&text, log);
    shorten(&text, TITLE_CHARACTERS);
    svg_text(out, offset(corner, LEFT - 20, 24), ANCHOR_START, "", buffer_span(&text));
    draw_grid(&view);
    for (size_t at = 0; at < log->last_line.count; at++)
        draw_action(&view, log->last_seat, log->last_line.actions[at]);
    if (log->has_offence)
        draw_offence(&view, log->offence);
    draw_monsters(&view, &log->game);
    draw_note(&view, log, &text);
    for (Seat seat = 0; seat < log->game.rules.players; seat++) {
        draw_edge(&view, seat);
        draw_player(&view, log, seat, &text);
    }
    buffer_destroy(&text);
}
