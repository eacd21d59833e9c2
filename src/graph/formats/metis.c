/* METIS: a header with the counts, then one line for each vertex that lists its neighbours. A blank
 * line is therefore a vertex without edges. Every edge must be listed from both its ends.
 *
 * An edge is stored only as its lower end lists it. Its hash is then added to a balance, and is
 * subtracted when the higher end lists it, so the balance must end at 0. The hash has a secret key,
 * so lists that differ pass only by a chance of about 1 in 2^64. */
#include "base/hash.h"
#include "base/number.h"
#include "graph/formats/common/edge_values.h"
#include "graph/formats/common/entries.h"
#include "graph/tabular/readings/reading.h"

#include <inttypes.h>

typedef struct {
    uint32_t vertex_count, edge_count;
    uint32_t leading; /* the numbers before a vertex's neighbours: its size and weights */
    bool weighted;    /* a weight follows each neighbour */
} MetisHeader;

typedef struct {
    GraphLoader *loader;
    Graph *graph;
    MetisHeader header;
    uint32_t line_count; /* of vertices so far */
    uint64_t balance;
} MetisParser;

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

static uint64_t hash_of(Edge edge) {
    edge = edge_ascending(edge);
    return hash_number((uint64_t)edge.from << 32 | edge.to);
}

/* This has no branch, since the processor cannot predict which end is the lower. */
static void add_neighbour(MetisParser *metis, Edge edge) {
    metis->balance += hash_of(edge) * ((uint64_t)(edge.from < edge.to) - (edge.from > edge.to));
    graph_add_edge(metis->graph, edge.from, edge.to);
    metis->graph->edge_count -= edge.from > edge.to;
}

static bool read_weight(GraphLoader *loader, Span *rest, uint32_t neighbour) {
    Span weight = span_take_word(rest);
    edge_values_drop_number(loader, weight);
    return weight.length ||
           reader_fail(loader->reader, "the neighbour %" PRIu32 " has no weight", neighbour + 1);
}

/* The line must have been trimmed. */
static void read_neighbours(MetisParser *metis, Span rest) {
    MetisHeader header = metis->header;
    for (uint32_t skipped = 0; skipped < header.leading; skipped++)
        span_take_word(&rest);
    for (Edge edge = {.from = metis->line_count}; rest.length; add_neighbour(metis, edge))
        if (!entries_take_vertex(metis->loader->reader, &rest, header.vertex_count, &edge.to) ||
            (header.weighted && !read_weight(metis->loader, &rest, edge.to)))
            return;
}

static bool next_line(Reader *reader, Span *line, bool skips_blanks) {
    while (reader_line(reader, line)) {
        *line = span_trim(*line);
        if (!sample_is_comment(*line) && (line->length || !skips_blanks))
            return true;
    }
    return false;
}

/* Reads the header and the vertices' lines, of which there may be too few. */
static bool read_lines(MetisParser *metis) {
    Reader *reader = metis->loader->reader;
    Span line;
    if (!next_line(reader, &line, true) || !read_header(reader, line, &metis->header))
        return false;
    metis->loader->first_line = reader->line;
    for (; metis->line_count < metis->header.vertex_count && next_line(reader, &line, false);
         metis->line_count++)
        read_neighbours(metis, line);
    if (next_line(reader, &line, true))
        return reader_fail(reader, "the METIS header gives %" PRIu32 " vertices, but more follow",
                           metis->header.vertex_count);
    return !reader_failed(reader);
}

static bool metis_read(GraphLoader *loader, Graph *graph) {
    Reader *reader = loader->reader;
    MetisParser metis = {.loader = loader, .graph = graph};
    if (!read_lines(&metis))
        return false;
    MetisHeader header = metis.header;
    /* One missing line is allowed, since editors often drop a final blank line. If that vertex had
     * edges, the balance shows it. */
    if (metis.line_count + 1 < header.vertex_count)
        return reader_fail(reader, "the METIS file ends after %" PRIu32 " of %" PRIu32 " vertices",
                           metis.line_count, header.vertex_count);
    if (metis.balance)
        return reader_fail_at(reader, loader->first_line,
                              "read as METIS, but some edges are listed from one end only");
    graph_count_vertices(graph, header.vertex_count, 1);
    return graph->edge_count == header.edge_count ||
           reader_fail_at(reader, loader->first_line,
                          "the METIS header gives %" PRIu32 " edges, but %" PRIu32 " follow",
                          header.edge_count, graph->edge_count);
}

/* Reads the start of a file, and checks the edges between the vertices whose lines are there. */
static Support weigh_start(GraphLoader *loader, Graph *graph) {
    MetisParser metis = {.loader = loader, .graph = graph};
    if (!read_lines(&metis) || graph_count_loops(graph))
        return SUPPORT_NONE;
    uint32_t checked = 0;
    for (uint32_t at = 0; at < graph->edge_count; at++)
        if (graph->edges[at].to < metis.line_count)
            checked++;
        else
            metis.balance -= hash_of(graph->edges[at]);
    if (metis.balance)
        return SUPPORT_NONE;
    return checked >= READING_ENOUGH_PAIRS ? SUPPORT_PROVEN : SUPPORT_POSSIBLE;
}

/* A loop has only one end to be listed from, so it proves nothing. */
static Support weigh_whole(GraphLoader *loader, Graph *graph) {
    if (!metis_read(loader, graph) || graph->edge_count == 0)
        return SUPPORT_NONE;
    return graph_count_loops(graph) ? SUPPORT_LIKELY : SUPPORT_PROVEN;
}

static Support weigh_sample(Sample sample) {
    Reader reader;
    GraphLoader loader = {.reader = &reader};
    Graph graph;
    reader_from_memory(&reader, sample.text, "");
    graph_init(&graph);
    Support support = (sample.whole ? weigh_whole : weigh_start)(&loader, &graph);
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
