#include "race/view/heat_map.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

/* On a longer board a cell states for a run of squares. */
enum { MOST_CELLS = 400, LEAST_COLUMNS = 9, CELL_HEIGHT = 46, LABEL_SIZE = 64 };

typedef struct {
    uint32_t squares_a_cell, cells, columns;
    Point corner;
    double cell_width;
} Grid;

static Grid grid_for(const Board *board, Box box) {
    uint32_t end = board->end->number;
    Grid grid = {.squares_a_cell = end / (MOST_CELLS + 2) + 1, .corner = {box.x, box.y}};
    grid.cells = end / grid.squares_a_cell + 1;
    grid.columns = grid.cells <= 36 ? LEAST_COLUMNS : grid.cells <= 130 ? 10 : 16;
    grid.cell_width = box.width / grid.columns;
    return grid;
}

double heat_map_height(const Board *board, double width) {
    Grid grid = grid_for(board, (Box){.width = width});
    uint32_t rows = (grid.cells + grid.columns - 1) / grid.columns;
    return rows * CELL_HEIGHT;
}

/* The rows snake, as the text drawing's do. */
static Box cell_box(const Grid *grid, uint32_t cell) {
    uint32_t row = cell / grid->columns, step = cell % grid->columns;
    uint32_t column = row % 2 ? grid->columns - 1 - step : step;
    return (Box){grid->corner.x + column * grid->cell_width, grid->corner.y + row * CELL_HEIGHT,
                 grid->cell_width, CELL_HEIGHT};
}

static double cell_visits(const Grid *grid, const RaceCounts *counts, uint32_t cell) {
    double visits = 0;
    for (uint32_t at = 0; at < grid->squares_a_cell; at++)
        visits += (double)histogram_count(&counts->visits, cell * grid->squares_a_cell + at);
    return visits;
}

static void name_rule(const Square *square, char *label) {
    if (square->jump)
        snprintf(label, LABEL_SIZE, "\xE2\x86\x92%" PRIu32, square->jump->number);
    else if (square->again || square->skip || square->hold)
        snprintf(label, LABEL_SIZE, "%s", square->again ? "again" : square->hold ? "hold" : "skip");
    else if (square->points)
        snprintf(label, LABEL_SIZE, "+%" PRIu32, square->points);
}

/* From white to a full orange, on which black text can still be read. */
static void draw_cell(const Grid *grid, const Square *square, double visits_a_game, double heat,
                      Buffer *out) {
    Box box = cell_box(grid, square->number / grid->squares_a_cell);
    char style[LABEL_SIZE], name[LABEL_SIZE], rule[LABEL_SIZE] = "", value[LABEL_SIZE];
    snprintf(style, sizeof style, "fill='rgb(%.0f,%.0f,%.0f)' stroke='#999'", 255 - 15 * heat,
             255 - 135 * heat, 255 - 225 * heat);
    snprintf(name, sizeof name, "%" PRIu32, square->number);
    snprintf(value, sizeof value, "%.*f", visits_a_game < 100 ? 2 : 0, visits_a_game);
    if (grid->squares_a_cell == 1)
        name_rule(square, rule);
    svg_box(out, box, style);
    svg_text(out, (Point){box.x + 4, box.y + 14}, ANCHOR_START, "font-size='11' font-weight='bold'",
             span_of(!square->previous ? "Start"
                     : !square->next   ? "End"
                                       : name));
    if (*rule)
        svg_text(out, (Point){box.x + box.width - 4, box.y + 14}, ANCHOR_END, "font-size='10'",
                 span_of(rule));
    svg_text(out, (Point){box.x + box.width / 2, box.y + 35}, ANCHOR_MIDDLE, "font-size='13'",
             span_of(value));
}

void heat_map_draw(const Board *board, const RaceCounts *counts, Box box, Buffer *out) {
    Grid grid = grid_for(board, box);
    double most = 1, games = (double)counts_games(counts);
    for (uint32_t cell = 0; cell < grid.cells; cell++)
        most = fmax(most, cell_visits(&grid, counts, cell));
    for (uint32_t cell = 0; cell < grid.cells; cell++) {
        double visits = cell_visits(&grid, counts, cell);
        draw_cell(&grid, board_square(board, cell * grid.squares_a_cell), visits / games,
                  visits / most, out);
    }
}
