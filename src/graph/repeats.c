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

static bool is_removed(const Graph *graph, uint32_t edge) {
    return graph->edges[edge].from == NO_VERTEX;
}

static void remove_marked(Graph *graph) {
    uint32_t kept = 0;
    for (uint32_t edge = 0; edge < graph->edge_count; edge++) {
        if (is_removed(graph, edge))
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

static void merge_edge(Graph *graph, uint32_t kept, uint32_t dropped) {
    if (graph->state_count)
        graph_set_state(graph, kept,
                        merged_state(graph_state(graph, kept), graph_state(graph, dropped)));
    mark_removed(graph, dropped);
}

static void make_simple(Graph *graph) {
    ParallelEdges parallel = parallel_edges_find(graph);
    for (EdgeGroup group; parallel_edges_next(&parallel, &group);)
        for (size_t at = 1; at < group.count; at++)
            merge_edge(graph, group.refs[0].edge, group.refs[at].edge);
    free(parallel.refs);
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        if (graph->edges[edge].from == graph->edges[edge].to)
            mark_removed(graph, edge);
    remove_marked(graph);
}

/* A graph whose edges are arcs, except for any that have a flag set in `undirected`. */
typedef struct {
    const Graph *graph;
    Span undirected;
} Arcs;

typedef enum { RUNS_UP, RUNS_DOWN, RUNS_NEITHER } ArcSense;

static inline ArcSense sense_of(Arcs arcs, uint32_t edge) {
    Edge ends = arcs.graph->edges[edge];
    if (ends.from == ends.to || (edge < arcs.undirected.length && arcs.undirected.text[edge]))
        return RUNS_NEITHER;
    return ends.from > ends.to ? RUNS_DOWN : RUNS_UP;
}

typedef struct {
    size_t up, down;
} SenseCounts;

static inline SenseCounts count_senses(Arcs arcs, EdgeGroup group) {
    SenseCounts counts = {0};
    for (size_t at = 0; at < group.count; at++) {
        ArcSense sense = sense_of(arcs, group.refs[at].edge);
        counts.up += sense == RUNS_UP;
        counts.down += sense == RUNS_DOWN;
    }
    return counts;
}

static inline size_t count_pairs(SenseCounts counts) {
    return counts.up < counts.down ? counts.up : counts.down;
}

/* No edge is counted in two pairs. */
static Symmetry measure(Arcs arcs, ParallelEdges parallel) {
    uint32_t pairs = 0;
    for (EdgeGroup group; parallel_edges_next(&parallel, &group);)
        pairs += (uint32_t)count_pairs(count_senses(arcs, group));
    return (Symmetry){pairs, arcs.graph->edge_count - graph_count_loops(arcs.graph) - 2 * pairs};
}

Symmetry repeats_measure_symmetry(const Graph *graph) {
    ParallelEdges parallel = parallel_edges_find(graph);
    Symmetry symmetry = measure((Arcs){.graph = graph}, parallel);
    free(parallel.refs);
    return symmetry;
}

/* Merges each arc that runs in the less common direction into one that runs in the other. A tie
 * goes to the direction that was listed first. */
static void merge_group(Graph *graph, Arcs arcs, EdgeGroup group) {
    SenseCounts counts = count_senses(arcs, group);
    const EdgeRef *kept = group.refs, *dropped = group.refs;
    if (group.count == 2 && count_pairs(counts) == 1) {
        merge_edge(graph, kept->edge, group.refs[1].edge);
        return;
    }
    bool keeps_down = counts.up == counts.down ? sense_of(arcs, kept->edge) == RUNS_DOWN
                                               : counts.down > counts.up;
    for (size_t count = count_pairs(counts); count > 0; count--, kept++, dropped++) {
        while (is_removed(arcs.graph, kept->edge) ||
               sense_of(arcs, kept->edge) != (keeps_down ? RUNS_DOWN : RUNS_UP))
            kept++;
        while (sense_of(arcs, dropped->edge) != (keeps_down ? RUNS_UP : RUNS_DOWN))
            dropped++;
        merge_edge(graph, kept->edge, dropped->edge);
    }
}

static void merge_pairs(Graph *graph, Arcs arcs, ParallelEdges parallel) {
    for (EdgeGroup group; parallel_edges_next(&parallel, &group);)
        merge_group(graph, arcs, group);
    remove_marked(graph);
}

/* Edges that all run one way, as in a triangular matrix, need no search for pairs. */
static bool runs_both_ways(const Graph *graph, uint32_t first) {
    bool up = false, down = false;
    for (uint32_t edge = first; edge < graph->edge_count && !(up && down); edge++) {
        up |= graph->edges[edge].from < graph->edges[edge].to;
        down |= graph->edges[edge].from > graph->edges[edge].to;
    }
    return up && down;
}

/* A notice about a file's first graph names no line. One about a later graph names its first
 * line. */
static uint64_t notice_line(const GraphLoader *loader) {
    return loader->number ? loader->first_line : 0;
}

static void report_direction(GraphLoader *loader) {
    if (graph_loader_is_first_time(loader, ONCE_DIRECTION))
        graph_loader_notice(
            loader, notice_line(loader),
            "the edges have directions, which were dropped: each can be crossed both ways");
}

Symmetry repeats_merge_symmetric(GraphLoader *loader, Graph *graph, uint32_t first) {
    if (first == graph->edge_count)
        return (Symmetry){0};
    Graph part = {.vertex_count = graph->vertex_count,
                  .edge_count = graph->edge_count - first,
                  .edges = graph->edges + first};
    /* Only a whole graph can have states here, and `part` has none. */
    Graph *merged = first ? &part : graph;
    Arcs arcs = {.graph = merged};
    ParallelEdges parallel = parallel_edges_find(&part);
    Symmetry symmetry = measure(arcs, parallel);
    if (symmetry.one_way == 0 || loader->options.repeats != REPEATS_KEEP)
        merge_pairs(merged, arcs, parallel);
    graph->edge_count = first + merged->edge_count;
    free(parallel.refs);
    return symmetry;
}

void repeats_merge_matrix(GraphLoader *loader, Graph *graph, uint32_t first) {
    bool is_triangular = !runs_both_ways(graph, first);
    Symmetry symmetry = repeats_merge_symmetric(loader, graph, first);
    if (symmetry.one_way && symmetry.both_ways && loader->options.repeats == REPEATS_AUTO)
        graph_loader_guess(loader, notice_line(loader),
                           "the matrix is not symmetric; its %" PRIu32
                           " symmetric pairs were read as one edge each, as by --repeats mutual; "
                           "--repeats keep reads them as two",
                           symmetry.both_ways);
    if (symmetry.one_way && !is_triangular)
        report_direction(loader);
}

static void report_pairs(GraphLoader *loader, Symmetry symmetry) {
    loader->doubtful = symmetry.one_way && symmetry.both_ways > symmetry.one_way;
    if (symmetry.one_way == 0)
        graph_loader_guess(
            loader, notice_line(loader),
            "every edge is listed in both directions, and was taken once, as by --repeats mutual; "
            "--repeats keep reads each as two parallel edges");
    else
        graph_loader_guess(loader, notice_line(loader),
                           "%" PRIu32 " of %" PRIu32
                           " edges are listed in both directions, and were read as two parallel "
                           "edges each, as by --repeats keep; --repeats mutual reads each as one",
                           symmetry.both_ways, symmetry.both_ways + symmetry.one_way);
}

/* Applies the rule auto or mutual. Returns whether every arc was merged with its reverse, in which
 * case the directions meant nothing. */
static bool merge_mutual(GraphLoader *loader, Graph *graph) {
    if (!runs_both_ways(graph, 0))
        return false;
    Arcs arcs = {graph, buffer_span(&loader->undirected)};
    ParallelEdges parallel = parallel_edges_find(graph);
    Symmetry symmetry = measure(arcs, parallel);
    if (symmetry.one_way == 0 || loader->options.repeats == REPEATS_MUTUAL)
        merge_pairs(graph, arcs, parallel);
    if (symmetry.both_ways && loader->options.repeats == REPEATS_AUTO)
        report_pairs(loader, symmetry);
    free(parallel.refs);
    return symmetry.one_way == 0;
}

void repeats_apply(GraphLoader *loader, Graph *graph) {
    bool is_symmetric = graph->edge_count == 0;
    if (loader->options.repeats == REPEATS_MERGE)
        make_simple(graph);
    else if (loader->options.repeats != REPEATS_KEEP && loader->direction != EDGES_UNDIRECTED)
        is_symmetric |= merge_mutual(loader, graph);
    if (loader->direction == EDGES_DIRECTED && !is_symmetric)
        report_direction(loader);
}
