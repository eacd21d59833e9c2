/* Draws graphs, reads the SVG back, and checks that each edge joins its own two vertices, stays on
 * the page and keeps away from every other vertex.
 *
 *     check-pictures input        the graphs on standard input
 *     check-pictures complements  the complement of each of them
 *     check-pictures COUNT        seeded multigraphs with loops and long names
 *
 * It prints how many graphs, lines, curves, detours and loops it saw. */
#include "../check.h"
#include "base/memory.h"
#include "base/random.h"
#include "cli/input.h"
#include "draw/svg.h"
#include "graph/loader.h"
#include "graph/writer.h"

#include <math.h>

/* Half the widest stroke, and a little more. */
#define CLEARANCE 4.0

enum { GRAPHS, LINES, CURVES, DETOURS, LOOPS, MOST_NUMBERS = 8000 };
static unsigned tallies[LOOPS + 1];

typedef struct {
    Box page, *boxes;
    uint32_t count;
    Edge edge; /* the one that is being followed */
} Drawing;

static bool within(Box box, double margin, Point point) {
    return point.x >= box.x - margin && point.x <= box.x + box.width + margin &&
           point.y >= box.y - margin && point.y <= box.y + box.height + margin;
}

/* Reads the numbers in the quoted values of an element, up to its style. */
static size_t read_numbers(const char *text, double *numbers) {
    size_t count = 0;
    for (bool quoted = false;
         *text != '\n' && strncmp(text, " stroke", 7) != 0 && strncmp(text, " rx", 3) != 0;) {
        char *end = (char *)text + 1;
        quoted ^= *text == '\'';
        CHECK(count < MOST_NUMBERS);
        if (quoted && strchr("-0123456789", *text))
            numbers[count++] = strtod(text, &end);
        text = end;
    }
    return count;
}

static void check_point(const Drawing *drawing, Point point) {
    CHECK(within(drawing->page, 0, point));
    for (uint32_t vertex = 0; vertex < drawing->count; vertex++)
        CHECK(vertex == drawing->edge.from || vertex == drawing->edge.to ||
              !within(drawing->boxes[vertex], CLEARANCE, point));
}

/* Follows a quadratic curve in steps of at most 3 pixels. */
static void follow(const Drawing *drawing, const double *from, const double *by, const double *to) {
    double speed =
        2 * fmax(hypot(by[0] - from[0], by[1] - from[1]), hypot(to[0] - by[0], to[1] - by[1]));
    for (int step = 0, steps = (int)(speed / 3) + 1; step <= steps; step++) {
        double t = (double)step / steps, s = 1 - t;
        check_point(drawing, (Point){s * s * from[0] + 2 * s * t * by[0] + t * t * to[0],
                                     s * s * from[1] + 2 * s * t * by[1] + t * t * to[1]});
    }
}

static void check_loop(const Drawing *drawing, const double *circle) {
    CHECK(drawing->edge.from == drawing->edge.to);
    CHECK(within(drawing->boxes[drawing->edge.from], 0, (Point){circle[0], circle[1] + circle[2]}));
    for (int step = 0; step < 63; step++)
        check_point(drawing, (Point){circle[0] + circle[2] * cos(step / 10.0),
                                     circle[1] + circle[2] * sin(step / 10.0)});
}

static void check_edge(const Drawing *drawing, const char *element) {
    static double at[MOST_NUMBERS];
    size_t count = read_numbers(element, at);
    int kind = strncmp(element, "<circle", 7) == 0 ? LOOPS
               : strncmp(element, "<path", 5) == 0 ? CURVES
               : count == 4                        ? LINES
                                                   : DETOURS;
    tallies[kind]++;
    if (kind == LOOPS) {
        check_loop(drawing, at);
        return;
    }
    CHECK(count >= 4 && within(drawing->boxes[drawing->edge.from], 0, (Point){at[0], at[1]}));
    CHECK(within(drawing->boxes[drawing->edge.to], 0, (Point){at[count - 2], at[count - 1]}));
    if (kind == CURVES)
        follow(drawing, at, at + 2, at + 4);
    for (const double *from = at; kind != CURVES && from + 2 < at + count; from += 2)
        follow(drawing, from, (double[]){(from[0] + from[2]) / 2, (from[1] + from[3]) / 2},
               from + 2);
}

static void read_boxes(Drawing *drawing, const char *text) {
    static double at[MOST_NUMBERS];
    for (uint32_t vertex = 0; vertex < drawing->count; vertex++) {
        text = strstr(text + 1, "<rect");
        CHECK(text && read_numbers(text, at) == 4);
        Box box = drawing->boxes[vertex] = (Box){at[0], at[1], at[2], at[3]};
        for (const Box *other = drawing->boxes; other < drawing->boxes + vertex; other++)
            CHECK(box.x > other->x + other->width || other->x > box.x + box.width ||
                  box.y > other->y + other->height || other->y > box.y + box.height);
    }
}

static void check_graph(const Graph *graph) {
    Buffer svg = {0};
    CHECK(graph_write(graph, &format_svg, &svg, NULL) == NULL);
    const char *text = buffer_string(&svg);
    Drawing drawing = {.page = {0, 0, strtod(strstr(text, "width='") + 7, NULL),
                                strtod(strstr(text, "height='") + 8, NULL)},
                       .boxes = memory_allocate(graph->vertex_count, sizeof(Box)),
                       .count = graph->vertex_count};
    read_boxes(&drawing, strstr(text, "<g class='vertices'"));
    text = strstr(text, "<g class='edges'");
    for (uint32_t edge = 0; edge < graph->edge_count; edge++) {
        text = strchr(text, '\n') + 1;
        drawing.edge = edge_ascending(graph->edges[edge]);
        check_edge(&drawing, text);
    }
    CHECK(strncmp(strchr(text, '\n'), "\n</g>", 5) == 0);
    tallies[GRAPHS]++;
    free(drawing.boxes);
    buffer_destroy(&svg);
}

static void draw_graph(Graph *graph, Random *random) {
    uint32_t count = 1 + random_below(random, random_below(random, 8) ? 16 : 80);
    uint32_t longest = random_below(random, 3) ? 1 : 30;
    graph_clear(graph);
    for (uint32_t vertex = 0; vertex < count; vertex++) {
        char name[48];
        snprintf(name, sizeof name, "%0*u", (int)random_below(random, longest), (unsigned)vertex);
        graph_add_vertex(graph, span_of(name));
    }
    for (uint32_t left = random_below(random, 4 * count); left > 0; left--) {
        uint32_t from = random_below(random, count), to = random_below(random, count);
        for (uint32_t copies = random_below(random, 8) ? 1 : random_below(random, 9); copies > 0;
             copies--)
            graph_add_edge(graph, from, to);
    }
}

static void complement(Graph *graph) {
    uint32_t count = graph->vertex_count;
    bool *joined = memory_allocate((size_t)count * count, sizeof *joined);
    while (graph->edge_count > 0) {
        Edge edge = edge_ascending(graph->edges[--graph->edge_count]);
        joined[edge.from * count + edge.to] = true;
    }
    for (uint32_t to = 0; to < count; to++)
        for (uint32_t from = 0; from < to; from++)
            if (!joined[from * count + to])
                graph_add_edge(graph, from, to);
    free(joined);
}

static void check_input(Graph *graph, bool complements) {
    Reader reader;
    GraphLoader loader;
    input_open(&reader, "-");
    graph_loader_init(&loader, &reader, (LoadOptions){0});
    while (graph_load(&loader, graph)) {
        if (complements)
            complement(graph);
        check_graph(graph);
    }
    graph_loader_destroy(&loader);
    CHECK(input_close(&reader) == STATUS_DONE);
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    uint64_t seeds = strtoul(argv[1], NULL, 10);
    Graph graph;
    graph_init(&graph);
    if (seeds == 0)
        check_input(&graph, strcmp(argv[1], "complements") == 0);
    for (uint64_t seed = 0; seed < seeds; seed++) {
        Random random = random_from_seed(seed);
        draw_graph(&graph, &random);
        check_graph(&graph);
    }
    printf("%u %u %u %u %u\n", tallies[0], tallies[1], tallies[2], tallies[3], tallies[4]);
    graph_destroy(&graph);
    return 0;
}
