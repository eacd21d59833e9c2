#include "draw/svg.h"

#include "text/escape.h"

void svg_begin(Buffer *out, double width, double height, Span title) {
    buffer_format(out,
                  "<svg xmlns='http://www.w3.org/2000/svg' width='%.0f' height='%.0f' "
                  "viewBox='0 0 %.0f %.0f' font-family='sans-serif' font-size='12'>\n<title>",
                  width, height, width, height);
    escape_xml(out, title);
    buffer_add_string(out, "</title>\n<rect width='100%' height='100%' fill='#fff'/>\n");
}

void svg_end(Buffer *out) {
    buffer_add_string(out, "</svg>\n");
}

void svg_box(Buffer *out, Box box, const char *style) {
    buffer_format(out, "<rect x='%.1f' y='%.1f' width='%.1f' height='%.1f' %s/>\n", box.x, box.y,
                  box.width, box.height, style);
}

void svg_circle(Buffer *out, Point centre, double radius, const char *style) {
    buffer_format(out, "<circle cx='%.1f' cy='%.1f' r='%.1f' %s/>\n", centre.x, centre.y, radius,
                  style);
}

void svg_line(Buffer *out, Point from, Point to, const char *style) {
    buffer_format(out, "<line x1='%.1f' y1='%.1f' x2='%.1f' y2='%.1f' %s/>\n", from.x, from.y, to.x,
                  to.y, style);
}

static void add_points(Buffer *out, const char *element, const Point *points, size_t count,
                       const char *style) {
    buffer_format(out, "<%s points='", element);
    for (size_t at = 0; at < count; at++)
        buffer_format(out, "%s%.1f,%.1f", at ? " " : "", points[at].x, points[at].y);
    buffer_format(out, "' %s/>\n", style);
}

void svg_polyline(Buffer *out, const Point *points, size_t count, const char *style) {
    add_points(out, "polyline fill='none'", points, count, style);
}

void svg_polygon(Buffer *out, const Point *points, size_t count, const char *style) {
    add_points(out, "polygon", points, count, style);
}

void svg_text(Buffer *out, Point at, Anchor anchor, const char *style, Span text) {
    static const char *const anchors[] = {"start", "middle", "end"};
    buffer_format(out, "<text x='%.1f' y='%.1f' text-anchor='%s'%s%s>", at.x, at.y, anchors[anchor],
                  *style ? " " : "", style);
    escape_xml(out, text);
    buffer_add_string(out, "</text>\n");
}

const char *svg_colour(size_t index) {
    static const char *const colours[] = {"#0072b2", "#d55e00", "#009e73", "#cc79a7",
                                          "#e69f00", "#56b4e9", "#000000", "#f0e442"};
    return colours[index % COUNT_OF(colours)];
}
