/* Finds a route for each edge of a picture that passes under no vertex but its own ends. */
#ifndef GRAPH_VIEW_ROUTE_H
#define GRAPH_VIEW_ROUTE_H

#include "graph/view/box_layout.h"

typedef enum {
    ROUTE_SEGMENTS, /* straight from each point to the next */
    ROUTE_CURVE,    /* a quadratic Bezier curve: its start, control point and end */
    ROUTE_LOOP      /* a circle: the bottom and the top */
} RouteShape;

typedef struct {
    RouteShape shape;
    Point *points;
    size_t count, capacity;
} Route;

/* Returns a route for each edge. The boxes must come from box_layout_find. */
Route *routes_find(const Graph *graph, const Box *boxes);
void routes_destroy(Route *routes, uint32_t count);

/* The point at about this share of the way along. */
Point route_point(const Route *route, double share);

#endif
