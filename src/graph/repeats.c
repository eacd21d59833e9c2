#include "graph/repeats.h"

#include "base/memory.h"
#include "graph/parallel_edges.h"

#include <inttypes.h>

uint32_t repeats_count_parallel(const Graph *graph) {
    ParallelEdges parallel = parallel_edges_find(graph);
    uint32_t count = 0;
    for (EdgeGroup group; parallel_edges_next(&parallel, &group);)
        count += (uint32_t)group.count - 1;
    free(parallel.refs);
    return count;
}

static void mark_removed(Graph *graph, uint32_t edge) {
    graph->edges[edge].from = NO_VERTEX;
}

static void remove_marked(Graph *graph) {
    uint32_t kept = 0;
    for (uint32_t edge = 0; edge < graph->edge_count; edge++) {
        if (graph->edges[edge].from == NO_VERTEX)
            continue;
        graph_set_state(graph, kept, graph_state(graph, edge));
        graph->edges[kept++] = graph->edges[edge];
    }
    graph->edge_count = kept;
    if (graph->state_count > kept)
        graph->state_count = kept;
}

/* Reinforced if either edge is, and destroyed only if both are. */
static TunnelState merged_state(TunnelState first, TunnelState second) {
    return first == TUNNEL_DESTROYED || second == TUNNEL_REINFORCED ? second : first;
}

static void make_simple(Graph *graph) {
    ParallelEdges parallel = parallel_edges_find(graph);
    for (EdgeGroup group; parallel_edges_next(&parallel, &group);)
        for (size_t at = 1; at < group.count; at++) {
            uint32_t first = group.refs[0].edge, other = group.refs[at].edge;
            graph_set_state(graph, first,
                            merged_state(graph_state(graph, first), graph_state(graph, other)));
            mark_removed(graph, other);
        }
    free(parallel.refs);
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        if (graph->edges[edge].from == graph->edges[edge].to)
            mark_removed(graph, edge);
    remove_marked(graph);
}

static bool descends(const Graph *graph, uint32_t edge) {
    return graph->edges[edge].from > graph->edges[edge].to;
}

static size_t count_descending(const Graph *graph, EdgeGroup group) {
    size_t count = 0;
    for (size_t at = 0; at < group.count; at++)
        count += descends(graph, group.refs[at].edge);
    return count;
}

/* Counts the pairs of an edge u-v and an edge v-u, with no edge in two pairs. */
static uint32_t count_opposed(const Graph *graph, ParallelEdges parallel) {
    size_t opposed = 0;
    for (EdgeGroup group; parallel_edges_next(&parallel, &group);) {
        size_t down = count_descending(graph, group);
        opposed += down < group.count - down ? down : group.count - down;
    }
    return (uint32_t)opposed;
}

/* Keeps, in each group, only the edges that run in the more common direction. A tie goes to the
 * direction that was listed first. */
static void keep_one_direction(Graph *graph, ParallelEdges parallel) {
    for (EdgeGroup group; parallel_edges_next(&parallel, &group);) {
        size_t down = count_descending(graph, group);
        bool keeps_down =
            2 * down == group.count ? descends(graph, group.refs[0].edge) : 2 * down > group.count;
        for (size_t at = 0; at < group.count; at++)
            if (descends(graph, group.refs[at].edge) != keeps_down)
                mark_removed(graph, group.refs[at].edge);
    }
    remove_marked(graph);
}

/* A notice about a file's first graph names no line. One about a later graph names its first
 * line. */
static uint64_t notice_line(const GraphLoader *loader) {
    return loader->number ? loader->first_line : 0;
}

bool repeats_merge_symmetric(const GraphLoader *loader, Graph *graph, uint32_t first) {
    if (first == graph->edge_count)
        return true;
    Graph part = {.vertex_count = graph->vertex_count,
                  .edge_count = graph->edge_count - first,
                  .edges = graph->edges + first};
    ParallelEdges parallel = parallel_edges_find(&part);
    uint32_t both_ways = count_opposed(&part, parallel);
    uint32_t one_way = part.edge_count - graph_count_loops(&part) - 2 * both_ways;
    if (one_way == 0 || loader->options.repeats != REPEATS_KEEP)
        keep_one_direction(&part, parallel);
    if (one_way && both_ways && loader->options.repeats == REPEATS_AUTO)
        graph_loader_notice(
            loader, notice_line(loader),
            "the matrix is not symmetric; its %" PRIu32
            " symmetric pairs were read as one edge each; --repeats keep reads them as two",
            both_ways);
    graph->edge_count = first + part.edge_count;
    free(parallel.refs);
    return one_way == 0;
}

static void halve_if_listed_both_ways(GraphLoader *loader, Graph *graph) {
    uint32_t up = 0, down = 0;
    for (uint32_t edge = 0; edge < graph->edge_count; edge++) {
        up += graph->edges[edge].from < graph->edges[edge].to;
        down += descends(graph, edge);
    }
    if (up == 0 || down == 0)
        return;
    ParallelEdges parallel = parallel_edges_find(graph);
    uint32_t both_ways = count_opposed(graph, parallel), one_way = up + down - 2 * both_ways;
    if (one_way == 0) {
        keep_one_direction(graph, parallel);
        graph_loader_notice(loader, notice_line(loader),
                            "every edge is listed in both directions, and was taken once; "
                            "--repeats keep reads each as two parallel edges");
    } else if (both_ways) {
        loader->doubtful = both_ways > one_way;
        graph_loader_notice(loader, notice_line(loader),
                            "%" PRIu32 " of %" PRIu32
                            " edges are listed in both directions, and were read as two parallel "
                            "edges each; --repeats merge reads each as one",
                            both_ways, both_ways + one_way);
    }
    free(parallel.refs);
}

void repeats_apply(GraphLoader *loader, Graph *graph) {
    if (loader->options.repeats == REPEATS_MERGE)
        make_simple(graph);
    else if (loader->options.repeats == REPEATS_AUTO && loader->lists_arcs)
        halve_if_listed_both_ways(loader, graph);
}
