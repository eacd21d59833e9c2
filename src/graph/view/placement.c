/* Graph layout by stress majorisation (Gansner, Koren and North).
 *
 * The stress is the weighted sum, over all pairs of vertices, of the squared difference between
 * their distance in the drawing and their distance in the graph. Each step moves one vertex, and
 * never increases the stress. The starting points come from classical multidimensional scaling,
 * since a random start tends to end with part of the drawing folded over the rest.
 *
 * For n vertices, the distances take O(n^3) time and each round O(n^2). Only arithmetic and square
 * roots are used, so every machine finds the same points. */
#include "graph/view/placement.h"

#include "base/arithmetic.h"
#include "base/memory.h"
#include "base/random.h"
#include "draw/geometry.h"

#include <math.h>

enum { SCALING_ROUNDS = 60, STRESS_ROUNDS = 150, UNREACHABLE = UINT16_MAX / 2 };

typedef struct {
    size_t count;
    uint16_t *distance; /* count by count */
    Point *points;
    double *extra_distance; /* added to every distance from a vertex */
} StressModel;

/* Finds all distances by the Floyd-Warshall algorithm. Vertices in different components are given a
 * distance of 2 more than half the longest, which keeps the components apart but close. */
static void find_distances(const Graph *graph, StressModel model) {
    size_t count = model.count;
    uint16_t *distance = model.distance, longest = 0;
    for (size_t at = 0; at < count * count; at++)
        distance[at] = at % (count + 1) ? UNREACHABLE : 0;
    for (uint32_t at = 0; at < graph->edge_count; at++) {
        Edge edge = graph->edges[at];
        distance[edge.from * count + edge.to] = distance[edge.to * count + edge.from] =
            edge.from != edge.to;
    }
    for (size_t by = 0; by < count; by++)
        for (size_t from = 0; from < count; from++)
            for (size_t to = 0, first = distance[from * count + by];
                 first < UNREACHABLE && to < count; to++)
                if (first + distance[by * count + to] < distance[from * count + to])
                    distance[from * count + to] = (uint16_t)(first + distance[by * count + to]);
    for (size_t at = 0; at < count * count; at++)
        longest = distance[at] < UNREACHABLE && distance[at] > longest ? distance[at] : longest;
    for (size_t at = 0; at < count * count; at++)
        distance[at] = distance[at] < UNREACHABLE ? distance[at] : longest / 2 + 2;
}

/* Centres `axis` on 0, makes it orthogonal to `other`, and scales it to length 1. Returns its
 * length before the scaling. */
static double normalise(double *axis, const double *other, size_t count) {
    double mean = 0, shared = dot_product(axis, other, count);
    for (size_t at = 0; at < count; at++)
        mean += axis[at] / (double)count;
    for (size_t at = 0; at < count; at++)
        axis[at] -= mean + shared * other[at];
    double length = sqrt(dot_product(axis, axis, count));
    for (size_t at = 0; at < count; at++)
        axis[at] = length > 1e-9 ? axis[at] / length : 0;
    return length;
}

static double random_coordinate(Random *random) {
    return random_below(random, 2001) / 1000.0 - 1;
}

/* Finds, by power iteration, the leading eigenvector of the centred squared distances that is
 * orthogonal to `other`. Returns how far the graph spreads along it. */
static double find_axis(StressModel model, double *axis, const double *other, Random *random) {
    double *next = memory_allocate(model.count, sizeof *next), length = 0;
    for (size_t at = 0; at < model.count; at++)
        axis[at] = random_coordinate(random);
    normalise(axis, other, model.count);
    for (int round = 0; round < SCALING_ROUNDS; round++) {
        for (size_t from = 0; from < model.count; from++) {
            const uint16_t *distance = model.distance + from * model.count;
            next[from] = 0;
            for (size_t to = 0; to < model.count; to++)
                next[from] -= 0.5 * distance[to] * distance[to] * axis[to];
        }
        memcpy(axis, next, model.count * sizeof *axis);
        length = normalise(axis, other, model.count);
    }
    free(next);
    return sqrt(length);
}

/* A little noise separates vertices that have the same neighbours, which would otherwise
 * coincide. */
static void scale_classically(StressModel model) {
    Random random = random_from_seed(1);
    double *across = memory_allocate(2 * model.count, sizeof *across), *down = across + model.count;
    double width = find_axis(model, across, down, &random);
    double height = find_axis(model, down, across, &random);
    for (size_t at = 0; at < model.count; at++) {
        model.points[at].x = across[at] * width + random_coordinate(&random) / 100;
        model.points[at].y = down[at] * height + random_coordinate(&random) / 100;
    }
    free(across);
}

/* A terminal with many edges is placed further from the rest, so that its edges do not crowd. */
static double extra_distance_for(StressModel model, uint32_t terminal) {
    size_t neighbours = 0;
    for (size_t other = 0; other < model.count; other++)
        neighbours += model.distance[terminal * model.count + other] == 1;
    return neighbours > 2 ? 0.6 : 0;
}

static void move_vertex(StressModel model, size_t vertex) {
    Point sum = {0};
    double total = 0;
    for (size_t other = 0; other < model.count; other++) {
        if (other == vertex)
            continue;
        Point away = point_difference(model.points[other], model.points[vertex]);
        double distance = model.distance[vertex * model.count + other] +
                          model.extra_distance[vertex] + model.extra_distance[other];
        double weight = 1 / (distance * distance), stretch = distance / point_length(away);
        sum.x += weight * (model.points[other].x + stretch * away.x);
        sum.y += weight * (model.points[other].y + stretch * away.y);
        total += weight;
    }
    model.points[vertex] = (Point){sum.x / total, sum.y / total};
}

/* Points are multiplied as complex numbers, which adds their angles. */
static Point product(Point first, Point second) {
    return (Point){first.x * second.x - first.y * second.y,
                   first.x * second.y + first.y * second.x};
}

static Point unit(Point vector) {
    return (Point){vector.x / point_length(vector), vector.y / point_length(vector)};
}

static Point half_angle(Point direction) {
    return direction.x < -0.999999 ? (Point){0, 1} : unit((Point){direction.x + 1, direction.y});
}

/* The direction that should become horizontal. It is `across`, unless most edges are parallel or
 * perpendicular to each other, as in a grid; then it is the grid's axis nearest to `across`. Such
 * edges are recognised by multiplying each angle by four, which makes them all point one way. */
static Point find_horizontal(const Graph *graph, const Point *points, Point across) {
    Point sum = {0};
    for (uint32_t at = 0; at < graph->edge_count; at++) {
        Point along =
            unit(point_difference(points[graph->edges[at].from], points[graph->edges[at].to]));
        along = product(along, along);
        along = product(along, along);
        sum = (Point){sum.x + along.x, sum.y + along.y};
    }
    if (graph->edge_count < 7 || point_length(sum) < 0.5 * graph->edge_count)
        return across;
    Point horizontal = half_angle(half_angle(unit(sum)));
    for (int turn = 0; turn < 3 && horizontal.x * across.x + horizontal.y * across.y < 0.7; turn++)
        horizontal = product(horizontal, (Point){0, 1});
    return horizontal;
}

static void orient(const Graph *graph, Point *points, uint32_t left, uint32_t right) {
    Point horizontal =
        find_horizontal(graph, points, unit(point_difference(points[left], points[right])));
    for (uint32_t at = 0; at < graph->vertex_count; at++)
        points[at] = product(points[at], (Point){horizontal.x, -horizontal.y});
    /* Mirror the drawing if that puts the earlier vertices on top, like the first row of a
     * board. */
    uint32_t early = left == 0 && points[right].y - points[left].y < 0.5 &&
                     points[left].y - points[right].y < 0.5;
    bool flipped = points[early].y > points[right].y;
    for (uint32_t at = 0; flipped && at < graph->vertex_count; at++)
        points[at].y = -points[at].y;
}

/* A dense graph goes on a circle, since its distances are too much alike to guide a
 * layout. To avoid sin and cos, the rotation from one vertex to
 * the next is built by doubling a tiny angle. */
static void place_on_circle(Point *points, size_t count) {
    enum { HALVINGS = 10 };
    const double turn = 6.283185307179586;
    Point step = unit((Point){1, turn / (double)(count << HALVINGS)});
    for (int halving = 0; halving < HALVINGS; halving++)
        step = unit(product(step, step));
    points[0] = (Point){-0.5 - (double)count / 8, 0};
    for (size_t at = 1; at < count; at++)
        points[at] = product(points[at - 1], step);
}

static Point nearest_axis(Point vector) {
    return fabs(vector.x) > fabs(vector.y) ? (Point){copysign(1, vector.x), 0}
                                           : (Point){0, copysign(1, vector.y)};
}

/* Takes each edge as one step along its nearest axis, and walks out from vertex 0. False if the
 * steps contradict each other or miss a vertex. */
static bool walk_grid(const Graph *graph, const Point *points, Point *cells, bool *reached) {
    uint32_t count = reached[0] = true;
    for (uint32_t before = 0; count > before;) {
        before = count;
        for (uint32_t at = 0; at < 2 * graph->edge_count; at++) {
            Edge edge = graph->edges[at / 2];
            uint32_t from = at % 2 ? edge.from : edge.to, to = edge.from ^ edge.to ^ from;
            if (!reached[from] || from == to)
                continue;
            Point step = nearest_axis(point_difference(points[from], points[to]));
            Point cell = point_along(cells[from], step, 1);
            if (reached[to] && point_distance(cell, cells[to]) > 0.5)
                return false;
            count += !reached[to];
            reached[to] = true;
            cells[to] = cell;
        }
    }
    return count == graph->vertex_count;
}

/* The stress bends the rows of a grid. This straightens them, if the graph has several cycles and
 * every vertex gets a cell of its own. */
static void straighten_grid(const Graph *graph, Point *points) {
    uint32_t count = graph->vertex_count;
    Point *cells = memory_allocate(count, sizeof *cells);
    bool *reached = memory_allocate(count, sizeof *reached);
    bool is_grid = graph->edge_count > count && walk_grid(graph, points, cells, reached);
    for (uint32_t one = 0; is_grid && one < count; one++)
        for (uint32_t other = 0; other < one; other++)
            is_grid &= point_distance(cells[one], cells[other]) > 0.5;
    if (is_grid)
        memcpy(points, cells, count * sizeof *points);
    free(cells);
    free(reached);
}

Point *placement_find(const Graph *graph, uint32_t left, uint32_t right) {
    size_t count = graph->vertex_count;
    Point *points = memory_allocate(count, sizeof *points);
    if (count < 2)
        return points;
    if (count > 4 && graph->edge_count > count * (count - 1) / 3) {
        place_on_circle(points, count);
        return points;
    }
    StressModel model = {count, memory_allocate(count * count, sizeof(uint16_t)), points,
                         memory_allocate(count, sizeof(double))};
    find_distances(graph, model);
    model.extra_distance[left] = extra_distance_for(model, left);
    model.extra_distance[right] = extra_distance_for(model, right);
    scale_classically(model);
    for (size_t step = 0; step < STRESS_ROUNDS * count; step++)
        move_vertex(model, step % count);
    orient(graph, points, left, right != left ? right : left == 0);
    straighten_grid(graph, points);
    free(model.distance);
    free(model.extra_distance);
    return points;
}
