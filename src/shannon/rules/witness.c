/* One search finds the path, and two find the cut. */
#include "shannon/rules/witness.h"

#include "base/memory.h"
#include "graph/writer.h"
#include "shannon/rules/breadth_first.h"

static void write_path(const Position *position, Search *search, bool *closed, Buffer *out) {
    const Graph *graph = &position->graph;
    for (uint32_t arc = 0; arc < 2 * graph->edge_count; arc++)
        closed[arc] = graph_state(graph, arc / 2) != TUNNEL_REINFORCED;
    search_run(search, position->garden, position->hole, closed);
    for (uint32_t at = position->hole; at != position->garden; at = search_previous(search, at)) {
        graph_write_vertex(graph, at, out);
        buffer_add_byte(out, ' ');
    }
    graph_write_vertex(graph, position->garden, out);
}

/* Of the tunnels out of the hole's side, only those count from which the garden can be reached
 * without coming back. */
static void write_cut(const Position *position, Search *search, bool *closed, Buffer *out) {
    const Graph *graph = &position->graph;
    uint32_t arc_count = 2 * graph->edge_count;
    for (uint32_t arc = 0; arc < arc_count; arc++)
        closed[arc] = graph_state(graph, arc / 2) == TUNNEL_DESTROYED;
    search_run(search, position->hole, NO_VERTEX, closed);
    for (uint32_t arc = 0; arc < arc_count; arc++)
        closed[arc] = search->distance[search_head(search, arc)] != UNREACHED;
    search_run(search, position->garden, NO_VERTEX, closed);
    const char *separator = "";
    for (uint32_t arc = 0; arc < arc_count; arc++) {
        if (!closed[arc ^ 1] || search->distance[search_head(search, arc)] == UNREACHED)
            continue;
        buffer_add_string(out, separator);
        graph_write_vertex(graph, search_head(search, arc ^ 1), out);
        buffer_add_byte(out, ' ');
        graph_write_vertex(graph, search_head(search, arc), out);
        separator = ", ";
    }
}

void witness_write(const Position *position, Side victor, Buffer *out) {
    const Graph *graph = &position->graph;
    bool *closed = memory_allocate(graph->edge_count, 2 * sizeof *closed);
    Search search = {0};
    search_prepare(&search, graph->edges, graph->edge_count, graph->vertex_count);
    (victor == SIDE_WOODCHUCK ? write_path : write_cut)(position, &search, closed, out);
    search_destroy(&search);
    free(closed);
}
