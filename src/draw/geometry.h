/* Points, boxes and segments in the plane. Only arithmetic and square roots are used, so every
 * machine draws the same picture. */
#ifndef DRAW_GEOMETRY_H
#define DRAW_GEOMETRY_H

#include "draw/svg.h"

#include <math.h>

static inline Point point_difference(Point from, Point to) {
    return (Point){to.x - from.x, to.y - from.y};
}

/* Never 0, so that it can be divided by. */
static inline double point_length(Point vector) {
    return sqrt(vector.x * vector.x + vector.y * vector.y) + 1e-9;
}

static inline double point_distance(Point from, Point to) {
    return point_length(point_difference(from, to));
}

static inline Point point_along(Point from, Point vector, double times) {
    return (Point){from.x + vector.x * times, from.y + vector.y * times};
}

static inline Point point_between(Point from, Point to, double share) {
    return point_along(from, point_difference(from, to), share);
}

/* Positive if `point` is on one side of the line through the other two, and negative on the other.
 * Its size is the distance from the line times the distance between those two. */
static inline double point_side(Point point, Point from, Point to) {
    return (to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x);
}

static inline Box box_around(Point centre, double width, double height) {
    return (Box){centre.x - width / 2, centre.y - height / 2, width, height};
}

static inline Point box_centre(Box box) {
    return (Point){box.x + box.width / 2, box.y + box.height / 2};
}

static inline Box box_grown(Box box, double margin) {
    return (Box){box.x - margin, box.y - margin, box.width + 2 * margin, box.height + 2 * margin};
}

static inline Box box_moved(Box box, Point step) {
    return (Box){box.x + step.x, box.y + step.y, box.width, box.height};
}

/* The smallest box that holds both. */
static inline Box box_union(Box one, Box other) {
    double x = fmin(one.x, other.x), y = fmin(one.y, other.y);
    return (Box){x, y, fmax(one.x + one.width, other.x + other.width) - x,
                 fmax(one.y + one.height, other.y + other.height) - y};
}

static inline bool boxes_overlap(Box one, Box other) {
    return one.x < other.x + other.width && other.x < one.x + one.width &&
           one.y < other.y + other.height && other.y < one.y + one.height;
}

/* They meet unless an axis or the segment's own line separates them. */
static inline bool box_meets_segment(Box box, Point from, Point to) {
    double across = fabs(to.x - from.x), down = fabs(to.y - from.y);
    return 2 * fabs(point_side(box_centre(box), from, to)) <
               box.width * down + box.height * across &&
           boxes_overlap(box, box_around(point_between(from, to, 0.5), across, down));
}

/* Where the line through two points enters and leaves a box, as shares of the way between them. */
typedef struct {
    double enters, leaves;
} Crossing;

static inline Crossing box_crossing(Box box, Point from, Point to) {
    Point along = point_difference(from, to), centre = point_difference(from, box_centre(box));
    along = (Point){along.x == 0 ? 1e-9 : along.x, along.y == 0 ? 1e-9 : along.y};
    Point middle = {centre.x / along.x, centre.y / along.y};
    Point half = {box.width / 2 / fabs(along.x), box.height / 2 / fabs(along.y)};
    return (Crossing){fmax(middle.x - half.x, middle.y - half.y),
                      fmin(middle.x + half.x, middle.y + half.y)};
}

#endif
