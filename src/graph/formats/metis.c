/* METIS: a header with the counts, then one line for each vertex that lists its neighbours. A blank
 * line is therefore a vertex without edges. Every edge must be listed from both its ends. */
#include "base/number.h"
#include "graph/formats/entries.h"
#include "graph/repeats.h"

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

static bool read_neighbours(Reader *reader, Span rest, MetisHeader header, uint32_t vertex,
                            Graph *graph) {
    for (uint32_t skipped = 0; skipped < header.leading; skipped++)
        span_take_word(&rest);
    for (Span word; (word = span_take_word(&rest)).length;) {
        uint32_t neighbour = 0;
        if (!entries_read_vertex(reader, word, header.vertex_count, &neighbour))
            return false;
        if (header.weighted && span_take_word(&rest).length == 0)
            return reader_fail(reader, "the neighbour %.*s has no weight", SPAN_SHOWN(word));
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

static bool check_edges(GraphLoader *loader, MetisHeader header, Graph *graph) {
    /* An asymmetry is an error here, so the notice that a matrix would get is not wanted. */
    GraphLoader quiet = {.options.repeats = loader->options.repeats};
    if (!repeats_merge_symmetric(&quiet, graph, 0))
        return reader_fail_at(loader->reader, loader->first_line,
                              "read as METIS, but some edges are listed from one end only");
    return graph->edge_count == header.edge_count ||
           reader_fail_at(loader->reader, loader->first_line,
                          "the METIS header gives %" PRIu32 " edges, but %" PRIu32 " follow",
                          header.edge_count, graph->edge_count);
}

static bool metis_read(GraphLoader *loader, Graph *graph) {
    Reader *reader = loader->reader;
    MetisHeader header = {0};
    Span line;
    if (!next_line(reader, &line, true) || !read_header(reader, line, &header))
        return false;
    loader->first_line = reader->line;
    uint32_t vertex = 0;
    for (; vertex < header.vertex_count && next_line(reader, &line, false); vertex++)
        read_neighbours(reader, line, header, vertex, graph);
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

static bool parses_completely(Span text) {
    Reader reader;
    Graph graph;
    reader_from_memory(&reader, text, "");
    graph_init(&graph);
    bool read = metis_read(&(GraphLoader){.reader = &reader}, &graph) && graph.edge_count > 0;
    graph_destroy(&graph);
    reader_destroy(&reader);
    return read;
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

static bool matches_sample(Sample sample) {
    Reader faults;
    MetisHeader header = {0};
    Span rest = sample.text, line;
    reader_from_memory(&faults, span_of(""), "");
    bool has_header = sample_next_line(&rest, &line) && read_header(&faults, line, &header);
    reader_destroy(&faults);
    return has_header &&
           (is_ragged(rest, header) || (sample.whole && parses_completely(sample.text)));
}

const FormatSpec format_metis = {
    .choice = {"metis", NULL, "METIS's lists of neighbours"},
    .matches_sample = matches_sample,
    .read = metis_read,
};
