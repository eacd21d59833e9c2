/* The generators that use no random numbers. */
#include "graph/generate/generate.h"

#include <inttypes.h>

enum { LETTERS = 26 };

void generate_cell_name(Buffer *out, uint32_t column, uint32_t row) {
    char letters[8];
    size_t start = sizeof letters;
    for (uint64_t rest = (uint64_t)column + 1; rest; rest = (rest - 1) / LETTERS)
        letters[--start] = (char)('a' + (rest - 1) % LETTERS);
    buffer_add(out, (Span){letters + start, sizeof letters - start});
    buffer_add_count(out, (uint64_t)row + 1);
}

/* Adds a grid's cells and edges column by column, after any vertices that the graph already has. */
static void add_cells(Graph *graph, uint32_t width, uint32_t height) {
    Buffer name = {0};
    for (uint32_t column = 0; column < width; column++)
        for (uint32_t row = 0; row < height; row++) {
            name.length = 0;
            generate_cell_name(&name, column, row);
            uint32_t cell = graph_add_vertex(graph, buffer_span(&name));
            if (column > 0)
                graph_add_edge(graph, cell - height, cell);
            if (row > 0)
                graph_add_edge(graph, cell - 1, cell);
        }
    buffer_destroy(&name);
}

void generate_terminals(Graph *graph) {
    if (graph->vertex_count < 2)
        return;
    graph->hole = 0;
    graph->garden = graph->vertex_count - 1;
}

void generate_grid(Graph *graph, uint32_t width, uint32_t height) {
    buffer_format(&graph->name, "grid %" PRIu32 " %" PRIu32, width, height);
    add_cells(graph, width, height);
    generate_terminals(graph);
}

void generate_bridgit(Graph *graph, uint32_t size) {
    buffer_format(&graph->name, "bridgit %" PRIu32, size);
    uint32_t west = graph_add_vertex(graph, span_of("west"));
    for (uint32_t row = 0; row < size; row++)
        graph_add_edge(graph, west, 1 + row);
    add_cells(graph, size - 1, size);
    uint32_t east = graph_add_vertex(graph, span_of("east"));
    for (uint32_t row = 0; size > 1 && row < size; row++)
        graph_add_edge(graph, east - size + row, east);
    generate_terminals(graph);
}

/* This is a planar Laman graph: it has 2n - 3 edges, and no k of its vertices span more than 2k -
 * 3. That is one edge short of two disjoint spanning trees, so whoever moves first can win, but
 * cannot afford to waste a move. */
void generate_garden(Graph *graph) {
    static const char *const places[] = {
        "hole",  "ash",    "birch",   "clover",  "daisy",    "elm",   "fern",   "gate",
        "hedge", "ivy",    "juniper", "kiln",    "lawn",     "maple", "nettle", "oak",
        "pond",  "quince", "rock",    "shed",    "thyme",    "urn",   "vine",   "well",
        "yew",   "arch",   "bench",   "compost", "dovecote", "fence", "hive",   "garden"};
    static const uint8_t paths[][2] = {
        {0, 1},   {0, 2},   {0, 3},   {0, 4},   {1, 2},   {1, 5},   {1, 6},   {2, 6},   {2, 7},
        {3, 4},   {3, 7},   {3, 8},   {4, 9},   {5, 6},   {5, 10},  {6, 7},   {6, 11},  {6, 12},
        {7, 12},  {8, 13},  {8, 14},  {9, 14},  {9, 15},  {10, 11}, {10, 16}, {10, 17}, {11, 12},
        {11, 17}, {12, 13}, {12, 18}, {13, 18}, {13, 19}, {13, 20}, {14, 15}, {15, 21}, {16, 17},
        {16, 22}, {17, 18}, {17, 23}, {18, 19}, {19, 20}, {19, 24}, {19, 25}, {20, 21}, {21, 26},
        {22, 23}, {22, 27}, {23, 24}, {23, 27}, {23, 28}, {24, 28}, {24, 29}, {25, 26}, {25, 29},
        {26, 30}, {27, 31}, {28, 29}, {28, 31}, {29, 30}, {29, 31}, {30, 31}};
    buffer_add_string(&graph->name, "garden");
    for (size_t at = 0; at < COUNT_OF(places); at++)
        graph_add_vertex(graph, span_of(places[at]));
    for (size_t at = 0; at < COUNT_OF(paths); at++)
        graph_add_edge(graph, paths[at][0], paths[at][1]);
    generate_terminals(graph);
}

void generate_complete(Graph *graph, uint32_t vertex_count) {
    buffer_format(&graph->name, "complete %" PRIu32, vertex_count);
    graph_count_vertices(graph, vertex_count, 1);
    for (uint32_t from = 0; from < vertex_count; from++)
        for (uint32_t to = from + 1; to < vertex_count; to++)
            graph_add_edge(graph, from, to);
    generate_terminals(graph);
}
