#include "shannon/rules/witness.h"

#include "base/memory.h"
#include "graph/writer.h"
#include "shannon/rules/breadth_first.h"

static void write_path(const ShannonPosition *position, BreadthFirst *search, bool *closed,
                       Buffer *out) {
    const Graph *graph = &position->graph;
    for (uint32_t arc = 0; arc < 2 * graph->edge_count; arc++)
        closed[arc] = graph_state(graph, arc / 2) != TUNNEL_REINFORCED;
    breadth_first_run(search, position->garden, position->hole, closed);
    for (uint32_t at = position->hole; at != position->garden;
         at = breadth_first_previous(search, at)) {
        graph_write_vertex(graph, at, out);
        buffer_add_byte(out, ' ');
    }
    graph_write_vertex(graph, position->garden, out);
}

/* The first search finds the vertices that the hole can still reach. The second finds those that
 * the garden reaches in the original graph without entering the first set. The tunnels between the
 * two sets are a minimal cut. */
static void write_cut(const ShannonPosition *position, BreadthFirst *search, bool *closed,
                      Buffer *out) {
    const Graph *graph = &position->graph;
    uint32_t arc_count = 2 * graph->edge_count;
    for (uint32_t arc = 0; arc < arc_count; arc++)
        closed[arc] = graph_state(graph, arc / 2) == TUNNEL_DESTROYED;
    breadth_first_run(search, position->hole, NO_VERTEX, closed);
    for (uint32_t arc = 0; arc < arc_count; arc++)
        closed[arc] = search->distance[breadth_first_head(search, arc)] != UNREACHED;
    breadth_first_run(search, position->garden, NO_VERTEX, closed);
    const char *separator = "";
    for (uint32_t arc = 0; arc < arc_count; arc++) {
        if (!closed[arc ^ 1] || search->distance[breadth_first_head(search, arc)] == UNREACHED)
            continue;
        buffer_add_string(out, separator);
        graph_write_vertex(graph, breadth_first_head(search, arc ^ 1), out);
        buffer_add_byte(out, ' ');
        graph_write_vertex(graph, breadth_first_head(search, arc), out);
        separator = ", ";
    }
}

void witness_write(const ShannonPosition *position, Side winner, Buffer *out) {
    const Graph *graph = &position->graph;
    bool *closed = memory_allocate(graph->edge_count, 2 * sizeof *closed);
    BreadthFirst search = {0};
    breadth_first_prepare(&search, graph->edges, graph->edge_count, graph->vertex_count);
    (winner == SIDE_WOODCHUCK ? write_path : write_cut)(position, &search, closed, out);
    breadth_first_destroy(&search);
    free(closed);
}
