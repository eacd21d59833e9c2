/* Shapes for SVG pictures, in pixels from the top left. A `style` is further attributes, written
 * by the program, such as "fill='#fff'". Text is escaped here. */
#ifndef DRAW_SVG_H
#define DRAW_SVG_H

#include "base/buffer.h"

typedef struct {
    double x, y;
} Point;

typedef struct {
    double x, y, width, height;
} Box;

typedef enum { ANCHOR_START, ANCHOR_MIDDLE, ANCHOR_END } Anchor;

/* A white page, with 12-pixel text unless a style says otherwise. */
void svg_begin(Buffer *out, double width, double height, Span title);
void svg_end(Buffer *out);

void svg_box(Buffer *out, Box box, const char *style);
void svg_circle(Buffer *out, Point centre, double radius, const char *style);
void svg_line(Buffer *out, Point from, Point to, const char *style);
void svg_polyline(Buffer *out, const Point *points, size_t count, const char *style);
void svg_polygon(Buffer *out, const Point *points, size_t count, const char *style);

/* `at` is on the baseline. */
void svg_text(Buffer *out, Point at, Anchor anchor, const char *style, Span text);

/* Okabe and Ito's eight colours, which the colour-blind can tell apart; they repeat after that. */
const char *svg_colour(size_t index);

#endif
