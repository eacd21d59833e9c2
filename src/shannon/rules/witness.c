#include "shannon/rules/witness.h"

#include "base/memory.h"
#include "graph/writer.h"
#include "shannon/rules/breadth_first.h"

static void close_unreinforced(const Graph *graph, bool *closed) {
    for (uint32_t arc = 0; arc < 2 * graph->edge_count; arc++)
        closed[arc] = graph_state(graph, arc / 2) != TUNNEL_REINFORCED;
}

static void write_path(const ShannonPosition *position, BreadthFirst *search, bool *closed,
                       Buffer *out) {
    const Graph *graph = &position->graph;
    close_unreinforced(graph, closed);
    breadth_first_run(search, position->garden, position->hole, closed);
    for (uint32_t at = position->hole; at != position->garden;
         at = breadth_first_previous(search, at)) {
        graph_write_vertex(graph, at, out);
        buffer_add_byte(out, ' ');
    }
    graph_write_vertex(graph, position->garden, out);
}

static void write_arc(const Graph *graph, const BreadthFirst *search, uint32_t arc, bool is_first,
                      Buffer *out) {
    buffer_add_string(out, is_first ? "" : ", ");
    graph_write_vertex(graph, breadth_first_head(search, arc ^ 1), out);
    buffer_add_byte(out, ' ');
    graph_write_vertex(graph, breadth_first_head(search, arc), out);
}

static void write_tree(const Graph *graph, BreadthFirst *search, bool *closed, Buffer *out) {
    close_unreinforced(graph, closed);
    breadth_first_run(search, 0, NO_VERTEX, closed);
    for (uint32_t at = 1; at < graph->vertex_count; at++)
        write_arc(graph, search, search->via[search->queue[at]], at == 1, out);
}

/* Returns the first vertex that cannot be reached from vertex 0, or NO_VERTEX. */
static uint32_t find_unreached(BreadthFirst *search, const bool *closed) {
    breadth_first_run(search, 0, NO_VERTEX, closed);
    for (uint32_t vertex = 0; vertex < search->vertex_count; vertex++)
        if (search->distance[vertex] == UNREACHED)
            return vertex;
    return NO_VERTEX;
}

/* The first search finds the vertices that the hole can still reach. The second finds those that
 * the garden reaches in the original graph without entering the first set. The tunnels between the
 * two sets are a minimal cut. In the spanning game, any vertex that is cut off serves as the
 * garden. */
static void write_cut(const ShannonPosition *position, BreadthFirst *search, bool *closed,
                      Buffer *out) {
    const Graph *graph = &position->graph;
    uint32_t arc_count = 2 * graph->edge_count;
    for (uint32_t arc = 0; arc < arc_count; arc++)
        closed[arc] = graph_state(graph, arc / 2) == TUNNEL_DESTROYED;
    uint32_t garden = graph->spanning ? find_unreached(search, closed) : position->garden;
    breadth_first_run(search, position_origin(position), NO_VERTEX, closed);
    for (uint32_t arc = 0; arc < arc_count; arc++)
        closed[arc] = search->distance[breadth_first_head(search, arc)] != UNREACHED;
    breadth_first_run(search, garden, NO_VERTEX, closed);
    size_t start = out->length;
    for (uint32_t arc = 0; arc < arc_count; arc++)
        if (closed[arc ^ 1] && search->distance[breadth_first_head(search, arc)] != UNREACHED)
            write_arc(graph, search, arc, out->length == start, out);
}

void witness_write(const ShannonPosition *position, Side winner, Buffer *out) {
    const Graph *graph = &position->graph;
    bool *closed = memory_allocate(graph->edge_count, 2 * sizeof *closed);
    BreadthFirst search = {0};
    breadth_first_prepare(&search, graph->edges, graph->edge_count, graph->vertex_count);
    if (winner == SIDE_WOODCHUCK && graph->spanning)
        write_tree(graph, &search, closed, out);
    else if (winner == SIDE_WOODCHUCK)
        write_path(position, &search, closed, out);
    else if (!graph->spanning || find_unreached(&search, NULL) == NO_VERTEX)
        write_cut(position, &search, closed, out);
    breadth_first_destroy(&search);
    free(closed);
}
