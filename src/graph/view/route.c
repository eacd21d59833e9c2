/* An edge is straight if that keeps it clear of the other vertices, and otherwise takes the
 * flattest curve that does. Parallel edges take different curves. If no curve is clear, the edge
 * follows the straight line and goes round each vertex in its way. That always works, because the
 * layout leaves a gap between vertices that is wider than two such detours.
 *
 * Each try looks at every vertex, so the cost is O(nm). */
#include "graph/view/route.h"

#include "base/memory.h"
#include "graph/parallel_edges.h"

enum {
    CURVE_SEGMENTS = 16, /* a curve is tested as this many straight pieces */
    BULGE_STEP = 16,
    MOST_BULGE = 80,
    LEAST_CLEARANCE = 6,
    DETOUR_LANES = 3, /* detours keep different distances, so that fewer of them coincide */
    LANE_WIDTH = 3
};

_Static_assert(2 * (LEAST_CLEARANCE + DETOUR_LANES * LANE_WIDTH) - LANE_WIDTH <= LAYOUT_GAP,
               "the detours round two vertices must not meet");

typedef struct {
    const Box *boxes;
    uint32_t vertex_count;
    Edge edge;
    Point from, to;
} Router;

static void add_point(Route *route, Point point) {
    route->points = memory_grow(route->points, &route->capacity, route->count + 1, sizeof point);
    route->points[route->count++] = point;
}

static Point curve_point(Point from, Point control, Point to, double share) {
    return point_between(point_between(from, control, share), point_between(control, to, share),
                         share);
}

Point route_point(const Route *route, double share) {
    const Point *points = route->points;
    if (route->shape == ROUTE_LOOP)
        return points[1];
    if (route->shape == ROUTE_CURVE)
        return curve_point(points[0], points[1], points[2], share);
    size_t middle = (route->count - 1) / 2;
    return point_between(points[middle], points[middle + 1], share);
}

static bool is_end(const Router *router, uint32_t vertex) {
    return vertex == router->edge.from || vertex == router->edge.to;
}

/* The control point of the curve whose middle is `bulge` pixels from the straight line. */
static Point control_point(const Router *router, double bulge) {
    Point along = point_difference(router->from, router->to);
    return point_along(point_between(router->from, router->to, 0.5), (Point){-along.y, along.x},
                       2 * bulge / point_length(along));
}

static bool curve_is_clear(const Router *router, double bulge) {
    Point points[CURVE_SEGMENTS + 1], control = control_point(router, bulge);
    for (int at = 0; at <= CURVE_SEGMENTS; at++)
        points[at] = curve_point(router->from, control, router->to, (double)at / CURVE_SEGMENTS);
    for (uint32_t vertex = 0; vertex < router->vertex_count; vertex++) {
        Box box = box_grown(router->boxes[vertex], bulge == 0 ? LEAST_CLEARANCE : LAYOUT_CLEARANCE);
        if (is_end(router, vertex) ||
            !box_meets_segment(box_grown(box, fabs(bulge)), router->from, router->to))
            continue;
        for (int at = 0; at < CURVE_SEGMENTS; at++)
            if (box_meets_segment(box, points[at], points[at + 1]))
                return false;
    }
    return true;
}

/* Tries the bulges for a group of `count` parallel edges, from the flattest and on alternate sides.
 * `tried` counts those that the group has used or ruled out. */
static bool add_curve(const Router *router, size_t count, size_t *tried, Route *route) {
    double most = fmin(MOST_BULGE, point_distance(router->from, router->to) / 2);
    double step = fmin(BULGE_STEP, 1.5 * most / (double)count);
    for (;;) {
        size_t index = (*tried)++, half_steps = index + (index + count + 1) % 2;
        double bulge = (double)half_steps * (index % 2 ? step : -step) / 2;
        if (fabs(bulge) > most)
            return false;
        if (curve_is_clear(router, bulge)) {
            route->shape = half_steps ? ROUTE_CURVE : ROUTE_SEGMENTS;
            add_point(route, router->from);
            if (half_steps)
                add_point(route, control_point(router, bulge));
            add_point(route, router->to);
            return true;
        }
    }
}

/* The first vertex other than the edge's ends that the segment comes near, or NO_VERTEX. */
static uint32_t find_obstacle(const Router *router, Point from, Point to, double clearance) {
    uint32_t first = NO_VERTEX;
    double earliest = INFINITY;
    for (uint32_t vertex = 0; vertex < router->vertex_count; vertex++) {
        Box box = box_grown(router->boxes[vertex], clearance);
        if (is_end(router, vertex) || !box_meets_segment(box, from, to))
            continue;
        double entry = box_crossing(box, from, to).enters;
        first = entry < earliest ? vertex : first;
        earliest = fmin(entry, earliest);
    }
    return first;
}

/* Adds the points that lead round a box, from where the line enters it to where it leaves. The way
 * is past the corners on the side of the line that has less of the box. */
static void go_round(Route *route, Box box, Point from, Point to) {
    Point corners[] = {{box.x, box.y},
                       {box.x + box.width, box.y},
                       {box.x + box.width, box.y + box.height},
                       {box.x, box.y + box.height}};
    Crossing crossing = box_crossing(box, from, to);
    int turn = point_side(box_centre(box), from, to) > 0 ? 1 : -1, at = 0;
    bool passed[4];
    for (int corner = 0; corner < 4; corner++)
        passed[corner] = turn * point_side(corners[corner], from, to) < 0;
    while (at < 4 && !(passed[at] && !passed[(at - turn + 4) % 4]))
        at++;
    add_point(route, point_between(from, to, crossing.enters));
    for (; at < 4 && passed[at]; at = (at + turn + 4) % 4)
        add_point(route, corners[at]);
    add_point(route, point_between(from, to, crossing.leaves));
}

/* Drops each point whose neighbours can be joined directly. */
static void shorten(const Router *router, Route *route, double clearance) {
    Point *points = route->points;
    size_t kept = 1;
    for (size_t at = 1; at < route->count; at++)
        if (at + 1 == route->count ||
            find_obstacle(router, points[kept - 1], points[at + 1], clearance) != NO_VERTEX)
            points[kept++] = points[at];
    route->count = kept;
}

/* Obstacles are sought with a little less clearance than a detour keeps, so that the one that has
 * just been passed is not found again. */
static void add_detours(const Router *router, uint32_t lane, Route *route) {
    double clearance = LEAST_CLEARANCE + (lane % DETOUR_LANES) * LANE_WIDTH;
    route->shape = ROUTE_SEGMENTS;
    add_point(route, router->from);
    for (;;) {
        Point here = route->points[route->count - 1];
        uint32_t obstacle = find_obstacle(router, here, router->to, clearance);
        if (obstacle == NO_VERTEX)
            break;
        go_round(route, box_grown(router->boxes[obstacle], clearance + 1), here, router->to);
    }
    add_point(route, router->to);
    shorten(router, route, clearance);
}

/* The loops at a vertex get growing radii. */
static void add_loop(Point vertex, size_t index, size_t count, Route *route) {
    double least = LAYOUT_LOOP_RADIUS * 0.6, spare = LAYOUT_LOOP_RADIUS - least;
    double radius = least + (double)index * fmin(spare / 2, spare / (double)count);
    route->shape = ROUTE_LOOP;
    add_point(route, vertex);
    add_point(route, (Point){vertex.x, vertex.y - 2 * radius});
}

/* Where an edge meets its vertex: at the centre or, on a bank, level with the other end. */
static Point end_point(Box box, Box other) {
    bool is_bank = box.height > 1.5 * LAYOUT_LABEL_HEIGHT;
    return (Point){box_centre(box).x, box_centre(is_bank ? other : box).y};
}

static void route_group(const Graph *graph, const Box *boxes, EdgeGroup group, Route *routes) {
    Edge edge = group.refs[0].pair;
    Router router = {boxes, graph->vertex_count, edge, end_point(boxes[edge.from], boxes[edge.to]),
                     end_point(boxes[edge.to], boxes[edge.from])};
    for (size_t at = 0, tried = 0; at < group.count; at++) {
        Route *route = &routes[group.refs[at].edge];
        if (edge.from == edge.to)
            add_loop(router.from, at, group.count, route);
        else if (!add_curve(&router, group.count, &tried, route))
            add_detours(&router, group.refs[0].edge + (uint32_t)at, route);
    }
}

Route *routes_find(const Graph *graph, const Box *boxes) {
    Route *routes = memory_allocate(graph->edge_count, sizeof *routes);
    ParallelEdges parallel = parallel_edges_find(graph);
    for (EdgeGroup group; parallel_edges_next(&parallel, &group);)
        route_group(graph, boxes, group, routes);
    free(parallel.refs);
    for (uint32_t edge = 0; edge < graph->edge_count; edge++) {
        EdgeRef single = {edge_ascending(graph->edges[edge]), edge};
        if (routes[edge].count == 0)
            route_group(graph, boxes, (EdgeGroup){&single, 1}, routes);
    }
    return routes;
}

void routes_destroy(Route *routes, uint32_t count) {
    for (uint32_t at = 0; at < count; at++)
        free(routes[at].points);
    free(routes);
}
