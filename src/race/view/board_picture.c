#include "race/view/board_picture.h"

#include "draw/geometry.h"
#include "race/view/layout.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>

/* On a longer board a cell stands for a run of squares. */
enum { MOST_CELLS = 400, SHORTEST_RING = 8, LONGEST_RING = 60, STYLE_SIZE = 96 };
static const double WIDEST_CELL = 120, CELL_SHAPE = 0.8, LINE_HEIGHT = 12, LETTER_WIDTH = 6;

typedef struct {
    const Board *board;
    Layout layout;
    uint32_t squares_a_cell;
    Box first; /* the cell at the bottom left */
    const RaceCounts *counts;
    double most_visits, visits_unit;
    Buffer *out;
} Picture;

static Picture picture_of(const Board *board, Box box) {
    uint32_t last = board_last_square(board), run = last / (MOST_CELLS + 2) + 1,
             cells = last / run + 1;
    bool is_ring =
        board->rules.loops && !board->width && cells >= SHORTEST_RING && cells <= LONGEST_RING;
    Layout layout =
        is_ring ? layout_in_ring(cells) : layout_in_rows(cells, layout_usual_columns(board));
    double width = fmin(WIDEST_CELL, box.width / layout.columns), height = width * CELL_SHAPE;
    Box first = {box.x + (box.width - width * layout.columns) / 2,
                 box.y + (layout.rows - 1) * height, width, height};
    return (Picture){.board = board, .layout = layout, .squares_a_cell = run, .first = first};
}

double board_picture_height(const Board *board, double width) {
    Picture picture = picture_of(board, (Box){.width = width});
    return picture.layout.rows * picture.first.height;
}

static Box cell_box(const Picture *picture, uint32_t cell) {
    CellPlace place = layout_place(picture->layout, cell);
    Box box = picture->first;
    return (Box){box.x + place.column * box.width, box.y - place.row * box.height, box.width,
                 box.height};
}

static Point centre_of(const Picture *picture, uint32_t cell) {
    return box_centre(cell_box(picture, cell));
}

static double cell_visits(const Picture *picture, uint32_t cell) {
    double visits = 0;
    for (uint32_t at = 0; at < picture->squares_a_cell; at++)
        visits +=
            (double)histogram_count(&picture->counts->visits, cell * picture->squares_a_cell + at);
    return visits;
}

/* A mark that is named after a colour has that colour. */
static const char *mark_colour(const Board *board, uint64_t marks) {
    static const char *const colours[] = {"red",    "orange", "yellow", "green", "blue", "violet",
                                          "purple", "pink",   "tan",    "brown", "gold", "grey",
                                          "gray",   "black",  "white",  NULL};
    uint32_t mark = 0;
    while (!(marks >> mark & 1))
        mark++;
    int named = span_find_keyword(names_get(&board->mark_names, mark), colours);
    return named >= 0 ? colours[named] : svg_colour(mark);
}

/* Heat runs from white to a full orange, on which black text can still be read. */
static void draw_ground(const Picture *picture, uint32_t cell) {
    const RaceRules *rules = &picture->board->rules;
    const Square *square = board_square(picture->board, cell * picture->squares_a_cell);
    bool is_shared = rules_have(rules, RULE_SHARED) && square->number >= rules->first_shared &&
                     square->number <= rules->last_shared;
    double heat = picture->counts ? cell_visits(picture, cell) / picture->most_visits : 0;
    char style[STYLE_SIZE];
    if (picture->counts)
        snprintf(style, sizeof style, "fill='rgb(%.0f,%.0f,%.0f)' stroke='#bbb'", 255 - 15 * heat,
                 255 - 135 * heat, 255 - 225 * heat);
    else if (square->marks)
        snprintf(style, sizeof style, "fill='%s' fill-opacity='0.4' stroke='#bbb'",
                 mark_colour(picture->board, square->marks));
    else
        snprintf(style, sizeof style, "fill='%s' stroke='#bbb'",
                 !square->previous || !square->next ? "#d8e8d0"
                 : is_shared                        ? "#dde8f4"
                 : cell % 2                         ? "#fffdf6"
                                                    : "#f5efdc");
    svg_box(picture->out, cell_box(picture, cell), style);
}

/* A wall between a cell and the one above it, unless the track leads there, shows the way. */
static void draw_wall(const Picture *picture, uint32_t cell) {
    Layout layout = picture->layout;
    Box box = cell_box(picture, cell);
    uint32_t row = layout_place(layout, cell).row;
    if (!layout.is_ring && row + 1 < layout.rows && layout_place(layout, cell + 1).row == row)
        svg_line(picture->out, (Point){box.x, box.y}, (Point){box.x + box.width, box.y},
                 "stroke='#555' stroke-width='2'");
}

/* The point at a share of the way from one point to another, and so far to the side of it. */
static Point point_beside(Point from, Point to, double share, double aside) {
    double across = to.x - from.x, down = to.y - from.y,
           length = sqrt(across * across + down * down);
    return (Point){from.x + share * across - aside * down / length,
                   from.y + share * down + aside * across / length};
}

static void draw_ladder(Point foot, Point top, double length, double size, Buffer *out) {
    static const char style[] = "stroke='#9a6a2f' stroke-width='2.5' stroke-linecap='round'";
    int rungs = (int)(length / size / 2) + 1;
    svg_line(out, point_beside(foot, top, 0, size), point_beside(foot, top, 1, size), style);
    svg_line(out, point_beside(foot, top, 0, -size), point_beside(foot, top, 1, -size), style);
    for (int rung = 0; rung < rungs; rung++)
        svg_line(out, point_beside(foot, top, (rung + 0.5) / rungs, size),
                 point_beside(foot, top, (rung + 0.5) / rungs, -size), style);
}

/* Each bend is thinner than the one before, so that the tail can be told from the head. */
static void draw_snake(Point head, Point tail, double length, double size, Buffer *out) {
    int bends = (int)(length / size / 7) + 2;
    for (int bend = 0; bend < bends; bend++) {
        Point from = point_beside(head, tail, (double)bend / bends, 0),
              to = point_beside(head, tail, (bend + 1.0) / bends, 0);
        Point pull =
            point_beside(head, tail, (bend + 0.5) / bends, bend % 2 ? 3 * size : -3 * size);
        buffer_format(out,
                      "<path d='M%.1f %.1fQ%.1f %.1f %.1f %.1f' fill='none' stroke='#2a9d6f' "
                      "stroke-width='%.1f' stroke-linecap='round'/>\n",
                      from.x, from.y, pull.x, pull.y, to.x, to.y,
                      size * (1.3 - (double)bend / bends));
    }
    svg_circle(out, head, size * 1.25, "fill='#2a9d6f'");
    svg_circle(out, point_beside(head, tail, 0, size / 2), size / 4, "fill='#fff'");
    svg_circle(out, point_beside(head, tail, 0, -size / 2), size / 4, "fill='#fff'");
}

static void draw_jumps(const Picture *picture) {
    buffer_format(picture->out, "<g opacity='%s'>\n", picture->counts ? "0.45" : "0.8");
    for (const Square *square = picture->board->start; square; square = square->next) {
        if (!square->jump)
            continue;
        Point from = centre_of(picture, square->number),
              to = centre_of(picture, square->jump->number);
        double length = sqrt((to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y));
        (square->jump > square ? draw_ladder : draw_snake)(from, to, length,
                                                           picture->first.width / 13, picture->out);
    }
    buffer_add_string(picture->out, "</g>\n");
}

/* As many lines as fit between the square's number and the foot of the cell. */
static void draw_inscription(const Picture *picture, const Square *square, Box box) {
    Buffer text = {0};
    Span label = board_label(picture->board, square);
    double foot = box.y + box.height - (picture->counts ? 18 : 2), line = box.y + 27;
    buffer_add(&text, label);
    buffer_add_string(&text, label.length ? "\n" : "");
    layout_describe_square(picture->board, square, &text);
    for (Span rest = buffer_span(&text); rest.length && line < foot;) {
        bool is_label = text.length - rest.length < label.length;
        svg_text(picture->out, (Point){box.x + box.width / 2, line}, ANCHOR_MIDDLE,
                 is_label ? "font-size='10' font-weight='bold'" : "font-size='10'",
                 layout_take_line(&rest, (size_t)(box.width / LETTER_WIDTH) - is_label));
        line += LINE_HEIGHT;
    }
    buffer_destroy(&text);
}

static void draw_words(const Picture *picture, uint32_t cell) {
    const Square *square = board_square(picture->board, cell * picture->squares_a_cell);
    Box box = cell_box(picture, cell);
    char words[STYLE_SIZE];
    snprintf(words, sizeof words, "%" PRIu32, square->number);
    svg_text(picture->out, (Point){box.x + 4, box.y + 14}, ANCHOR_START,
             "font-size='12' font-weight='bold'",
             span_of(!square->previous ? "Start"
                     : !square->next   ? "End"
                                       : words));
    if (picture->counts) {
        double visits = cell_visits(picture, cell) / picture->visits_unit;
        snprintf(words, sizeof words, "%.*f", visits < 100 ? 2 : 0, visits);
        svg_text(picture->out, (Point){box.x + box.width / 2, box.y + box.height - 5},
                 ANCHOR_MIDDLE, "font-size='13'", span_of(words));
    }
    if (picture->squares_a_cell > 1)
        return;
    snprintf(words, sizeof words, "%s%" PRIu32, square->jump ? "\xE2\x86\x92" : "+",
             square->jump ? square->jump->number : square->points);
    if (square->jump || square->points)
        svg_text(picture->out, (Point){box.x + box.width - 4, box.y + 14}, ANCHOR_END,
                 "font-size='11'", span_of(words));
    draw_inscription(picture, square, box);
}

void board_picture_draw(const Board *board, const RaceCounts *counts, Box box, Buffer *out) {
    Picture picture = picture_of(board, box);
    picture.counts = counts;
    picture.out = out;
    picture.most_visits = 1;
    for (uint32_t cell = 0; counts && cell < picture.layout.cells; cell++)
        picture.most_visits = fmax(picture.most_visits, cell_visits(&picture, cell));
    if (counts)
        picture.visits_unit = rules_are_endless(&board->rules)
                                  ? fmax(1, (double)histogram_total(&counts->visits)) / 100
                                  : (double)counts_games(counts);
    for (uint32_t cell = 0; cell < picture.layout.cells; cell++)
        draw_ground(&picture, cell);
    for (uint32_t cell = 0; cell < picture.layout.cells; cell++)
        draw_wall(&picture, cell);
    if (picture.squares_a_cell == 1)
        draw_jumps(&picture);
    for (uint32_t cell = 0; cell < picture.layout.cells; cell++)
        draw_words(&picture, cell);
}
