/* check-round-trips COUNT: writes so many seeded graphs with awkward names in every format, and
 * reads each back. Prints the formats that it checked. The names are those that could be taken for
 * something else. */
#include "base/random.h"
#include "round_trip.h"

// clang-format off
static const char *const awkward[] = {
    "0", "1", "2", "3", "4", "5", "007", "1.0", "-1", "1,5", "4294967296", "1e3",
    "a", "b", "c", "e", "p", "x", "n1", "n2", "node1", "node2", "id", "NA", "true", "Bw", ":Fa@x^",
    "source", "target", "from", "to", "weight", "state", "start", "end", "FromNodeId", "ToNodeId",
    "tunnels", "edge", "vertex", "hole", "garden", "turn", "destroy", "reinforced",
    "graph", "digraph", "strict", "subgraph", "*Vertices", "<graphml>", ">>graph6<<", "/*", "//",
    "{", "}", "[", "]", "(1", "{'w':", "--", "->", "-", "=1+1", "'=x", "@a", "sep=;",
    "#", "#tag", "%", "%%MatrixMarket", "a#b", "a,b", "a;b", "a|b", "a:", "a,", "a\tb", "a\nb",
    "old well", " padded ", "p edge 2 1", "edge a b", "\"", "\"q\"", "it's", "a\\", "a\\\\", "\\n",
    "&amp;", "]]>", "Café", "庭", "🥕", "“q”", "a\u00A0b", "", "\x01", "\r"};
// clang-format on

static Span draw_name(Random *random, uint32_t reach) {
    return span_of(awkward[random_below(random, reach)]);
}

static void draw_vertices(Random *random, Graph *graph) {
    uint32_t count = 1 + random_below(random, random_below(random, 20) ? 6 : 70);
    uint32_t kind = random_below(random, 8);
    if (kind < 2)
        graph_count_vertices(graph, count, kind);
    while (kind >= 2 && count--)
        graph_add_vertex(graph, draw_name(random, kind == 2   ? 12
                                                  : kind == 3 ? 30
                                                              : COUNT_OF(awkward)));
}

static void draw_game(Random *random, Graph *graph) {
    buffer_add(&graph->name, draw_name(random, COUNT_OF(awkward)));
    graph->hole = random_below(random, graph->vertex_count);
    graph->garden = random_below(random, graph->vertex_count);
    graph->turn = (Side)random_below(random, 3);
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        graph_set_state(graph, edge, (TunnelState)random_below(random, 3));
    for (uint32_t count = random_below(random, 3); count; count--) {
        Span from = draw_name(random, COUNT_OF(awkward));
        graph_add_move(graph, (Side)count, from, draw_name(random, COUNT_OF(awkward)), 0);
    }
}

static void draw_graph(Random *random, Graph *graph) {
    graph_clear(graph);
    draw_vertices(random, graph);
    uint32_t size = graph->vertex_count;
    for (uint32_t count = random_below(random, size > 6 ? 300 : 7); count; count--) {
        uint32_t from = random_below(random, size);
        graph_add_edge(graph, from, random_below(random, size));
    }
    if (random_below(random, 4) == 0)
        draw_game(random, graph);
}

/* Returns how many of the graphs the format accepted. */
static long check_format(GraphFormat format, long count) {
    Random random = random_from_seed(4);
    long taken = 0;
    Graph graph;
    graph_init(&graph);
    while (count--) {
        draw_graph(&random, &graph);
        taken += check_round_trip(&graph, format);
    }
    graph_destroy(&graph);
    return taken;
}

int main(int argc, char **argv) {
    CHECK(argc == 2);
    long count = strtol(argv[1], NULL, 10);
    for (const GraphFormat *row = graph_formats; *row; row++)
        if ((*row)->write && (*row)->read) {
            CHECK(check_format(*row, count) > count * 3 / 4);
            puts(graph_format_name(*row));
        }
    return 0;
}
