/* --vary: a grid of settings. Each --vary is a line with patterns in it, and each combination of
 * the patterns' values is one point of the grid. The first pattern changes slowest.
 *
 *     0..14          the whole numbers from 0 to 14; either may be negative
 *     0.1..0.5..0.1  with a step, which may have decimals
 *     {stay,bounce}  each of these */
#ifndef SIM_SWEEP_H
#define SIM_SWEEP_H

#include "base/buffer.h"
#include "cli/arguments.h"

enum { SWEEP_MOST_POINTS = 100000 };

/* A stretch of a line: either a pattern or, with a count of 1, the plain text between patterns. */
typedef struct {
    size_t line;
    Span text; /* plain, or the list inside the braces; empty for a range */
    bool is_list;
    int64_t first, step; /* of a range, in units of its last decimal place */
    int places;
    size_t count;
} SweepPart;

typedef struct {
    SweepPart *parts;
    size_t part_count, capacity;
    size_t line_count, point_count; /* without --vary: no lines, and one point */
} Sweep;

extern const Option option_vary;

/* A pattern that is malformed, or a grid that is too large, ends the program with status 2. */
void sweep_init(Sweep *sweep, const Arguments *arguments);
void sweep_destroy(Sweep *sweep);

/* Appends the text that a --vary, counted from 0, has at a point. */
void sweep_write_line(const Sweep *sweep, size_t point, size_t line, Buffer *out);

#endif
