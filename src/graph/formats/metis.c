/* METIS: a header with the counts, then one line for each vertex that lists its neighbours. A blank
 * line is therefore a vertex without edges. Every edge must be listed from both its ends. */
#include "base/hash.h"
#include "base/number.h"
#include "graph/formats/common/edge_values.h"
#include "graph/formats/common/entries.h"
#include "graph/repeats.h"
#include "graph/tabular/reading.h"

#include <inttypes.h>

typedef struct {
    uint32_t vertex_count, edge_count;
    uint32_t leading; /* the numbers before a vertex's neighbours: its size and weights */
    bool weighted;    /* a weight follows each neighbour */
} MetisHeader;

static bool read_header(Reader *reader, Span rest, MetisHeader *header) {
    enum { MOST_WEIGHTS = 1000 };
    uint32_t flags = 0, weights = 1;
    if (!entries_read_count(reader, span_take_word(&rest), "vertices", GRAPH_MOST_VERTICES,
                            &header->vertex_count) ||
        !entries_read_count(reader, span_take_word(&rest), "edges", GRAPH_MOST_EDGES,
                            &header->edge_count))
        return false;
    Span code = span_take_word(&rest), count = span_take_word(&rest);
    for (size_t at = 0; at < code.length; at++)
        flags = flags > 3 || (code.text[at] | 1) != '1' ? 8 : flags << 1 | (code.text[at] & 1);
    if (flags > 7 || span_take_word(&rest).length)
        return reader_fail(reader, "expected METIS's header, 'VERTICES EDGES [FORMAT [WEIGHTS]]', "
                                   "where FORMAT has up to three digits 0 or 1");
    if (count.length && !entries_read_count(reader, count, "weights", MOST_WEIGHTS, &weights))
        return false;
    header->weighted = flags & 1;
    header->leading = (flags >> 2) + (flags & 2 ? weights : 0);
    return true;
}

static bool read_neighbours(GraphLoader *loader, Span rest, MetisHeader header, uint32_t vertex,
                            Graph *graph) {
    Reader *reader = loader->reader;
    for (uint32_t skipped = 0; skipped < header.leading; skipped++)
        span_take_word(&rest);
    for (Span word; (word = span_take_word(&rest)).length;) {
        uint32_t neighbour = 0;
        if (!entries_read_vertex(reader, word, header.vertex_count, &neighbour))
            return false;
        Span weight = header.weighted ? span_take_word(&rest) : span_of("1");
        if (weight.length == 0)
            return reader_fail(reader, "the neighbour %.*s has no weight", SPAN_SHOWN(word));
        if (header.weighted)
            edge_values_drop_number(loader, weight);
        graph_add_edge(graph, vertex, neighbour);
    }
    return true;
}

static bool next_line(Reader *reader, Span *line, bool skips_blanks) {
    while (reader_line(reader, line)) {
        *line = span_trim(*line);
        if (!sample_is_comment(*line) && (line->length || !skips_blanks))
            return true;
    }
    return false;
}

/* Keeps each edge as its lower end lists it, and returns whether the other end lists it too. The
 * hashes of the two directions must cancel, which takes one pass. The hash has a secret key, so
 * lists that differ pass only by a chance of about 1 in 2^64. */
static bool keep_ascending(Graph *graph) {
    uint64_t balance = 0;
    uint32_t kept = 0;
    for (uint32_t at = 0; at < graph->edge_count; at++) {
        Edge edge = graph->edges[at], pair = edge_ascending(edge);
        uint64_t hash = hash_number((uint64_t)pair.from << 32 | pair.to);
        balance += edge.from < edge.to ? hash : edge.from > edge.to ? -hash : 0;
        graph->edges[kept] = edge;
        kept += edge.from <= edge.to;
    }
    graph->edge_count = kept;
    return balance == 0;
}

static bool check_edges(GraphLoader *loader, MetisHeader header, Graph *graph) {
    if (!keep_ascending(graph))
        return reader_fail_at(loader->reader, loader->first_line,
                              "read as METIS, but some edges are listed from one end only");
    return graph->edge_count == header.edge_count ||
           reader_fail_at(loader->reader, loader->first_line,
                          "the METIS header gives %" PRIu32 " edges, but %" PRIu32 " follow",
                          header.edge_count, graph->edge_count);
}

/* Returns how many vertices' lines there were. */
static uint32_t read_lines(GraphLoader *loader, MetisHeader header, Graph *graph) {
    uint32_t vertex = 0;
    for (Span line; vertex < header.vertex_count && next_line(loader->reader, &line, false);
         vertex++)
        read_neighbours(loader, line, header, vertex, graph);
    return vertex;
}

static bool metis_read(GraphLoader *loader, Graph *graph) {
    Reader *reader = loader->reader;
    MetisHeader header = {0};
    Span line;
    if (!next_line(reader, &line, true) || !read_header(reader, line, &header))
        return false;
    loader->first_line = reader->line;
    uint32_t vertex = read_lines(loader, header, graph);
    /* One missing line is allowed, since editors often drop a final blank line. If that vertex had
     * edges, check_edges finds them missing. */
    if (vertex + 1 < header.vertex_count)
        return reader_fail(reader, "the METIS file ends after %" PRIu32 " of %" PRIu32 " vertices",
                           vertex, header.vertex_count);
    if (next_line(reader, &line, true))
        return reader_fail(reader, "the METIS header gives %" PRIu32 " vertices, but more follow",
                           header.vertex_count);
    graph_count_vertices(graph, header.vertex_count, 1);
    return !reader_failed(reader) && check_edges(loader, header, graph);
}

/* Reads the start of a file, and checks the edges between the vertices whose lines are there. */
static Support weigh_start(GraphLoader *loader, Graph *graph) {
    MetisHeader header = {0};
    Span line;
    if (!next_line(loader->reader, &line, true) || !read_header(loader->reader, line, &header))
        return SUPPORT_NONE;
    uint32_t count = read_lines(loader, header, graph), kept = 0;
    if (reader_failed(loader->reader) || next_line(loader->reader, &line, true))
        return SUPPORT_NONE;
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        if (graph->edges[edge].to < count)
            graph->edges[kept++] = graph->edges[edge];
    graph->edge_count = kept;
    graph->vertex_count = count;
    Symmetry symmetry = repeats_measure_symmetry(graph);
    if (symmetry.one_way || graph_count_loops(graph))
        return SUPPORT_NONE;
    return symmetry.both_ways >= READING_ENOUGH_PAIRS ? SUPPORT_PROVEN : SUPPORT_POSSIBLE;
}

static Support weigh_sample(Sample sample) {
    Reader reader;
    GraphLoader loader = {.reader = &reader};
    Graph graph;
    reader_from_memory(&reader, sample.text, "");
    graph_init(&graph);
    Support support = !sample.whole ? weigh_start(&loader, &graph)
                      : metis_read(&loader, &graph) && graph.edge_count ? SUPPORT_PROVEN
                                                                        : SUPPORT_NONE;
    graph_destroy(&graph);
    reader_destroy(&reader);
    return support;
}

/* Whether the lines hold only whole numbers, and differ in length by more than an edge list with
 * optional weights would. A short last line is no evidence, since the file may be truncated. */
static bool is_ragged(Span text, MetisHeader header) {
    size_t shortest = SIZE_MAX, longest = 0, line_count = 0;
    for (Span line; sample_next_line(&text, &line); line_count++) {
        size_t length = 0;
        uint64_t number = 0;
        for (Span word; (word = span_take_word(&line)).length; length++)
            if (!number_read_unsigned(word, &number))
                return false;
        shortest = length < shortest && text.length ? length : shortest;
        longest = length > longest ? length : longest;
    }
    return line_count <= header.vertex_count && shortest < longest && (shortest < 2 || longest > 3);
}

/* Ragged lines are taken as METIS even if they contradict it, unless another reading is proven, so
 * that a damaged file gets the message that explains it. */
Support metis_weigh(const Evidence *evidence, Layout *layout) {
    (void)layout;
    Sample sample = sample_take(evidence->reader, SAMPLE_LINES);
    Reader faults;
    MetisHeader header = {0};
    Span rest = sample.text, line;
    reader_from_memory(&faults, span_of(""), "");
    bool has_header = sample_next_line(&rest, &line) && read_header(&faults, line, &header);
    reader_destroy(&faults);
    if (!has_header)
        return SUPPORT_NONE;
    bool ragged = is_ragged(rest, header);
    Support support = weigh_sample(sample);
    while (support == SUPPORT_POSSIBLE && sample_grow(evidence->reader, &sample))
        support = weigh_sample(sample);
    return ragged && support < SUPPORT_LIKELY ? SUPPORT_LIKELY : support;
}

const FormatSpec format_metis = {
    .choice = {"metis", NULL, "METIS's lists of neighbours"},
    .read = metis_read,
};
