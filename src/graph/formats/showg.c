/* What nauty's showg and listg print. A graph starts with "Graph 1, order N." or with N alone, and
 * has a list "V : U U;" for each vertex. With -e it has its counts and then pairs of ends. Either
 * may run over many lines. */
#include "graph/formats/common/adjacency.h"
#include "graph/formats/common/entries.h"

#include <inttypes.h>

typedef struct {
    Reader *reader;
    Span rest; /* of the current line */
    Graph *graph;
} ShowgParser;

static Span next_word(ShowgParser *showg) {
    Span word = span_take_word(&showg->rest);
    while (word.length == 0 && reader_line(showg->reader, &showg->rest))
        word = span_take_word(&showg->rest);
    return word;
}

static bool read_number(ShowgParser *showg, Span word, uint32_t *number) {
    if (word.length == 0)
        return reader_fail(showg->reader, "the graph ends early; is the file truncated?");
    return graph_name_is_number(word, number) ||
           reader_fail(showg->reader, "found '%.*s' where a number should be", SPAN_SHOWN(word));
}

static bool read_list(ShowgParser *showg, uint32_t vertex) {
    uint32_t neighbour = 0;
    if (!span_is(next_word(showg), ":"))
        return reader_fail(showg->reader, "expected ':' after the vertex %" PRIu32, vertex);
    for (bool is_last = false; !is_last;) {
        Span word = next_word(showg);
        is_last = word.length && word.text[word.length - 1] == ';';
        word.length -= is_last;
        if (is_last && word.length == 0)
            break;
        if (!read_number(showg, word, &neighbour))
            return false;
        graph_add_edge(showg->graph, vertex, neighbour);
    }
    return true;
}

/* `first` gets the number of the first vertex, which the option -o sets. */
static bool read_lists(ShowgParser *showg, uint32_t count, uint32_t *first) {
    for (uint32_t at = 0, vertex = 0; at < count; at++) {
        if (!read_number(showg, next_word(showg), &vertex))
            return false;
        *first = at ? *first : vertex;
        if (vertex - *first != at)
            return reader_fail(showg->reader, "expected the list of vertex %" PRIu32, *first + at);
        if (!read_list(showg, vertex))
            return false;
    }
    return true;
}

static bool read_pairs(ShowgParser *showg, uint32_t count, uint32_t *first) {
    uint32_t edge_count = 0;
    if (!entries_read_count(showg->reader, next_word(showg), "edges", GRAPH_MOST_EDGES,
                            &edge_count))
        return false;
    for (Edge edge = {0}; edge_count > 0; edge_count--) {
        if (!read_number(showg, next_word(showg), &edge.from) ||
            !read_number(showg, next_word(showg), &edge.to))
            return false;
        *first |= edge_ascending(edge).to == count;
        graph_add_edge(showg->graph, edge.from, edge.to);
    }
    return true;
}

static bool number_vertices(GraphLoader *loader, Graph *graph, uint32_t count, uint32_t first) {
    for (uint32_t at = 0; at < graph->edge_count; at++) {
        Edge *edge = &graph->edges[at];
        *edge = (Edge){edge->from - first, edge->to - first};
        if (edge_ascending(*edge).to >= count)
            return reader_fail_at(loader->reader, loader->first_line,
                                  "an edge ends outside this graph's %" PRIu32 " vertices", count);
    }
    graph_count_vertices(graph, count, first);
    return true;
}

/* Returns the N of a line "Graph 1, order N.", or an empty span for any other line. */
static Span order_in_title(Span line) {
    Span word[4];
    for (size_t at = 0; at < COUNT_OF(word); at++)
        word[at] = span_take_word(&line);
    bool is_title =
        span_is(word[0], "graph") && span_is(word[2], "order") && span_count(word[3], '.');
    return (Span){word[3].text, is_title ? word[3].length - 1 : 0};
}

static bool next_line(ShowgParser *showg) {
    while (reader_line(showg->reader, &showg->rest))
        if (span_trim(showg->rest).length && !sample_is_comment(span_trim(showg->rest)))
            return true;
    return false;
}

static bool showg_read(GraphLoader *loader, Graph *graph) {
    ShowgParser showg = {.reader = loader->reader, .graph = graph};
    uint32_t count = 0, first = 0;
    if (!next_line(&showg))
        return false;
    loader->first_line = loader->reader->line;
    Span order = order_in_title(showg.rest);
    bool has_title = order.length > 0;
    if (!entries_read_count(showg.reader, has_title ? order : next_word(&showg), "vertices",
                            GRAPH_MOST_VERTICES, &count))
        return false;
    if (has_title && count && !next_line(&showg))
        return reader_fail(showg.reader, "the graph ends early; is the file truncated?");
    bool has_lists =
        has_title ? span_count(showg.rest, ':') || count == 0 : span_trim(showg.rest).length == 0;
    if (has_title && !has_lists)
        next_word(&showg);
    if (!(has_lists ? read_lists : read_pairs)(&showg, count, &first) ||
        !number_vertices(loader, graph, count, first))
        return false;
    if (count && span_trim(showg.rest).length)
        return reader_fail(showg.reader, "more follows than the graph's counts allow");
    if (has_lists)
        adjacency_merge(loader, graph);
    else
        loader->direction = EDGES_UNSTATED;
    return true;
}

/* showg puts one space inside a pair, and two between pairs. */
static bool has_several_pairs(Span line) {
    size_t count = 0;
    for (uint32_t number = 0; line.length; count++) {
        const char *before = line.text;
        Span word = span_take_word(&line);
        if (!graph_name_is_number(word, &number) || word.text - before != (count == 0  ? 0
                                                                           : count % 2 ? 1
                                                                                       : 2))
            return false;
    }
    return count > 2 && count % 2 == 0;
}

/* One graph with one pair on each line is left to be read as a list with counts. */
static bool matches_sample(Sample sample) {
    Span first, line;
    uint32_t count = 0;
    if (!sample_next_line(&sample.text, &first) || !sample_next_line(&sample.text, &line))
        return false;
    bool has_title = order_in_title(first).length > 0;
    if (!has_title && !graph_name_is_number(span_take_word(&first), &count))
        return false;
    Span counts = has_title ? line : span_trim(first), rest = line;
    span_take_word(&rest);
    if (span_starts_with(rest, " :") &&
        (has_title || (counts.length == 0 && span_count(sample.text, ';') + span_count(line, ';'))))
        return true;
    if (span_count(counts, ' ') != has_title || counts.length == 0)
        return false;
    for (size_t lines = 0; !has_several_pairs(line) && !(has_title && order_in_title(line).length);
         lines++)
        if (!sample_next_line(&sample.text, &line) || (!has_title && lines == SAMPLE_MOST_TITLES))
            return false;
    return true;
}

const FormatSpec format_showg = {
    .choice = {"showg", NULL, "the lists that nauty's showg and listg print"},
    .matches_sample = matches_sample,
    .read = showg_read,
};
