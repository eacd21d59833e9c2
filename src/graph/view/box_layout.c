/* A board's vertices go in its rows and columns. Any other graph takes the points of placement.c,
 * scaled to suit the labels. Vertices that are still too close are then moved apart and, in a small
 * graph, moved off the straight lines between the others. */
#include "graph/view/box_layout.h"

#include "base/memory.h"
#include "base/utf8.h"
#include "graph/view/board_layout.h"
#include "graph/view/placement.h"

enum { LETTER = 7, LONGEST_LABEL = 24, LEAST_SCALE = 70 };
enum { NUDGE = 8, MOST_NUDGES = 5, NUDGE_ROUNDS = 4, MOST_NUDGED_EDGES = 150 };

typedef struct {
    const Graph *graph;
    Box *boxes;
    bool *has_loop;
} BoxLayout;

Span box_layout_label(const Graph *graph, uint32_t vertex, NameRoom *room) {
    Span name = graph_vertex_name(graph, vertex, room), rest = name;
    for (int count = 0; count < LONGEST_LABEL && rest.length; count++)
        utf8_take(&rest);
    return (Span){name.text, name.length - rest.length};
}

double box_layout_label_width(Span label) {
    return fmax(LAYOUT_LABEL_HEIGHT, (double)utf8_width(label) * LETTER + 12);
}

static double widest_box(BoxLayout layout) {
    double widest = 0;
    for (uint32_t vertex = 0; vertex < layout.graph->vertex_count; vertex++)
        widest = fmax(widest, layout.boxes[vertex].width);
    return widest;
}

static void place_on_board(BoxLayout layout, const BoardLayout *board) {
    double pitch = fmax(LEAST_SCALE, widest_box(layout) + LAYOUT_GAP);
    for (uint32_t vertex = 0; vertex < layout.graph->vertex_count; vertex++) {
        GridPoint point = board->points[vertex];
        Box *box = &layout.boxes[vertex];
        *box = box_moved(*box, (Point){point.column * pitch, point.row * pitch});
        if (board_layout_is_bank(board, vertex))
            box->height += (board->height - 1) * pitch;
    }
}

/* Pixels per unit of length: enough that no label is too near another, up to a limit. */
static double find_scale(BoxLayout layout, const Point *points) {
    double scale = LEAST_SCALE;
    for (uint32_t one = 0; one < layout.graph->vertex_count; one++)
        for (uint32_t other = 0; other < one; other++) {
            double across = (layout.boxes[one].width + layout.boxes[other].width) / 2 + LAYOUT_GAP;
            double down = LAYOUT_LABEL_HEIGHT + LAYOUT_GAP;
            Point apart = point_difference(points[one], points[other]);
            scale = fmax(scale, fmin((across + 1) / (fabs(apart.x) + 1e-9),
                                     (down + 1) / (fabs(apart.y) + 1e-9)));
        }
    return fmin(scale, 150 + 2 * widest_box(layout) + layout.graph->vertex_count / 2.0);
}

/* The space that a vertex takes, with its loops. */
static inline Box extent(BoxLayout layout, uint32_t vertex) {
    Box box = layout.boxes[vertex];
    if (!layout.has_loop[vertex])
        return box;
    Point centre = {box_centre(box).x, box_centre(box).y - LAYOUT_LOOP_RADIUS};
    return box_union(box, box_around(centre, 2 * LAYOUT_LOOP_RADIUS, 2 * LAYOUT_LOOP_RADIUS));
}

/* Whether the vertex is too near any of the first `count` vertices. */
static bool is_crowded(BoxLayout layout, uint32_t vertex, uint32_t count) {
    Box room = box_grown(extent(layout, vertex), LAYOUT_GAP);
    for (uint32_t other = 0; other < count; other++)
        if (other != vertex && boxes_overlap(room, extent(layout, other)))
            return true;
    return false;
}

/* Moves each vertex away from the origin, which is near the middle, until it has room. */
static void separate(BoxLayout layout) {
    for (uint32_t vertex = 0; vertex < layout.graph->vertex_count; vertex++) {
        Point centre = box_centre(layout.boxes[vertex]);
        Point outwards = point_length(centre) < 1 ? (Point){0, 1} : centre;
        Point step = point_along((Point){0}, outwards, NUDGE / point_length(outwards));
        while (is_crowded(layout, vertex, vertex))
            layout.boxes[vertex] = box_moved(layout.boxes[vertex], step);
    }
}

static bool passes_near(BoxLayout layout, Edge edge, uint32_t vertex) {
    return vertex != edge.from && vertex != edge.to &&
           box_meets_segment(box_grown(layout.boxes[vertex], LAYOUT_CLEARANCE),
                             box_centre(layout.boxes[edge.from]),
                             box_centre(layout.boxes[edge.to]));
}

/* How often a straight edge would pass too near this vertex, or one of its edges near another. */
static uint32_t count_near_misses(BoxLayout layout, uint32_t vertex) {
    uint32_t count = 0;
    for (uint32_t at = 0; at < layout.graph->edge_count; at++) {
        Edge edge = layout.graph->edges[at];
        count += passes_near(layout, edge, vertex);
        if (edge.from == vertex || edge.to == vertex)
            for (uint32_t other = 0; other < layout.graph->vertex_count; other++)
                count += passes_near(layout, edge, other);
    }
    return count;
}

/* Moves the vertex to the nearest of a few spots that has the fewest near misses. */
static void nudge(BoxLayout layout, uint32_t vertex) {
    static const Point ways[] = {{0, -1},    {0, 1},      {-1, 0},     {1, 0},
                                 {0.7, 0.7}, {0.7, -0.7}, {-0.7, 0.7}, {-0.7, -0.7}};
    Box start = layout.boxes[vertex], best = start;
    uint32_t fewest = count_near_misses(layout, vertex);
    for (int steps = 1; steps <= MOST_NUDGES; steps++)
        for (size_t way = 0; way < COUNT_OF(ways) && fewest > 0; way++) {
            layout.boxes[vertex] =
                box_moved(start, point_along((Point){0}, ways[way], steps * NUDGE));
            if (is_crowded(layout, vertex, layout.graph->vertex_count))
                continue;
            uint32_t count = count_near_misses(layout, vertex);
            best = count < fewest ? layout.boxes[vertex] : best;
            fewest = count < fewest ? count : fewest;
        }
    layout.boxes[vertex] = best;
}

static void place_freely(BoxLayout layout, uint32_t left, uint32_t right) {
    const Graph *graph = layout.graph;
    Point *points = placement_find(graph, left, right);
    double scale = find_scale(layout, points);
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++)
        layout.boxes[vertex] =
            box_moved(layout.boxes[vertex], point_along((Point){0}, points[vertex], scale));
    free(points);
    for (uint32_t at = 0; at < graph->edge_count; at++)
        layout.has_loop[graph->edges[at].from] |= graph->edges[at].from == graph->edges[at].to;
    separate(layout);
    for (int round = 0; round < NUDGE_ROUNDS && graph->edge_count <= MOST_NUDGED_EDGES; round++)
        for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++)
            nudge(layout, vertex);
}

Box *box_layout_find(const Graph *graph, uint32_t left, uint32_t right) {
    BoxLayout layout = {graph, memory_allocate(graph->vertex_count, sizeof(Box)),
                        memory_allocate(graph->vertex_count, sizeof(bool))};
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        NameRoom room;
        double width = box_layout_label_width(box_layout_label(graph, vertex, &room));
        layout.boxes[vertex] = box_around((Point){0}, width, LAYOUT_LABEL_HEIGHT);
    }
    BoardLayout board;
    if (board_layout_init(&board, graph))
        place_on_board(layout, &board);
    else
        place_freely(layout, left, right);
    board_layout_destroy(&board);
    free(layout.has_loop);
    return layout.boxes;
}
