/* Draws a swamp in SVG, with a disc for each creature and the counts below. */
#include "draw/svg.h"
#include "swamp/view/view.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

enum { LEFT = 44, TOP = 62, EDGE = 16, LINE = 24, LEAST_WIDTH = 520, DISCS_IN_SQUARE = 4 };
enum { WIDEST_SQUARE = 84, WIDEST_GRID = 624 };

typedef struct {
    const Swamp *swamp;
    SwampView view;
    double square; /* its side, in pixels */
    Buffer *out;
} SwampSvgView;

typedef struct {
    const char *label, *fill, *outline, *label_colour;
} Disc;

static Disc disc_of_hek(const Swamp *swamp) {
    const char *colour = swamp->dead ? "#a11d1d" : "#2d5a16";
    return (Disc){HEK_GLYPH, colour, colour, "#fff"};
}

static Disc disc_of_kind(const Swamp *swamp, uint32_t kind) {
    return (Disc){swamp->rules.bestiary->kinds[kind].glyph, "#fff", svg_colour(kind), "#000"};
}

static void draw_disc(Buffer *out, Point centre, double radius, Disc disc) {
    char style[80];
    snprintf(style, sizeof style, "fill='%s' stroke='%s' stroke-width='%.1f'", disc.fill,
             disc.outline, radius / 5);
    svg_circle(out, centre, radius, style);
    snprintf(style, sizeof style, "fill='%s' font-size='%.1f' font-weight='bold'",
             disc.label_colour, radius);
    svg_text(out, (Point){centre.x, centre.y + radius * 0.33}, ANCHOR_MIDDLE, style,
             span_of(disc.label));
}

static void draw_creatures(const SwampSvgView *svg, const ViewCell *cell, Point centre) {
    static const Point offsets[DISCS_IN_SQUARE] = {{-1, -1}, {1, 1}, {1, -1}, {-1, 1}};
    Disc discs[DISCS_IN_SQUARE];
    char count_label[16];
    size_t count = 0;
    if (cell->has_hek)
        discs[count++] = disc_of_hek(svg->swamp);
    snprintf(count_label, sizeof count_label, "%" PRIu32, cell->enemy_count);
    if (count + cell->enemy_count > DISCS_IN_SQUARE)
        discs[count++] = (Disc){count_label, "#ddd", "#555", "#000"};
    else
        for (uint32_t at = 0; at < cell->enemy_count; at++)
            discs[count++] = disc_of_kind(svg->swamp, cell->kinds[at]);
    double spread = count > 1 ? svg->square * 0.235 : 0;
    for (size_t at = 0; at < count; at++)
        draw_disc(svg->out,
                  (Point){centre.x + offsets[at].x * spread, centre.y + offsets[at].y * spread},
                  svg->square * (count > 1 ? 0.2 : 0.32), discs[at]);
}

static void draw_square(const SwampSvgView *svg, uint32_t row, uint32_t column) {
    const SwampView *view = &svg->view;
    double side = svg->square;
    Box box = {LEFT + column * side, TOP + row * side, side, side};
    bool entrance = view->shows_hole && row == 0 && column == 0;
    svg_box(svg->out, box,
            entrance ? "fill='#e6d3ae' stroke='#fff' stroke-width='2'"
                     : "fill='#d5e3c3' stroke='#fff' stroke-width='2'");
    draw_creatures(svg, &view->cells[row][column], (Point){box.x + side / 2, box.y + side / 2});
}

static void draw_number(Buffer *out, Point at, Anchor anchor, uint32_t number) {
    char label[16];
    snprintf(label, sizeof label, "%" PRIu32, number);
    svg_text(out, at, anchor, "fill='#555'", span_of(label));
}

static void draw_grid(const SwampSvgView *svg) {
    const SwampView *view = &svg->view;
    for (uint32_t line = 0; line < view->side; line++) {
        double middle = (line + 0.5) * svg->square;
        draw_number(svg->out, (Point){LEFT + middle, TOP - 8}, ANCHOR_MIDDLE,
                    view->corner.column + line + 1);
        draw_number(svg->out, (Point){LEFT - 8, TOP + middle + 4}, ANCHOR_END,
                    view->corner.row + line + 1);
        for (uint32_t column = 0; column < view->side; column++)
            draw_square(svg, line, column);
    }
}

/* An arrow that points down and to the right, and ends at `tip`. */
static void draw_hole_arrow(Buffer *out, Point tip) {
    Point head[] = {tip, {tip.x - 11, tip.y - 2}, {tip.x - 2, tip.y - 11}};
    svg_line(out, (Point){tip.x - 16, tip.y - 16}, (Point){tip.x - 5, tip.y - 5},
             "stroke='#a11d1d' stroke-width='3'");
    svg_polygon(out, head, COUNT_OF(head), "fill='#a11d1d'");
}

/* Draws the sides of the fence that are in view, with a gap at the top left corner. */
static void draw_fence(const SwampSvgView *svg) {
    static const char style[] = "stroke='#6b4a23' stroke-width='4' stroke-linecap='square'";
    const SwampView *view = &svg->view;
    uint32_t last_corner = svg->swamp->rules.size - view->side;
    double right = LEFT + svg->square * view->side, bottom = TOP + svg->square * view->side;
    double gap = view->shows_hole ? svg->square * 0.4 : 0;
    if (view->corner.row == 0)
        svg_line(svg->out, (Point){LEFT + gap, TOP}, (Point){right, TOP}, style);
    if (view->corner.column == 0)
        svg_line(svg->out, (Point){LEFT, TOP + gap}, (Point){LEFT, bottom}, style);
    if (view->corner.row == last_corner)
        svg_line(svg->out, (Point){LEFT, bottom}, (Point){right, bottom}, style);
    if (view->corner.column == last_corner)
        svg_line(svg->out, (Point){right, TOP}, (Point){right, bottom}, style);
    if (view->shows_hole)
        draw_hole_arrow(svg->out, (Point){LEFT + 4, TOP + 4});
}

/* Draws the legend below `top`, and returns the y coordinate of its last line. */
static double draw_legend(const SwampSvgView *svg, double top) {
    const Bestiary *bestiary = svg->swamp->rules.bestiary;
    Buffer label = {0};
    for (uint32_t kind = 0; kind < bestiary->count; kind++) {
        if (svg->view.kind_counts[kind] == 0)
            continue;
        top += LINE;
        label.length = 0;
        swamp_view_add_legend(&svg->view, bestiary, kind, &label);
        draw_disc(svg->out, (Point){LEFT + 10, top - 4}, 9.5, disc_of_kind(svg->swamp, kind));
        svg_text(svg->out, (Point){LEFT + 28, top}, ANCHOR_START, "", buffer_span(&label));
    }
    buffer_destroy(&label);
    if (svg->view.shows_hole) {
        top += LINE;
        draw_hole_arrow(svg->out, (Point){LEFT + 18, top + 4});
        svg_text(svg->out, (Point){LEFT + 28, top}, ANCHOR_START, "", span_of(VIEW_HOLE_LEGEND));
    }
    return top;
}

/* Draws the notes below `top`, and returns the y coordinate of their last line. */
static double draw_notes(const SwampSvgView *svg, double top) {
    for (Span notes = buffer_span(&svg->view.notes), note; span_cut(&notes, '\n', &note);) {
        top += LINE;
        svg_text(svg->out, (Point){LEFT, top}, ANCHOR_START, "", note);
    }
    return top;
}

void swamp_view_svg(const Swamp *swamp, Buffer *out) {
    Buffer body = {0};
    SwampSvgView svg = {.swamp = swamp, .out = &body};
    swamp_view_init(&svg.view, swamp);
    Span title = buffer_span(&svg.view.title);
    svg.square = fmin(WIDEST_SQUARE, (double)WIDEST_GRID / svg.view.side);
    double grid = svg.square * svg.view.side;
    svg_text(&body, (Point){LEFT, 26}, ANCHOR_START, "font-size='14' font-weight='bold'", title);
    draw_grid(&svg);
    draw_fence(&svg);
    double bottom = draw_notes(&svg, draw_legend(&svg, TOP + grid));
    svg_begin(out, LEFT + fmax(grid, LEAST_WIDTH) + EDGE, bottom + EDGE, title);
    buffer_add(out, buffer_span(&body));
    svg_end(out);
    buffer_destroy(&body);
    swamp_view_destroy(&svg.view);
}
