/* The formats of the DIMACS and PACE challenges: comments, a problem line "p KIND V E" with the
 * counts, and then edges as "e U V", "a U V WEIGHT" or "U V". */
#include "base/number.h"
#include "graph/formats/common/edge_values.h"
#include "graph/formats/common/entries.h"
#include "graph/losses.h"

#include <inttypes.h>

typedef struct {
    GraphLoader *loader;
    Graph *graph;
    uint64_t problem_line;
    uint32_t vertex_count, edge_count;
} DimacsParser;

static bool read_problem(DimacsParser *dimacs, Span rest) {
    Reader *reader = dimacs->loader->reader;
    Span kind = span_take_word(&rest), vertices = span_take_word(&rest);
    if (span_is(kind, "cnf") || span_is(kind, "wcnf") || span_is(kind, "hs"))
        return reader_fail(reader, "'p %.*s' is not a graph; expected 'p edge', col, sp, max or tw",
                           SPAN_SHOWN(kind));
    /* PACE's bipartite graphs give the size of each side. */
    uint32_t more = 0;
    if (span_is(kind, "ocr") &&
        !entries_read_count(reader, span_take_word(&rest), "vertices", GRAPH_MOST_VERTICES, &more))
        return false;
    dimacs->problem_line = dimacs->loader->first_line = reader->line;
    if (!entries_read_count(reader, vertices, "vertices", GRAPH_MOST_VERTICES - more,
                            &dimacs->vertex_count))
        return false;
    dimacs->vertex_count += more;
    return entries_read_count(reader, span_take_word(&rest), "edges", GRAPH_MOST_EDGES,
                              &dimacs->edge_count);
}

static bool read_edge(DimacsParser *dimacs, Span rest) {
    Reader *reader = dimacs->loader->reader;
    Edge edge;
    if (!entries_take_vertex(reader, &rest, dimacs->vertex_count, &edge.from) ||
        !entries_take_vertex(reader, &rest, dimacs->vertex_count, &edge.to))
        return false;
    graph_add_edge(dimacs->graph, edge.from, edge.to);
    if (rest.length)
        edge_values_drop_number(dimacs->loader, span_take_word(&rest));
    return true;
}

/* "n U s" and "n U t" give the source and the sink of a flow problem, which become the hole and the
 * garden. Other "n" lines give weights, and are ignored. */
static bool read_node(DimacsParser *dimacs, Span rest) {
    Span vertex = span_take_word(&rest), role = span_take_word(&rest);
    if (!span_is(role, "s") && !span_is(role, "t"))
        return true;
    return entries_read_vertex(dimacs->loader->reader, vertex, dimacs->vertex_count,
                               span_is(role, "s") ? &dimacs->graph->hole : &dimacs->graph->garden);
}

static bool read_line(DimacsParser *dimacs, Span line) {
    static const char *const ignored[] = {"", "v", "d", "x", "s", NULL};
    Span rest = line, kind = span_take_word(&rest);
    if (span_is(kind, "e"))
        return read_edge(dimacs, rest);
    if (span_is(kind, "a")) {
        dimacs->loader->direction = EDGES_DIRECTED;
        return read_edge(dimacs, rest);
    }
    if (kind.length && ascii_is_digit(kind.text[0]))
        return read_edge(dimacs, line);
    if (span_is(kind, "n"))
        return read_node(dimacs, rest);
    if (span_is(kind, "p"))
        return read_problem(dimacs, rest);
    return span_starts_with(kind, "c") || sample_is_comment(kind) ||
           span_find_keyword(kind, ignored) >= 0 ||
           (!dimacs->problem_line && dimacs->graph->edge_count == 0) ||
           reader_fail(dimacs->loader->reader,
                       "a line of DIMACS cannot start with '%.*s'; expected c, p, e, a or n",
                       SPAN_SHOWN(kind));
}

static bool opens_next_graph(const DimacsParser *dimacs, Span line) {
    return (dimacs->problem_line || dimacs->graph->edge_count) &&
           span_is(span_take_word(&line), "p");
}

static bool finish_without_problem(DimacsParser *dimacs) {
    Graph *graph = dimacs->graph;
    uint32_t count = 0;
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        if (edge_ascending(graph->edges[edge]).to >= count)
            count = edge_ascending(graph->edges[edge]).to + 1;
    if (count == 0 || (graph->hole != NO_VERTEX && graph->hole >= count) ||
        (graph->garden != NO_VERTEX && graph->garden >= count))
        return reader_fail(dimacs->loader->reader, "DIMACS needs a line 'p edge VERTICES EDGES'");
    graph_count_vertices(graph, count, 1);
    graph_loader_guess(
        dimacs->loader, 0,
        "read as DIMACS, though it has no 'p' line, with vertices from 1 to %" PRIu32, count);
    return true;
}

/* Some published files count each edge twice but list it once, and others do the reverse. */
static bool finish(DimacsParser *dimacs) {
    uint64_t given = dimacs->edge_count, listed = dimacs->graph->edge_count;
    graph_count_vertices(dimacs->graph, dimacs->vertex_count, 1);
    if (given != listed && given != 2 * listed && 2 * given != listed)
        return reader_fail_at(dimacs->loader->reader, dimacs->problem_line,
                              "the header gives %" PRIu64 " edges, but %" PRIu64 " follow", given,
                              listed);
    if (given != listed)
        graph_loader_guess(
            dimacs->loader, dimacs->problem_line,
            "the header gives %" PRIu64 " edges, but %" PRIu64
            " follow; the larger number was taken to count each edge in both directions",
            given, listed);
    return true;
}

static bool dimacs_read(GraphLoader *loader, Graph *graph) {
    DimacsParser dimacs = {loader, graph, .vertex_count = GRAPH_MOST_VERTICES};
    bool begun = false;
    loader->direction = EDGES_UNSTATED;
    for (Span line; reader_line(loader->reader, &line);) {
        if (opens_next_graph(&dimacs, line)) {
            reader_unread_line(loader->reader, line);
            break;
        }
        begun = begun || span_trim(line).length;
        read_line(&dimacs, line);
    }
    return begun && !reader_failed(loader->reader) &&
           (dimacs.problem_line ? finish(&dimacs) : finish_without_problem(&dimacs));
}

static void dimacs_write(const Graph *graph, Sink sink) {
    buffer_format(sink.out, "p edge %" PRIu32 " %" PRIu32 "\n", graph->vertex_count,
                  graph->edge_count);
    for (uint32_t at = 0; at < graph->edge_count; at++) {
        Edge edge = edge_ascending(graph->edges[at]);
        buffer_add_string(sink.out, "e ");
        buffer_add_count(sink.out, edge.from + 1);
        buffer_add_byte(sink.out, ' ');
        buffer_add_count(sink.out, edge.to + 1);
        sink_end_line(sink);
    }
}

static bool starts_with_two_numbers(Span rest) {
    uint64_t number = 0;
    Span first = span_take_word(&rest), second = span_take_word(&rest);
    return number_read_unsigned(first, &number) && number_read_unsigned(second, &number);
}

static bool is_edge_line(Span line) {
    Span kind = span_take_word(&line);
    return (span_is(kind, "e") || span_is(kind, "a")) && starts_with_two_numbers(line);
}

static bool is_comment_line(Span line) {
    return span_is(span_take_word(&line), "c");
}

/* "p edge V E" is a marker anywhere. Other problem lines are markers only if nothing but comments
 * and edges has come before. */
static const char *find_marker(Span text) {
    bool only_dimacs = true;
    for (Span line; sample_next_line(&text, &line);) {
        Span rest = line, first = span_take_word(&rest), kind = span_take_word(&rest);
        if (span_is(first, "p") && sample_leading_letters(kind).length &&
            starts_with_two_numbers(rest) && (only_dimacs || span_is(kind, "edge")))
            return line.text;
        only_dimacs &= is_edge_line(line) || span_starts_with(line, "c");
    }
    return NULL;
}

/* Recognises a file that lacks its problem line. */
static bool matches_sample(Sample sample) {
    bool has_edge = false;
    for (Span line; sample_next_line(&sample.text, &line);)
        if (is_edge_line(line))
            has_edge = true;
        else if (!is_comment_line(line))
            return false;
    return has_edge;
}

const FormatSpec format_dimacs = {
    .choice = {"dimacs", NULL, "the formats of the DIMACS and PACE challenges"},
    .find_marker = find_marker,
    .matches_sample = matches_sample,
    .read = dimacs_read,
    .write = dimacs_write,
    .loses = LOSS_ATTRIBUTES | LOSS_STATES | LOSS_NAMES_FROM_1,
    .holds_many = true,
};
