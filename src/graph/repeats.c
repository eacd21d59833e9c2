#include "graph/repeats.h"

#include "base/memory.h"
#include "graph/parallel_edges.h"

#include <inttypes.h>

uint32_t repeats_count_parallel(const Graph *graph) {
    Bundles bundles = bundles_find(graph);
    uint32_t count = 0;
    for (Bundle bundle; bundles_next(&bundles, &bundle);)
        count += (uint32_t)bundle.count - 1;
    free(bundles.listings);
    return count;
}

static void drop(Graph *graph, uint32_t edge) {
    graph->edges[edge].from = NO_VERTEX;
}

static void close_gaps(Graph *graph) {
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

static TunnelState stronger(TunnelState first, TunnelState second) {
    return first == TUNNEL_DESTROYED || second == TUNNEL_REINFORCED ? second : first;
}

static void merge(Graph *graph) {
    Bundles bundles = bundles_find(graph);
    for (Bundle bundle; bundles_next(&bundles, &bundle);)
        for (size_t at = 1; at < bundle.count; at++) {
            uint32_t first = bundle.listings[0].edge, other = bundle.listings[at].edge;
            graph_set_state(graph, first,
                            stronger(graph_state(graph, first), graph_state(graph, other)));
            drop(graph, other);
        }
    free(bundles.listings);
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        if (graph->edges[edge].from == graph->edges[edge].to)
            drop(graph, edge);
    close_gaps(graph);
}

static bool descends(const Graph *graph, uint32_t edge) {
    return graph->edges[edge].from > graph->edges[edge].to;
}

static size_t count_descending(const Graph *graph, Bundle bundle) {
    size_t count = 0;
    for (size_t at = 0; at < bundle.count; at++)
        count += descends(graph, bundle.listings[at].edge);
    return count;
}

/* How many listings can be matched with one that runs the other way. */
static uint32_t count_opposed(const Graph *graph, Bundles bundles) {
    size_t opposed = 0;
    for (Bundle bundle; bundles_next(&bundles, &bundle);) {
        size_t down = count_descending(graph, bundle);
        opposed += down < bundle.count - down ? down : bundle.count - down;
    }
    return (uint32_t)opposed;
}

/* A tie goes to the direction that was listed first. */
static void fold(Graph *graph, Bundles bundles) {
    for (Bundle bundle; bundles_next(&bundles, &bundle);) {
        size_t down = count_descending(graph, bundle);
        bool keeps_down = 2 * down == bundle.count ? descends(graph, bundle.listings[0].edge)
                                                   : 2 * down > bundle.count;
        for (size_t at = 0; at < bundle.count; at++)
            if (descends(graph, bundle.listings[at].edge) != keeps_down)
                drop(graph, bundle.listings[at].edge);
    }
    close_gaps(graph);
}

/* The whole file, unless it has several graphs. */
static uint64_t line_to_blame(const GraphLoader *loader) {
    return loader->number ? loader->first_line : 0;
}

bool repeats_fold(const GraphLoader *loader, Graph *graph, uint32_t first) {
    if (first == graph->edge_count)
        return true;
    Graph part = {.vertex_count = graph->vertex_count,
                  .edge_count = graph->edge_count - first,
                  .edges = graph->edges + first};
    Bundles bundles = bundles_find(&part);
    uint32_t both_ways = count_opposed(&part, bundles);
    uint32_t one_way = part.edge_count - graph_count_loops(&part) - 2 * both_ways;
    if (one_way == 0 || loader->options.repeats != REPEATS_KEEP)
        fold(&part, bundles);
    if (one_way && both_ways && loader->options.repeats == REPEATS_AUTO &&
        loader->format != FORMAT_METIS)
        graph_loader_notice(loader, line_to_blame(loader),
                            "the matrix is not symmetric; its %" PRIu32 " symmetric pairs were "
                            "each taken once, and --repeats keep takes both",
                            both_ways);
    graph->edge_count = first + part.edge_count;
    free(bundles.listings);
    return one_way == 0;
}

static void guess(GraphLoader *loader, Graph *graph) {
    uint32_t up = 0, down = 0;
    for (uint32_t edge = 0; edge < graph->edge_count; edge++) {
        up += graph->edges[edge].from < graph->edges[edge].to;
        down += descends(graph, edge);
    }
    if (up == 0 || down == 0)
        return;
    Bundles bundles = bundles_find(graph);
    uint32_t both_ways = count_opposed(graph, bundles), one_way = up + down - 2 * both_ways;
    if (one_way == 0) {
        fold(graph, bundles);
        graph_loader_notice(loader, line_to_blame(loader),
                            "every edge is listed in both directions, and was taken once; "
                            "--repeats keep takes both");
    } else if (both_ways) {
        loader->doubtful = both_ways > one_way;
        graph_loader_notice(loader, line_to_blame(loader),
                            "%" PRIu32 " of %" PRIu32 " edges are listed in both directions, and "
                            "were taken twice; --repeats merge takes each once",
                            both_ways, both_ways + one_way);
    }
    free(bundles.listings);
}

void repeats_settle(GraphLoader *loader, Graph *graph) {
    if (loader->options.repeats == REPEATS_MERGE)
        merge(graph);
    else if (loader->options.repeats == REPEATS_AUTO && loader->lists_arcs)
        guess(loader, graph);
}
