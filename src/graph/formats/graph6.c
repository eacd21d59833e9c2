/* graph6: the count of vertices, then the upper triangle of the adjacency matrix, column by column,
 * six bits to a byte. */
#include "graph/formats/graph6.h"

#include "graph/formats/common/six_bit.h"
#include "graph/loader.h"
#include "graph/losses.h"
#include "graph/tabular/layout.h"

enum { MOST_WRITTEN = 50000 };

Span graph6_content(Span line) {
    if (line.length && line.text[0] >= SIX_BIT_BIAS && line.text[line.length - 1] >= SIX_BIT_BIAS &&
        (unsigned char)(line.text[0] | line.text[line.length - 1]) < 0x80)
        return line;
    line = span_trim(line);
    if (span_starts_with(line, ">>graph6<<"))
        return span_after(line, strlen(">>graph6<<"));
    if (span_starts_with(line, ">>sparse6<<"))
        return span_after(line, strlen(">>sparse6<<"));
    return span_starts_with(line, "#") ? span_of("") : line;
}

/* The bits are too irregular for the processor to predict, so the inner loop has no branch: it
 * stores every possible edge, and moves on past it only if its bit is set. */
static bool decode_triangle(const char *text, Graph *graph) {
    uint64_t bits = 0; /* the next bit to decode is the highest */
    unsigned held = 0;
    for (uint32_t to = 1; to < graph->vertex_count; to++) {
        if (graph->edge_count + to > graph->edge_capacity && !graph_reserve_edges(graph, to))
            return false;
        Edge *next = graph->edges + graph->edge_count;
        for (uint32_t from = 0; from < to;) {
            uint32_t run = to - from < 58 ? to - from : 58;
            for (; held < run; held += 6)
                bits |= (uint64_t)(*text++ - SIX_BIT_BIAS) << (58 - held);
            held -= run;
            for (uint32_t end = from + run; from < end; from++, bits <<= 1) {
                *next = (Edge){from, to};
                next += bits >> 63;
            }
        }
        graph->edge_count = (uint32_t)(next - graph->edges);
    }
    return true;
}

const char *graph6_decode(Span content, Graph *graph) {
    graph_clear(graph);
    if (graph6_format_of(content) == FORMAT_SPARSE6)
        return sparse6_decode(span_after(content, 1), graph);
    if (content.length && (content.text[0] == '&' || content.text[0] == '>'))
        return "this is digraph6; convert it first: nauty-underlyingg FILE";
    if (content.length && content.text[0] == ';')
        return "this is incremental sparse6; convert it first: nauty-copyg -s FILE";
    const char *fault = six_bit_take_count(&content, &graph->vertex_count);
    if (fault)
        return fault;
    uint64_t length = six_bit_triangle_length(graph->vertex_count);
    if (content.length != length)
        return content.length < length ? "the graph6 line is too short for its count of vertices"
                                       : "the graph6 line is too long for its count of vertices";
    return decode_triangle(content.text, graph) ? NULL
                                                : "the graph is over the limit of 500000000 edges";
}

bool graph6_read(GraphLoader *loader, Graph *graph) {
    for (Span line; reader_line(loader->reader, &line);) {
        loader->line = graph6_content(line);
        if (loader->line.length == 0)
            continue;
        loader->first_line = loader->reader->line;
        loader->format = graph6_format_of(loader->line);
        const char *fault = graph6_decode(loader->line, graph);
        return !fault || reader_fail(loader->reader, "%s", fault);
    }
    return false;
}

static const char *graph6_check(const Graph *graph) {
    return graph->vertex_count > MOST_WRITTEN
               ? "the graph is over the limit of 50000 vertices for graph6; try sparse6"
               : NULL;
}

static void graph6_write(const Graph *graph, Sink sink) {
    six_bit_write_count(sink.out, graph->vertex_count);
    size_t length = (size_t)six_bit_triangle_length(graph->vertex_count);
    char *text = memset(buffer_reserve(sink.out, length), 0, length);
    for (uint32_t at = 0; at < graph->edge_count; at++) {
        Edge edge = edge_ascending(graph->edges[at]);
        uint64_t bit = (uint64_t)edge.to * (edge.to - 1) / 2 + edge.from;
        if (edge.from != edge.to)
            text[bit / 6] |= (char)(32 >> bit % 6);
    }
    for (size_t at = 0; at < length; at++)
        text[at] += SIX_BIT_BIAS;
    sink.out->length += length;
    sink_end_line(sink);
}

/* The prefixes of sparse6, digraph6 and incremental sparse6. */
static bool has_prefix(Span line) {
    return line.length > 1 && strchr(":&;", line.text[0]);
}

static bool is_encoded(Span line) {
    return six_bit_is_valid(span_after(line, has_prefix(line)));
}

/* The word "Graphs" is valid graph6, but may be the title of a list. The second line decides, if it
 * has arrived. */
static bool is_title(FirstLine line) {
    Span next;
    return line.text.length >= 4 && sample_leading_letters(line.text).length == line.text.length &&
           sample_next_line(&line.window, &next) && sample_next_line(&line.window, &next) &&
           !is_encoded(next);
}

/* digraph6 and incremental sparse6 are accepted here, so that the reader can refuse them by name.
 */
static bool starts_stream(FirstLine line) {
    Span rest = line.text;
    uint32_t count = 0;
    if (span_starts_with(rest, ">>"))
        return graph6_content(rest).length < rest.length || span_starts_with(rest, ">>digraph6");
    if (has_prefix(rest))
        return is_encoded(rest);
    return !six_bit_take_count(&rest, &count) && rest.length == six_bit_triangle_length(count) &&
           !is_title(line);
}

GraphFormat graph6_detect(FirstLine line) {
    return starts_stream(line) ? graph6_format_of(graph6_content(line.text)) : FORMAT_UNKNOWN;
}

static bool matches_first_line(FirstLine line) {
    return graph6_detect(line) == FORMAT_GRAPH6;
}

/* The character | is valid graph6, so a table such as "from|to" is told apart by its header. */
static bool matches_sample(Sample sample) {
    for (Span rest = sample.text, line; sample_next_line(&rest, &line);)
        if (!is_encoded(line))
            return false;
    Reader reader;
    reader_from_memory(&reader, sample.text, "");
    bool has_header = layout_find(&reader, &(LoadOptions){0}).header == HEADER_KNOWN;
    reader_destroy(&reader);
    return !has_header;
}

const FormatSpec format_graph6 = {
    .choice = {"graph6", NULL, "nauty's format for simple graphs, one on each line"},
    .matches_first_line = matches_first_line,
    .matches_sample = matches_sample,
    .read = graph6_read,
    .line_limit = GRAPH6_LINE_LIMIT,
    .check = graph6_check,
    .write = graph6_write,
    .loses = LOSS_ATTRIBUTES | LOSS_STATES | LOSS_NAMES_FROM_0 | LOSS_PARALLEL | LOSS_LOOPS,
    .holds_many = true,
};
