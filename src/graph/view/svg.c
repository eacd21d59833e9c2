/* Draws a graph as SVG, in the position after its moves. */
#include "base/memory.h"
#include "base/utf8.h"
#include "graph/formats/format.h"
#include "graph/view/palette.h"
#include "graph/view/placement.h"

#include <math.h>

enum { MOST_VERTICES = 1000, MOST_EDGES = 10000 };
enum { MARGIN = 40, LETTER = 7, HALF_HEIGHT = 11, LEGEND_WIDTH = 470, LONGEST_LABEL = 24 };

static const char *const strokes[] = {
    "fill='none' stroke='" PALETTE_OPEN "' stroke-width='1.5'",
    "fill='none' stroke='" PALETTE_REINFORCED "' stroke-width='5'",
    "fill='none' stroke='" PALETTE_DESTROYED "' stroke-width='1.5' stroke-dasharray='3 5'"};

static const char plain_style[] = "rx='11' fill='#fff' stroke='#333'";
static const char hole_style[] = "rx='11' fill='" PALETTE_HOLE "' stroke='#333' stroke-width='2'";
static const char garden_style[] =
    "rx='3' fill='" PALETTE_GARDEN "' stroke='#333' stroke-width='2'";

static bool join_one_pair(Edge first, Edge second) {
    first = edge_ascending(first);
    second = edge_ascending(second);
    return first.from == second.from && first.to == second.to;
}

static bool make_move(const Graph *graph, const Move *move, uint8_t *states) {
    Edge taken = {graph_find_vertex(graph, graph_move_end(graph, move, 0)),
                  graph_find_vertex(graph, graph_move_end(graph, move, 1))};
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        if (states[edge] == TUNNEL_OPEN && join_one_pair(graph->edges[edge], taken)) {
            states[edge] = move->side == SIDE_GARDENER ? TUNNEL_DESTROYED : TUNNEL_REINFORCED;
            return true;
        }
    return false;
}

/* Finds each edge's state after the moves. False if a move names no open tunnel. */
static bool find_states(const Graph *graph, uint8_t states[MOST_EDGES]) {
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        states[edge] = (uint8_t)graph_state(graph, edge);
    for (size_t at = 0; at < graph->move_count; at++)
        if (!make_move(graph, &graph->moves[at], states))
            return false;
    return true;
}

static const char *svg_view_check(const Graph *graph) {
    uint8_t states[MOST_EDGES];
    if (graph->vertex_count > MOST_VERTICES || graph->edge_count > MOST_EDGES)
        return "the graph is over the limit of 1000 vertices or 10000 edges for svg; write "
               "dot, and draw that with Graphviz's sfdp";
    return find_states(graph, states)
               ? NULL
               : "one of the moves names no open tunnel; run shannon-judge to see which";
}

static Span label_of(const Graph *graph, uint32_t vertex, NameRoom *room) {
    Span name = graph_vertex_name(graph, vertex, room), rest = name;
    for (int count = 0; count < LONGEST_LABEL && rest.length; count++)
        utf8_take(&rest);
    return (Span){name.text, name.length - rest.length};
}

static double width_of(Span label) {
    return fmax(2 * HALF_HEIGHT, (double)utf8_width(label) * LETTER + 12);
}

/* Pixels per unit of length: enough that no label covers another, up to a limit. */
static double find_scale(const Graph *graph, const Point *points) {
    double widths[MOST_VERTICES], scale = 70, widest = 0;
    for (uint32_t one = 0; one < graph->vertex_count; one++) {
        NameRoom room;
        widths[one] = width_of(label_of(graph, one, &room));
        widest = fmax(widest, widths[one]);
        for (uint32_t other = 0; other < one; other++) {
            double across = (widths[one] + widths[other]) / 2 + 24, down = 2 * HALF_HEIGHT + 16;
            scale = fmax(scale, fmin(across / (fabs(points[one].x - points[other].x) + 1e-9),
                                     down / (fabs(points[one].y - points[other].y) + 1e-9)));
        }
    }
    return fmin(scale, 150 + 2 * widest);
}

/* Converts the points to pixels, and returns the size of the image. */
static Point fit(const Graph *graph, Point *points) {
    double scale = find_scale(graph, points);
    Point least = {0}, most = {0};
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        NameRoom room;
        double half = width_of(label_of(graph, vertex, &room)) / 2;
        Point point = points[vertex] = (Point){points[vertex].x * scale, points[vertex].y * scale};
        least = (Point){fmin(least.x, point.x - half), fmin(least.y, point.y)};
        most = (Point){fmax(most.x, point.x + half), fmax(most.y, point.y)};
    }
    Point size = {fmax(LEGEND_WIDTH, most.x - least.x + MARGIN), most.y - least.y + 4 * MARGIN};
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        points[vertex].x += (size.x - least.x - most.x) / 2;
        points[vertex].y += 2 * MARGIN - least.y;
    }
    return size;
}

/* Parallel edges are curved apart, and the loops at a vertex get growing radii. */
static void draw_edge(const Graph *graph, const Point *points, uint32_t index, const char *style,
                      Buffer *out) {
    Edge edge = edge_ascending(graph->edges[index]);
    double before = 0, count = 0;
    for (uint32_t other = 0; other < graph->edge_count; other++)
        if (join_one_pair(graph->edges[other], edge)) {
            before += other < index;
            count++;
        }
    Point from = points[edge.from], to = points[edge.to];
    double radius = 12 + before * fmin(4, 12 / count);
    double bend = (before - (count - 1) / 2) * fmin(0.35, 1.2 / count);
    if (edge.from == edge.to)
        svg_circle(out, (Point){from.x, from.y - radius - 4}, radius, style);
    else if (count == 1)
        svg_line(out, from, to, style);
    else
        buffer_format(out, "<path d='M%.1f %.1fQ%.1f %.1f %.1f %.1f' %s/>\n", from.x, from.y,
                      (from.x + to.x) / 2 - bend * (to.y - from.y),
                      (from.y + to.y) / 2 + bend * (to.x - from.x), to.x, to.y, style);
}

static void draw_vertex(Point at, Span label, const char *style, Buffer *out) {
    double width = width_of(label);
    svg_box(out, (Box){at.x - width / 2, at.y - HALF_HEIGHT, width, 2 * HALF_HEIGHT}, style);
    svg_text(out, (Point){at.x, at.y + 4}, ANCHOR_MIDDLE, "", label);
}

static void draw_legend(Point size, Buffer *out) {
    static const double starts[] = {140, 225, 340};
    double left = (size.x - LEGEND_WIDTH) / 2 + 10, level = size.y - 24;
    draw_vertex((Point){left + 24, level}, span_of("hole"), hole_style, out);
    draw_vertex((Point){left + 84, level}, span_of("garden"), garden_style, out);
    for (size_t state = 0; state < COUNT_OF(starts); state++) {
        double start = left + starts[state];
        svg_line(out, (Point){start, level}, (Point){start + 27, level}, strokes[state]);
        svg_text(out, (Point){start + 33, level + 4}, ANCHOR_START, "",
                 span_of(tunnel_state_names[state]));
    }
}

static void svg_view_write(const Graph *graph, Sink sink) {
    uint8_t states[MOST_EDGES];
    bool guessed = false;
    uint32_t hole = graph_default_hole(graph, &guessed);
    uint32_t garden = graph_default_garden(graph, &guessed);
    Point *points = placement_find(graph, hole, garden), size = fit(graph, points);
    find_states(graph, states);
    svg_begin(sink.out, size.x, size.y,
              graph->name.length ? buffer_span(&graph->name) : span_of("tunnels"));
    svg_text(sink.out, (Point){size.x / 2, 26}, ANCHOR_MIDDLE, "font-size='16'",
             buffer_span(&graph->name));
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        draw_edge(graph, points, edge, strokes[states[edge]], sink.out);
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        NameRoom room;
        const char *style = vertex == hole     ? hole_style
                            : vertex == garden ? garden_style
                                               : plain_style;
        draw_vertex(points[vertex], label_of(graph, vertex, &room), style, sink.out);
    }
    draw_legend(size, sink.out);
    svg_end(sink.out);
    free(points);
}

const FormatSpec format_svg = {
    .choice = {"svg", NULL, "a drawing of the position after the moves"},
    .check = svg_view_check,
    .write = svg_view_write,
};
