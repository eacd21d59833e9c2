/* Our own format, the only one that holds everything. See tunnels(5). */
#include "graph/edge_builder.h"
#include "graph/formats/common/attributes.h"
#include "graph/loader.h"
#include "graph/writer.h"

typedef enum {
    EDGE,
    VERTEX,
    HOLE,
    GARDEN,
    TUNNELS,
    SPANNING,
    TURN,
    DESTROY,
    REINFORCE
} TunnelsKeyword;

static const char *const keywords[] = {"edge",     "vertex", "hole",    "garden",    "tunnels",
                                       "spanning", "turn",   "destroy", "reinforce", NULL};

static bool read_edge(const Words *words, Reader *reader, EdgeBuilder *builder) {
    int state = TUNNEL_OPEN;
    if (words->count == 4 && (state = span_find_keyword(words->word[3], tunnel_state_names)) < 0)
        return reader_fail(reader,
                           "'%.*s' is not open, reinforced or destroyed; a name with "
                           "spaces needs quotes",
                           SPAN_SHOWN(words->word[3]));
    if (words->count != 4 && !words_expect(words, reader, 3, "edge U V [reinforced|destroyed]"))
        return false;
    edge_builder_add(builder, words->word[1], words->word[2]);
    graph_set_state(builder->graph, builder->graph->edge_count - 1, (TunnelState)state);
    return true;
}

static bool read_vertex(const Words *words, Reader *reader, Graph *graph) {
    if (!words_expect(words, reader, 2, "vertex NAME"))
        return false;
    graph_add_vertex(graph, words->word[1]);
    return true;
}

static bool read_terminal(const Words *words, Reader *reader, GivenWord *terminal, bool is_hole) {
    if (!words_expect(words, reader, 2, is_hole ? "hole NAME" : "garden NAME"))
        return false;
    if (terminal->line && !span_equals(buffer_span(&terminal->name), words->word[1]))
        return reader_fail(
            reader,
            "this graph already has a different %s; start a new graph with a 'tunnels' line",
            keywords[is_hole ? HOLE : GARDEN]);
    terminal->name.length = 0;
    buffer_add(&terminal->name, words->word[1]);
    terminal->line = reader->line;
    return true;
}

static bool read_turn(const Words *words, Reader *reader, Graph *graph) {
    static const char *const sides[] = {"gardener", "woodchuck", NULL};
    if (!words_expect(words, reader, 2, "turn gardener|woodchuck"))
        return false;
    Side side = side_from_name(words->word[1]);
    if (side == SIDE_NONE)
        return reader_fail_unknown(reader, "side", words->word[1], sides);
    if (graph->move_count)
        return reader_fail(reader, "'turn' comes after a move; it belongs before the first");
    if (graph->turn != SIDE_NONE && graph->turn != side)
        return reader_fail(reader, "the turn was already given to the %s", side_name(graph->turn));
    graph->turn = side;
    return true;
}

static bool read_turn_or_move(const Words *words, Reader *reader, Graph *graph,
                              TunnelsKeyword keyword) {
    if (keyword == TURN)
        return read_turn(words, reader, graph);
    if (!words_expect(words, reader, 3, keyword == DESTROY ? "destroy U V" : "reinforce U V"))
        return false;
    graph_add_move(graph, keyword == DESTROY ? SIDE_GARDENER : SIDE_WOODCHUCK, words->word[1],
                   words->word[2], reader->line);
    return true;
}

bool graph_load_moves(Reader *reader, Graph *graph) {
    Words words = {0};
    while (words_read(&words, reader)) {
        int index = span_find_keyword(words.word[0], keywords + TURN);
        if (index < 0)
            reader_fail_unknown(reader, "move", words.word[0], keywords + TURN);
        else
            read_turn_or_move(&words, reader, graph, (TunnelsKeyword)(TURN + index));
    }
    words_destroy(&words);
    return !reader_failed(reader);
}

static bool read_name(const Words *words, Graph *graph) {
    words_join(&graph->name, words, 1);
    return true;
}

static bool read_line(GraphLoader *loader, EdgeBuilder *builder, Attributes *attributes,
                      int keyword) {
    Graph *graph = builder->graph;
    const Words *words = &loader->words;
    Reader *reader = loader->reader;
    if (keyword != EDGE)
        edge_builder_flush(builder);
    if (keyword < 0)
        return reader_fail_unknown(reader, "keyword", words->word[0], keywords);
    if (keyword >= TURN)
        return read_turn_or_move(words, reader, graph, (TunnelsKeyword)keyword);
    if (keyword == TUNNELS)
        return read_name(words, graph);
    if (keyword == SPANNING)
        return graph->spanning = words_expect(words, reader, 1, "spanning");
    if (keyword >= HOLE)
        return read_terminal(words, reader,
                             keyword == HOLE ? &attributes->hole : &attributes->garden,
                             keyword == HOLE);
    if (graph->move_count)
        return reader_fail(reader,
                           "'%s' comes after a move; put it before the moves, or start a new graph "
                           "with a 'tunnels' line",
                           keywords[keyword]);
    return keyword == EDGE ? read_edge(words, reader, builder) : read_vertex(words, reader, graph);
}

static bool tunnels_read(GraphLoader *loader, Graph *graph) {
    Attributes attributes = {0};
    EdgeBuilder builder = {.graph = graph};
    bool begun = false;
    graph->naming = NAMING_TEXT;
    while (words_read(&loader->words, loader->reader)) {
        int keyword = span_find_keyword(loader->words.word[0], keywords);
        if (begun && keyword == TUNNELS) {
            reader_unread_line(loader->reader, loader->words.line);
            break;
        }
        if (!begun)
            loader->first_line = loader->reader->line;
        begun = true;
        read_line(loader, &builder, &attributes, keyword);
    }
    edge_builder_finish(&builder);
    attributes_finish(&attributes, loader, graph);
    return begun;
}

void graph_write_vertex(const Graph *graph, uint32_t vertex, Buffer *out) {
    NameRoom room;
    Span name = graph_vertex_name(graph, vertex, &room);
    if (graph->naming == NAMING_TEXT)
        words_quote(out, name);
    else
        buffer_add(out, name);
}

void graph_write_move(Side side, Span from, Span to, Buffer *out) {
    buffer_add_string(out, side == SIDE_GARDENER ? "destroy " : "reinforce ");
    words_quote(out, from);
    buffer_add_byte(out, ' ');
    words_quote(out, to);
    buffer_add_byte(out, '\n');
}

static void write_vertex_line(const Graph *graph, Sink sink, const char *opening, uint32_t vertex) {
    if (vertex == NO_VERTEX)
        return;
    buffer_add_string(sink.out, opening);
    graph_write_vertex(graph, vertex, sink.out);
    sink_end_line(sink);
}

/* Vertices are numbered by first mention. This counts how many of the first ones need a "vertex"
 * line for the graph to be read back with all its vertices, in the same order. */
static uint32_t count_declared(const Graph *graph) {
    uint32_t declared = 0, mentioned = 0;
    for (uint32_t edge = 0; edge < graph->edge_count; edge++) {
        uint32_t ends[] = {graph->edges[edge].from, graph->edges[edge].to};
        for (int end = 0; end < 2; end++) {
            declared = ends[end] > mentioned ? ends[end] : declared;
            mentioned = ends[end] >= mentioned ? ends[end] + 1 : mentioned;
        }
    }
    return mentioned < graph->vertex_count ? graph->vertex_count : declared;
}

static void write_edge(const Graph *graph, Sink sink, uint32_t edge) {
    buffer_add_string(sink.out, "edge ");
    graph_write_vertex(graph, graph->edges[edge].from, sink.out);
    buffer_add_byte(sink.out, ' ');
    graph_write_vertex(graph, graph->edges[edge].to, sink.out);
    if (graph_state(graph, edge) != TUNNEL_OPEN)
        buffer_format(sink.out, " %s", tunnel_state_names[graph_state(graph, edge)]);
    sink_end_line(sink);
}

static void tunnels_write(const Graph *graph, Sink sink) {
    buffer_add_string(sink.out, graph->name.length ? "tunnels " : "tunnels");
    if (graph->name.length)
        words_quote(sink.out, buffer_span(&graph->name));
    sink_end_line(sink);
    if (graph->spanning)
        buffer_add_string(sink.out, "spanning\n");
    write_vertex_line(graph, sink, "hole ", graph->hole);
    write_vertex_line(graph, sink, "garden ", graph->garden);
    for (uint32_t vertex = 0, count = count_declared(graph); vertex < count; vertex++)
        write_vertex_line(graph, sink, "vertex ", vertex);
    for (uint32_t edge = 0; edge < graph->edge_count; edge++)
        write_edge(graph, sink, edge);
    if (graph->turn != SIDE_NONE)
        buffer_format(sink.out, "turn %s\n", side_name(graph->turn));
    for (size_t at = 0; at < graph->move_count; at++) {
        const Move *move = &graph->moves[at];
        graph_write_move(move->side, graph_move_end(graph, move, 0), graph_move_end(graph, move, 1),
                         sink.out);
    }
}

static bool matches_first_line(FirstLine line) {
    return span_equals(span_take_word(&line.text), span_of("tunnels"));
}

/* Either every line starts with a keyword, or at least half do and one is a complete edge. The
 * words hole, garden and spanning are no evidence alone, since they may be names in an edge list.
 */
static bool matches_sample(Sample sample) {
    size_t lines = 0, keyword_lines = 0;
    bool has_evidence = false, has_edge = false;
    for (Span line; sample_next_line(&sample.text, &line); lines++) {
        int keyword = span_find_keyword(span_take_word(&line), keywords);
        keyword_lines += keyword >= 0;
        has_evidence |= keyword >= 0 && keyword != HOLE && keyword != GARDEN && keyword != SPANNING;
        span_take_word(&line);
        has_edge |= keyword == EDGE && span_take_word(&line).length;
    }
    return (has_evidence && keyword_lines == lines) || (has_edge && 2 * keyword_lines >= lines);
}

const FormatSpec format_tunnels = {
    .choice = {"tunnels", NULL, "our own format, which holds a whole game record"},
    .matches_first_line = matches_first_line,
    .matches_sample = matches_sample,
    .read = tunnels_read,
    .write = tunnels_write,
    .holds_many = true,
};
