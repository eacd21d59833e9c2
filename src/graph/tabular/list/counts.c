#include "graph/tabular/list/counts.h"

#include "base/number.h"
#include "graph/numbering.h"

#include <inttypes.h>

bool counts_read_row(DeclaredCounts *counts, const Rows *rows) {
    uint64_t first = 0, last = 0;
    if (!number_read_unsigned(rows_cell(rows, 0), &first) ||
        !number_read_unsigned(rows_cell(rows, rows->filled - 1), &last))
        return false;
    if (!counts->line) {
        *counts = (DeclaredCounts){first, rows->filled > 1 ? last : COUNT_ABSENT,
                                   rows->reader->line, COUNT_ABSENT};
        if (rows->filled > 2 && number_read_unsigned(rows->cell[1], &counts->middle) &&
            counts->middle != first)
            counts->edges = counts->middle;
        return true;
    }
    if (rows->filled > 1 || counts->edges != COUNT_ABSENT)
        return false;
    counts->edges = first;
    return true;
}

void counts_read_comment(DeclaredCounts *counts, Span comment, bool is_konect, uint64_t line) {
    Span word[4];
    uint64_t vertices = COUNT_ABSENT, edges = 0;
    for (size_t at = 0; at < COUNT_OF(word); at++)
        word[at] = span_take_word(&comment);
    if (is_konect ? number_read_unsigned(word[0], &edges) && cell_is_number(word[2])
                  : span_is(word[0], "nodes:") && number_read_unsigned(word[1], &vertices) &&
                        span_is(word[2], "edges:") && number_read_unsigned(word[3], &edges))
        *counts = (DeclaredCounts){vertices, edges, line, COUNT_ABSENT};
}

void counts_compare(DeclaredCounts counts, const GraphLoader *loader, const Graph *graph) {
    if (counts.line && counts.edges != graph->edge_count && 2 * counts.edges != graph->edge_count)
        graph_loader_guess(loader, counts.line,
                           "the comment gives %" PRIu64 " edges, but %" PRIu32 " are listed",
                           counts.edges, graph->edge_count);
    else if (counts.line && counts.vertices != COUNT_ABSENT &&
             counts.vertices != graph->vertex_count)
        graph_loader_guess(loader, counts.line,
                           "the comment gives %" PRIu64 " vertices, but the edges name %" PRIu32,
                           counts.vertices, graph->vertex_count);
}

/* The least and the largest number in the edges from `first` on. */
static Edge extent_of(const Graph *graph, uint32_t first) {
    Edge extent = {NO_VERTEX, 0};
    for (uint32_t at = first; at < graph->edge_count; at++) {
        Edge edge = edge_ascending(graph->edges[at]);
        extent.from = edge.from < extent.from ? edge.from : extent.from;
        extent.to = edge.to > extent.to ? edge.to : extent.to;
    }
    return extent;
}

static bool fits(Edge extent, uint64_t vertices) {
    return extent.to < vertices || (extent.to == vertices && extent.from > 0);
}

bool counts_are_plausible(uint64_t vertices, uint64_t edges) {
    return vertices > 2 && edges >= vertices / 2 && edges <= vertices * (vertices - 1) / 2;
}

bool counts_resemble_edge(Edge first, uint32_t other_edge_count, bool to_occurs_once) {
    if (other_edge_count == 0)
        return false;
    return (first.to == other_edge_count && first.from > 0) ||
           ((to_occurs_once || first.to <= first.from) &&
            counts_are_plausible(first.from, first.to));
}

static bool take_first_edge_as_counts(DeclaredCounts counts, GraphLoader *loader, Graph *graph) {
    uint32_t rest = graph->edge_count - 1;
    Edge extent = extent_of(graph, 1);
    bool fit = fits(extent, counts.vertices), agree = counts.edges == rest;
    if (fit && agree && counts.vertices <= GRAPH_MOST_VERTICES) {
        /* If vertex E could not exist, the row is hardly an edge. */
        (counts.edges > counts.vertices ? graph_loader_notice : graph_loader_guess)(
            loader, counts.line,
            "this row was taken as the counts of vertices and edges; if it is an edge, %s",
            layout_edge_advice(loader));
        memmove(graph->edges, graph->edges + 1, rest * sizeof(Edge));
        graph->edge_count = rest;
        return true;
    }
    /* Any weighted edge looks like "V E K", so that form gets no notice for coming near. */
    bool is_near =
        (agree || fit) && (counts.edges != counts.middle || counts.edges == counts.vertices);
    if ((fit && agree) || (is_near && counts_are_plausible(counts.vertices, counts.edges)))
        graph_loader_guess(
            loader, counts.line,
            "this row was taken as an edge; if it gives the counts, they are wrong: %" PRIu32
            " edges follow, with vertices up to %" PRIu32 "; if it is an edge, %s",
            rest, extent.to, layout_edge_advice(loader));
    return false;
}

static bool check_edges(DeclaredCounts counts, Reader *reader, const Graph *graph) {
    if (counts.vertices > GRAPH_MOST_VERTICES)
        return reader_fail_at(reader, counts.line, "%" PRIu64 " vertices are over the limit of %d",
                              counts.vertices, GRAPH_MOST_VERTICES);
    if (counts.edges == COUNT_ABSENT)
        return graph->edge_count ||
               reader_fail_at(reader, counts.line, "no edges follow the count");
    return counts.edges == graph->edge_count || 2 * counts.edges == graph->edge_count ||
           reader_fail_at(
               reader, counts.line, "the header gives %" PRIu64 " edges, but %" PRIu32 " follow%s",
               counts.edges, graph->edge_count,
               counts.vertices == graph->edge_count ? "; for METIS, give --from metis" : "");
}

static void count_vertices(DeclaredCounts counts, Edge extent, const GraphLoader *loader,
                           Graph *graph) {
    uint32_t first = extent.from > 0;
    if (counts.edges == COUNT_ABSENT && counts.vertices == graph->edge_count &&
        extent.to - first + 1 < counts.vertices)
        graph_loader_guess(loader, counts.line,
                           "this row was taken as the count of vertices, not of edges");
    graph_count_vertices(graph, (uint32_t)counts.vertices, first);
    for (uint32_t at = 0; first && at < graph->edge_count; at++)
        graph->edges[at] = (Edge){graph->edges[at].from - 1, graph->edges[at].to - 1};
}

bool counts_apply(DeclaredCounts counts, FirstRowKind first_row, GraphLoader *loader,
                  Graph *graph) {
    bool numbered = graph->naming != NAMING_TEXT;
    /* In "V V K" the second V may be the count of edges. */
    if (counts.middle == graph->edge_count - (first_row == FIRST_ROW_AMBIGUOUS) &&
        2 * counts.edges != counts.middle)
        counts.edges = counts.middle;
    bool counted =
        first_row == FIRST_ROW_COUNTS || (first_row == FIRST_ROW_AMBIGUOUS && numbered &&
                                          take_first_edge_as_counts(counts, loader, graph));
    if (counted && !check_edges(counts, loader->reader, graph))
        return false;
    if (counted && numbered && fits(extent_of(graph, 0), counts.vertices)) {
        count_vertices(counts, extent_of(graph, 0), loader, graph);
        return true;
    }
    if (numbered)
        numbering_close_gaps(graph);
    if (!counted || counts.vertices == graph->vertex_count)
        return true;
    if (counts.edges == COUNT_ABSENT && counts.vertices == graph->edge_count) {
        graph_loader_guess(loader, counts.line,
                           "this row was taken as the count of edges, not of vertices");
        return true;
    }
    return reader_fail_at(loader->reader, counts.line,
                          "the header gives %" PRIu64 " vertices, but the edges name %" PRIu32 "%s",
                          counts.vertices, graph->vertex_count,
                          numbered ? ", and some of their numbers are too large for that count"
                                   : "");
}
