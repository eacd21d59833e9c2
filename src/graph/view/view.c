#include "graph/view/view.h"

#include "base/memory.h"
#include "graph/view/palette.h"
#include "graph/view/route.h"

enum { MARGIN = 24, TITLE_HEIGHT = 24, LINE_HEIGHT = 28, SAMPLE_LENGTH = 27, NUMBER_HEIGHT = 16 };
enum { TERMINALS_WIDTH = 124 };

const EdgeStyle graph_view_state_styles[] = {{"open", PALETTE_OPEN, 1.5, NULL},
                                             {"reinforced", PALETTE_REINFORCED, 5, NULL},
                                             {"destroyed", PALETTE_DESTROYED, 1.5, "3 5"},
                                             {0}};

static const char plain_style[] = "rx='11' fill='#fff' stroke='#333'";
static const char hole_style[] = "rx='11' fill='" PALETTE_HOLE "' stroke='#333' stroke-width='2'";
static const char garden_style[] =
    "rx='3' fill='" PALETTE_GARDEN "' stroke='#333' stroke-width='2'";

typedef struct {
    const GraphView *view;
    const EdgeStyle *styles;
    Box *boxes;
    Route *routes;
    Buffer *out, attributes;
} Picture;

const char *graph_view_check(const Graph *graph) {
    if (graph->vertex_count <= GRAPH_VIEW_MOST_VERTICES &&
        graph->edge_count <= GRAPH_VIEW_MOST_EDGES)
        return NULL;
    return "the graph is over the limit of 1000 vertices or 10000 edges for svg; write "
           "dot, and draw that with Graphviz's sfdp";
}

static const EdgeStyle *style_of(const Picture *picture, uint32_t edge) {
    const uint8_t *given = picture->view->colouring.style_of;
    return &picture->styles[given ? given[edge] : graph_state(picture->view->graph, edge)];
}

/* The result is valid until `attributes` is next used. */
static const char *stroke_attributes(Picture *picture, const EdgeStyle *style) {
    picture->attributes.length = 0;
    buffer_format(&picture->attributes, "stroke='%s' stroke-width='%g'", style->colour,
                  style->width);
    if (style->dashes)
        buffer_format(&picture->attributes, " stroke-dasharray='%s'", style->dashes);
    return buffer_string(&picture->attributes);
}

static void draw_edge(Picture *picture, uint32_t edge) {
    const Route *route = &picture->routes[edge];
    const Point *at = route->points;
    const char *stroke = stroke_attributes(picture, style_of(picture, edge));
    if (route->shape == ROUTE_LOOP)
        svg_circle(picture->out, point_between(at[0], at[1], 0.5), (at[0].y - at[1].y) / 2, stroke);
    else if (route->shape == ROUTE_CURVE)
        buffer_format(picture->out, "<path d='M%.1f %.1fQ%.1f %.1f %.1f %.1f' %s/>\n", at[0].x,
                      at[0].y, at[1].x, at[1].y, at[2].x, at[2].y, stroke);
    else if (route->count == 2)
        svg_line(picture->out, at[0], at[1], stroke);
    else
        svg_polyline(picture->out, at, route->count, stroke);
}

static void draw_label(Box box, Span label, const char *box_style, const char *style, Buffer *out) {
    svg_box(out, box, box_style);
    svg_text(out, (Point){box_centre(box).x, box_centre(box).y + 4}, ANCHOR_MIDDLE, style, label);
}

static void draw_vertex(const Picture *picture, uint32_t vertex) {
    const GraphView *view = picture->view;
    NameRoom room;
    const char *style = view->graph->spanning    ? plain_style
                        : vertex == view->hole   ? hole_style
                        : vertex == view->garden ? garden_style
                                                 : plain_style;
    draw_label(picture->boxes[vertex], box_layout_label(view->graph, vertex, &room), style, "",
               picture->out);
}

static size_t count_overlaps(Box box, const Box *others, size_t count) {
    size_t overlaps = 0;
    for (size_t at = 0; at < count; at++)
        overlaps += boxes_overlap(box, others[at]);
    return overlaps;
}

/* A move's number goes on its edge, as near the middle as it can without covering a vertex or an
 * earlier number. */
static Box place_number(const Picture *picture, size_t move, double width, const Box *earlier) {
    static const double shares[] = {0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8};
    const Route *route = &picture->routes[picture->view->played[move]];
    Box best = {0};
    for (size_t at = 0, fewest = SIZE_MAX; at < COUNT_OF(shares) && fewest > 0; at++) {
        Box box = box_around(route_point(route, shares[at]), width, NUMBER_HEIGHT);
        size_t overlaps = count_overlaps(box, earlier, move) +
                          count_overlaps(box, picture->boxes, picture->view->graph->vertex_count);
        best = overlaps < fewest ? box : best;
        fewest = overlaps < fewest ? overlaps : fewest;
    }
    return best;
}

/* A number has no outline, so that it does not look like a vertex. */
static void draw_numbers(Picture *picture) {
    const GraphView *view = picture->view;
    Box *boxes = memory_allocate(view->played_count, sizeof *boxes);
    for (size_t move = 0; move < view->played_count; move++) {
        NameRoom room;
        Span number = graph_spell_number((uint32_t)move + 1, &room);
        boxes[move] = place_number(picture, move, 8 * (double)number.length + 4, boxes);
        picture->attributes.length = 0;
        buffer_format(&picture->attributes, "font-weight='bold' fill='%s'",
                      style_of(picture, view->played[move])->colour);
        draw_label(boxes[move], number, "class='move' rx='4' fill='#fff'",
                   buffer_string(&picture->attributes), picture->out);
    }
    free(boxes);
}

static double entry_width(const EdgeStyle *style) {
    return SAMPLE_LENGTH + 12 + box_layout_label_width(span_of(style->name));
}

static double legend_width(const Picture *picture) {
    double width = TERMINALS_WIDTH;
    for (const EdgeStyle *style = picture->styles; style->name; style++)
        width += entry_width(style);
    return width;
}

static void draw_legend(Picture *picture, Point centre) {
    double left = centre.x - legend_width(picture) / 2, top = centre.y - LAYOUT_LABEL_HEIGHT / 2.0;
    Buffer *out = picture->out;
    if (picture->view->graph->spanning) {
        svg_text(out, (Point){left, centre.y + 4}, ANCHOR_START, "", span_of("spanning game"));
    } else {
        draw_label((Box){left, top, 40, LAYOUT_LABEL_HEIGHT}, span_of("hole"), hole_style, "", out);
        draw_label((Box){left + 52, top, 54, LAYOUT_LABEL_HEIGHT}, span_of("garden"), garden_style,
                   "", out);
    }
    left += TERMINALS_WIDTH;
    for (const EdgeStyle *style = picture->styles; style->name; left += entry_width(style++)) {
        svg_line(out, (Point){left, centre.y}, (Point){left + SAMPLE_LENGTH, centre.y},
                 stroke_attributes(picture, style));
        svg_text(out, (Point){left + SAMPLE_LENGTH + 6, centre.y + 4}, ANCHOR_START, "",
                 span_of(style->name));
    }
}

/* The box that holds all the vertices and edges. */
static Box find_bounds(const Picture *picture) {
    const Graph *graph = picture->view->graph;
    Box bounds = graph->vertex_count ? picture->boxes[0] : (Box){0};
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++)
        bounds = box_union(bounds, picture->boxes[vertex]);
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        for (int tenths = 1; tenths < 10; tenths++)
            bounds = box_union(
                bounds, box_around(route_point(&picture->routes[edge], tenths / 10.0), 0, 0));
    return bounds;
}

/* Moves the graph to its place on the page, and returns the size of the page. */
static Point fit_page(Picture *picture) {
    const GraphView *view = picture->view;
    Box bounds = find_bounds(picture);
    double caption = view->caption ? box_layout_label_width(span_of(view->caption)) : 0;
    Point size = {fmax(bounds.width, fmax(legend_width(picture), caption)) + 2 * MARGIN,
                  TITLE_HEIGHT + bounds.height + 2 * MARGIN +
                      LINE_HEIGHT * (view->caption ? 2 : 1) + 8};
    Point step = {size.x / 2 - box_centre(bounds).x, TITLE_HEIGHT + MARGIN - bounds.y};
    for (uint32_t vertex = 0; vertex < view->graph->vertex_count; vertex++)
        picture->boxes[vertex] = box_moved(picture->boxes[vertex], step);
    for (Route *route = picture->routes; route < picture->routes + view->graph->edge_count; route++)
        for (size_t at = 0; at < route->count; at++)
            route->points[at] = point_along(route->points[at], step, 1);
    return size;
}

static void draw_page(Picture *picture, Point size) {
    const GraphView *view = picture->view;
    Span name = buffer_span(&view->graph->name);
    Buffer *out = picture->out;
    svg_begin(out, size.x, size.y, name.length ? name : span_of("tunnels"));
    svg_text(out, (Point){size.x / 2, 26}, ANCHOR_MIDDLE, "font-size='16'", name);
    buffer_add_string(out, "<g class='edges' fill='none' stroke-linejoin='round'>\n");
    for (uint32_t edge = 0; edge < view->graph->edge_count; edge++)
        draw_edge(picture, edge);
    buffer_add_string(out, "</g>\n<g class='vertices'>\n");
    for (uint32_t vertex = 0; vertex < view->graph->vertex_count; vertex++)
        draw_vertex(picture, vertex);
    buffer_add_string(out, "</g>\n");
    draw_numbers(picture);
    if (view->caption)
        svg_text(out, (Point){size.x / 2, size.y - MARGIN - LINE_HEIGHT + 4}, ANCHOR_MIDDLE, "",
                 span_of(view->caption));
    draw_legend(picture, (Point){size.x / 2, size.y - MARGIN});
    svg_end(out);
}

void graph_view_write(const GraphView *view, Buffer *out) {
    Picture picture = {.view = view,
                       .styles = view->colouring.styles ? view->colouring.styles
                                                        : graph_view_state_styles,
                       .boxes = view->graph->spanning
                                    ? box_layout_find(view->graph, 0, view->graph->vertex_count - 1)
                                    : box_layout_find(view->graph, view->hole, view->garden),
                       .out = out};
    picture.routes = routes_find(view->graph, picture.boxes);
    draw_page(&picture, fit_page(&picture));
    routes_destroy(picture.routes, view->graph->edge_count);
    free(picture.boxes);
    buffer_destroy(&picture.attributes);
}
