/* sparse6: a colon, the count of vertices, and then pairs of one bit and one vertex number. The
 * decoder keeps a current vertex, and adds the bit to it. If the number is then greater than the
 * current vertex, it becomes the current vertex. Otherwise an edge joins the two. */
#include "base/memory.h"
#include "graph/formats/common/six_bit.h"
#include "graph/formats/graph6.h"
#include "graph/losses.h"

typedef struct {
    Buffer *out;
    uint64_t bits;
    unsigned held;
} BitWriter;

static unsigned bits_for(uint32_t vertex_count) {
    unsigned width = 0;
    while ((uint64_t)1 << width < vertex_count)
        width++;
    return width;
}

const char *sparse6_decode(Span text, Graph *graph) {
    const char *fault = six_bit_take_count(&text, &graph->vertex_count);
    if (fault)
        return fault;
    unsigned width = bits_for(graph->vertex_count), held = 0;
    uint64_t bits = 0, current = 0;
    for (size_t at = 0; at < text.length; at++) {
        if (current >= graph->vertex_count)
            return "the sparse6 line goes on past its last vertex";
        bits = bits << 6 | (uint64_t)(text.text[at] - SIX_BIT_BIAS);
        for (held += 6; held > width;) {
            held -= width + 1;
            uint32_t other = (uint32_t)(bits >> held) & ((1U << width) - 1);
            current += bits >> (held + width) & 1;
            if (other > current)
                current = other;
            else if (current < graph->vertex_count)
                graph_add_edge(graph, other, (uint32_t)current);
        }
    }
    if (held >= 6)
        return "the sparse6 line ends in the middle of an edge";
    return graph->over_limit ? "the graph is over the limit of 500000000 edges" : NULL;
}

static void put_bits(BitWriter *writer, uint64_t value, unsigned width) {
    writer->bits = writer->bits << width | value;
    for (writer->held += width; writer->held >= 6;) {
        writer->held -= 6;
        buffer_add_byte(writer->out,
                        (char)(SIX_BIT_BIAS + (writer->bits >> writer->held & SIX_BIT_MASK)));
    }
}

/* Fills the last byte with ones. If those would decode as a loop on the last vertex, a zero goes
 * first. */
static void pad(BitWriter *writer, uint32_t vertex_count, uint32_t current) {
    unsigned width = bits_for(vertex_count), missing = (6 - writer->held) % 6;
    bool like_loop = missing > width && vertex_count == 1U << width && current + 2 == vertex_count;
    put_bits(writer, (1U << (missing - like_loop)) - 1, missing);
}

static int compare_by_higher_end(const void *first, const void *second) {
    Edge one = edge_ascending(*(const Edge *)first), other = edge_ascending(*(const Edge *)second);
    if (one.to != other.to)
        return one.to < other.to ? -1 : 1;
    return (one.from > other.from) - (one.from < other.from);
}

static void sparse6_write(const Graph *graph, Sink sink) {
    Edge *edges = memory_copy(graph->edges, graph->edge_count, sizeof *edges);
    qsort(edges, graph->edge_count, sizeof *edges, compare_by_higher_end);
    buffer_add_byte(sink.out, ':');
    six_bit_write_count(sink.out, graph->vertex_count);
    BitWriter writer = {.out = sink.out};
    unsigned width = bits_for(graph->vertex_count);
    uint32_t current = 0;
    for (uint32_t at = 0; at < graph->edge_count; at++) {
        Edge edge = edge_ascending(edges[at]);
        if (edge.to > current + 1)
            put_bits(&writer, 1U << width | edge.to, width + 1);
        put_bits(&writer, (uint32_t)(edge.to == current + 1) << width | edge.from, width + 1);
        current = edge.to;
    }
    pad(&writer, graph->vertex_count, current);
    sink_end_line(sink);
    free(edges);
}

static bool matches_first_line(FirstLine line) {
    return graph6_detect(line) == FORMAT_SPARSE6;
}

const FormatSpec format_sparse6 = {
    .choice = {"sparse6", NULL, "nauty's format for sparse graphs, one on each line"},
    .matches_first_line = matches_first_line,
    .read = graph6_read,
    .line_limit = GRAPH6_LINE_LIMIT,
    .write = sparse6_write,
    .loses = LOSS_ATTRIBUTES | LOSS_STATES | LOSS_NAMES_FROM_0,
    .holds_many = true,
};
