/* A small graph as rows of names, with its tunnels drawn between them in Braille dots. */
#include "base/utf8.h"
#include "draw/canvas.h"
#include "shannon/view/layers.h"
#include "shannon/view/view.h"

#include <stdlib.h>

enum { WIDEST_SLOT = 16, LEAST_GAP = 3, LEAST_PITCH = 3, MOST_PITCH = 4, TUNNELS_PER_CROSSING = 4 };
enum { MOST_PARALLEL = 3, LEAST_ROWS = 28 };

typedef struct {
    const ShannonView *view;
    Layers layers;
    int slot_width, pitch;
    int name_widths[LAYERS_MOST_VERTICES];
    Canvas canvas;
} MapView;

typedef struct {
    int x, y;
} MapPoint;

/* A parabola, whose midpoint is displaced by `bow` from that of the straight line. */
typedef struct {
    MapPoint from, to, bow;
} Curve;

/* Where the vertex's name starts, counted in characters and not in dots. */
static MapPoint place_of(const MapView *map, uint32_t vertex) {
    int layer = map->layers.layer[vertex];
    int halves = map->layers.widest - map->layers.size[layer] + 2 * map->layers.slot[vertex] + 1;
    return (MapPoint){(halves * map->slot_width - map->name_widths[vertex]) / 2,
                      layer * map->pitch};
}

static int middle_of(const MapView *map, uint32_t vertex) {
    return place_of(map, vertex).x * DOTS_ACROSS + map->name_widths[vertex] * DOTS_ACROSS / 2;
}

/* A tunnel leaves a name on the side nearer to its other end, so that tunnels do not overlap. */
static int exit_towards(const MapView *map, uint32_t vertex, uint32_t other) {
    int reach = map->name_widths[vertex];
    int shift = (middle_of(map, other) - middle_of(map, vertex)) / 4;
    return middle_of(map, vertex) + (shift > reach ? reach : shift < -reach ? -reach : shift);
}

/* How many tunnels before `end` join the same two vertices as this one. */
static int count_parallel(const Graph *graph, uint32_t tunnel, uint32_t end) {
    Edge ends = edge_ascending(graph->edges[tunnel]);
    int count = 0;
    for (uint32_t other = 0; other < end; other++) {
        Edge pair = edge_ascending(graph->edges[other]);
        count += pair.from == ends.from && pair.to == ends.to;
    }
    return count;
}

static Curve curve_of(const MapView *map, uint32_t tunnel) {
    const Graph *graph = map->view->game->graph;
    Edge ends = graph->edges[tunnel];
    MapPoint from = place_of(map, ends.from), to = place_of(map, ends.to);
    if (from.y > to.y || (from.y == to.y && from.x > to.x)) {
        ends = (Edge){ends.to, ends.from};
        from = place_of(map, ends.from), to = place_of(map, ends.to);
    }
    int spread = 2 * count_parallel(graph, tunnel, tunnel) + 1 -
                 count_parallel(graph, tunnel, graph->edge_count);
    Curve curve = {{exit_towards(map, ends.from, ends.to), (from.y + 1) * DOTS_DOWN},
                   {exit_towards(map, ends.to, ends.from), to.y * DOTS_DOWN - 1},
                   {0, 0}};
    if (from.y != to.y) {
        /* Names of odd and even length must not put a kink in an upright line. */
        curve.to.x = abs(curve.to.x - curve.from.x) == 1 ? curve.from.x : curve.to.x;
        bool steep = abs(curve.to.x - curve.from.x) < curve.to.y - curve.from.y;
        curve.bow = steep ? (MapPoint){3 * spread, 0} : (MapPoint){0, 2 * spread};
    } else if (map->layers.slot[ends.to] - map->layers.slot[ends.from] > 1) {
        curve.from.y = curve.to.y;
        curve.bow.y = spread - DOTS_DOWN;
    } else {
        curve.from =
            (MapPoint){(from.x + map->name_widths[ends.from]) * DOTS_ACROSS + 1, curve.to.y + 2};
        curve.to = (MapPoint){to.x * DOTS_ACROSS - 2, curve.to.y + 2};
        curve.bow.y = 2 * spread;
    }
    return curve;
}

static int interpolate(int from, int to, int bow, int step, int steps) {
    double share = (double)step / steps;
    return (int)(from + (to - from) * share + 4 * bow * share * (1 - share) + 0.5);
}

static MapPoint dot_along(Curve curve, int step, int steps) {
    return (MapPoint){interpolate(curve.from.x, curve.to.x, curve.bow.x, step, steps),
                      interpolate(curve.from.y, curve.to.y, curve.bow.y, step, steps)};
}

/* The fewest steps that leave no gap in the curve. More would thicken the line in places. */
static int count_steps(Curve curve) {
    int across = abs(curve.to.x - curve.from.x) + 4 * abs(curve.bow.x);
    int down = abs(curve.to.y - curve.from.y) + 4 * abs(curve.bow.y);
    return across > down ? across : down > 0 ? down : 1;
}

static void draw_tunnel(MapView *map, uint32_t tunnel, TunnelState state) {
    Curve curve = curve_of(map, tunnel);
    Ink ink = shannon_view_tunnel_ink(map->view, tunnel);
    if (state == TUNNEL_DESTROYED) {
        MapPoint middle = dot_along(curve, 1, 2);
        canvas_text(&map->canvas, middle.x / DOTS_ACROSS, middle.y / DOTS_DOWN, ink, span_of("×"));
        return;
    }
    int thickness = state == TUNNEL_REINFORCED ? 2 : 1;
    for (int step = 0, steps = count_steps(curve); step <= steps; step++) {
        MapPoint dot = dot_along(curve, step, steps);
        for (int at = 0; at < thickness * thickness; at++)
            canvas_dot(&map->canvas, dot.x + at % 2, dot.y + at / 2, ink);
    }
}

static void draw_map(MapView *map, Buffer *out) {
    const ShannonGame *game = map->view->game;
    const Graph *graph = game->graph;
    Buffer name = {0};
    canvas_init(&map->canvas, map->layers.widest * map->slot_width,
                (map->layers.count - 1) * map->pitch + 1);
    for (TunnelState state = TUNNEL_OPEN; state <= TUNNEL_DESTROYED; state++)
        for (uint32_t tunnel = 0; tunnel < graph->edge_count; tunnel++)
            if (game->states[tunnel] == state &&
                graph->edges[tunnel].from != graph->edges[tunnel].to)
                draw_tunnel(map, tunnel, state);
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++, name.length = 0) {
        MapPoint place = place_of(map, vertex);
        Ink ink = shannon_view_vertex_ink(map->view, vertex);
        shannon_view_name(graph, vertex, &name);
        canvas_text(&map->canvas, place.x, place.y, ink == INK_PLAIN ? INK_BOLD : ink,
                    buffer_span(&name));
    }
    canvas_finish(&map->canvas, map->view->colour, out);
    buffer_destroy(&name);
}

static bool measure_names(MapView *map, const Graph *graph) {
    Buffer name = {0};
    bool fit = true;
    for (uint32_t vertex = 0; fit && vertex < graph->vertex_count; vertex++, name.length = 0) {
        shannon_view_name(graph, vertex, &name);
        size_t width = utf8_width(buffer_span(&name));
        fit = width + LEAST_GAP <= (size_t)map->slot_width;
        map->name_widths[vertex] = (int)width;
    }
    buffer_destroy(&name);
    return fit;
}

static bool is_clear(const Layers *layers, const Graph *graph) {
    for (uint32_t tunnel = 0; tunnel < graph->edge_count; tunnel++)
        if (count_parallel(graph, tunnel, graph->edge_count) > MOST_PARALLEL)
            return false;
    return (uint32_t)layers->crossings * TUNNELS_PER_CROSSING <= graph->edge_count;
}

bool shannon_view_map(const ShannonView *view, Buffer *out) {
    const Graph *graph = view->game->graph;
    MapView map = {.view = view};
    if (!view->unicode || !layers_arrange(&map.layers, view->game->start))
        return false;
    int slot_width = view->columns / map.layers.widest, gaps = map.layers.count - 1;
    map.slot_width = slot_width > WIDEST_SLOT ? WIDEST_SLOT : slot_width;
    map.pitch = gaps * MOST_PITCH < view->rows ? MOST_PITCH : LEAST_PITCH;
    /* A map that has to be scrolled a little is still better than a list. */
    bool fits = gaps * map.pitch < (view->rows > LEAST_ROWS ? view->rows : LEAST_ROWS);
    if (!fits || !is_clear(&map.layers, graph) || !measure_names(&map, graph))
        return false;
    draw_map(&map, out);
    return true;
}
