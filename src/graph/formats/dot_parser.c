/* A recursive-descent parser for DOT.
 *
 * The end of an edge may be a vertex, a list or a whole subgraph, and the statement joins every
 * vertex of one end to every vertex of the other. So each mention of a vertex is appended to one
 * array, `mentions`, and any end is a range of that array. A named subgraph may be opened again
 * later, so its ranges are linked together.
 *
 * The time is linear in the text, plus the length of the ranges that are joined and the edges
 * made. */
#include "graph/formats/dot_parser.h"
#include "base/memory.h"
#include "graph/formats/attributes.h"
#include "graph/syntax/dot.h"

typedef struct {
    size_t start, end;
    size_t earlier; /* 1 + the place of this subgraph's previous range, or 0 */
} MentionRange;

typedef struct {
    int depth;
    uint64_t id;
    TunnelState state; /* the default for edges in this scope */
} DotScope;

typedef struct {
    size_t *items;
    size_t count, capacity;
} IndexList;

typedef struct {
    GraphLoader *loader;
    Reader *reader;
    Graph *graph;
    Attributes attributes;
    DotName name, value;
    bool is_strict, is_directed;
    Names edge_numbers; /* in a strict graph, the ends of each edge, by edge index */
    Names subgraphs;
    uint64_t scope_count;
    IndexList mentions;
    IndexList subgraph_ranges; /* the ranges of named subgraphs, three items each */
    IndexList last_ranges;     /* for each named subgraph, 1 + the place of its last range */
    IndexList chain;           /* the ends of the edge statements that are being read */
    IndexList members[2], marks;
    size_t mark;
} DotParser;

static bool read_block(DotParser *dot, DotScope scope);

static void push(IndexList *indexes, size_t item) {
    indexes->items =
        memory_grow(indexes->items, &indexes->capacity, indexes->count + 1, sizeof item);
    indexes->items[indexes->count++] = item;
}

static void push_range(IndexList *indexes, MentionRange range) {
    push(indexes, range.start);
    push(indexes, range.end);
    push(indexes, range.earlier);
}

static MentionRange range_at(const IndexList *indexes, size_t at) {
    return (MentionRange){indexes->items[at], indexes->items[at + 1], indexes->items[at + 2]};
}

static bool accept(DotParser *dot, const char *text) {
    scan_skip_comments(dot->reader);
    return scan_accept(dot->reader, text);
}

static bool read_value(DotParser *dot, bool of_graph) {
    if (!dot_read_name(dot->reader, &dot->value, "a value"))
        return false;
    if (of_graph)
        attributes_set(&dot->attributes, dot->graph, buffer_span(&dot->name.text),
                       buffer_span(&dot->value.text), scan_line(dot->reader));
    return true;
}

static bool read_attributes(DotParser *dot, bool of_graph, TunnelState *state) {
    while (accept(dot, "["))
        while (!accept(dot, "]")) {
            if (!dot_read_name(dot->reader, &dot->name, "an attribute or ']'"))
                return false;
            if (accept(dot, "=") && read_value(dot, of_graph) &&
                span_is(buffer_span(&dot->name.text), "state"))
                *state = format_parse_state(buffer_span(&dot->value.text));
            if (!accept(dot, ","))
                accept(dot, ";");
        }
    return !reader_failed(dot->reader);
}

/* Subgraphs of one name are the same only if they have the same parent. */
static uint32_t find_subgraph(DotParser *dot, DotScope parent) {
    buffer_format(&dot->name.text, "%c%llu", '\0', (unsigned long long)parent.id);
    uint32_t subgraph = names_add(&dot->subgraphs, buffer_span(&dot->name.text));
    if (subgraph == dot->last_ranges.count)
        push(&dot->last_ranges, 0);
    return subgraph;
}

static bool read_subgraph(DotParser *dot, DotScope scope, bool has_keyword) {
    bool named = has_keyword && dot_sees_name(dot->reader);
    if (named && !dot_read_name(dot->reader, &dot->name, "a name"))
        return false;
    uint32_t subgraph = named ? find_subgraph(dot, scope) : 0;
    MentionRange range = {dot->mentions.count, 0, named ? dot->last_ranges.items[subgraph] : 0};
    DotScope inner = {scope.depth + 1, named ? 2 * (uint64_t)subgraph + 1 : 2 * ++dot->scope_count,
                      scope.state};
    if ((!named || scan_skip_comments(dot->reader) == '{') && !read_block(dot, inner))
        return false;
    range.end = dot->mentions.count;
    push_range(&dot->chain, range);
    if (named) {
        dot->last_ranges.items[subgraph] = dot->subgraph_ranges.count + 1;
        push_range(&dot->subgraph_ranges, range);
    }
    return true;
}

/* Reads a list of vertices, whose first name has already been read. Ports are skipped. */
static bool read_vertices(DotParser *dot) {
    size_t start = dot->mentions.count;
    do {
        push(&dot->mentions, graph_add_vertex(dot->graph, buffer_span(&dot->name.text)));
        while (accept(dot, ":"))
            dot_read_name(dot->reader, &dot->value, "a port");
    } while (accept(dot, ",") && dot_sees_name(dot->reader) &&
             dot_read_name(dot->reader, &dot->name, "a vertex"));
    push_range(&dot->chain, (MentionRange){start, dot->mentions.count, 0});
    return !reader_failed(dot->reader);
}

/* Reads one end of an edge. With `has_name`, its first word has already been read. */
static bool read_end(DotParser *dot, DotScope scope, bool has_name) {
    if (!has_name || dot_is_keyword(&dot->name, "subgraph"))
        return read_subgraph(dot, scope, has_name);
    return read_vertices(dot);
}

/* Lists the distinct vertices in a range and in the earlier ranges that are linked to it. */
static void list_members(DotParser *dot, MentionRange range, IndexList *members) {
    while (dot->marks.count < dot->graph->vertex_count)
        push(&dot->marks, 0);
    members->count = 0;
    for (dot->mark++;; range = range_at(&dot->subgraph_ranges, range.earlier - 1)) {
        for (size_t at = range.start; at < range.end; at++) {
            size_t vertex = dot->mentions.items[at];
            if (dot->marks.items[vertex] != dot->mark) {
                dot->marks.items[vertex] = dot->mark;
                push(members, vertex);
            }
        }
        if (!range.earlier)
            return;
    }
}

static void add_edge(DotParser *dot, Edge edge, TunnelState state) {
    Edge pair = dot->is_directed ? edge : edge_ascending(edge);
    uint32_t index = dot->is_strict
                         ? names_add(&dot->edge_numbers, (Span){(const char *)&pair, sizeof pair})
                         : dot->graph->edge_count;
    if (index == dot->graph->edge_count)
        graph_add_edge(dot->graph, edge.from, edge.to);
    if (state != TUNNEL_OPEN)
        graph_set_state(dot->graph, index, state);
}

static bool join(DotParser *dot, MentionRange first, MentionRange second, TunnelState state) {
    const IndexList *from = &dot->members[0], *to = &dot->members[1];
    list_members(dot, first, &dot->members[0]);
    list_members(dot, second, &dot->members[1]);
    if ((uint64_t)from->count * to->count > GRAPH_MOST_EDGES - dot->graph->edge_count)
        return reader_fail_at(dot->reader, scan_line(dot->reader),
                              "the graph is over the limit of %d edges", GRAPH_MOST_EDGES);
    for (size_t one = 0; one < from->count; one++)
        for (size_t other = 0; other < to->count; other++)
            add_edge(dot, (Edge){(uint32_t)from->items[one], (uint32_t)to->items[other]}, state);
    return true;
}

static bool read_chain(DotParser *dot, DotScope scope, bool has_name) {
    size_t base = dot->chain.count;
    bool read = read_end(dot, scope, has_name);
    while (read && (accept(dot, "--") || accept(dot, "->"))) {
        has_name = scan_skip_comments(dot->reader) != '{';
        read = (!has_name || dot_read_name(dot->reader, &dot->name, "the end of an edge")) &&
               read_end(dot, scope, has_name);
    }
    read = read && read_attributes(dot, false, &scope.state);
    for (size_t at = base + 3; read && at < dot->chain.count; at += 3)
        read = join(dot, range_at(&dot->chain, at - 3), range_at(&dot->chain, at), scope.state);
    dot->chain.count = base;
    return read;
}

static bool read_statement(DotParser *dot, DotScope *scope) {
    TunnelState unused = TUNNEL_OPEN;
    if (scan_skip_comments(dot->reader) == '{')
        return read_chain(dot, *scope, false);
    if (!dot_read_name(dot->reader, &dot->name, "a statement or '}'"))
        return false;
    if (accept(dot, "="))
        return read_value(dot, scope->depth == 1);
    bool edge = dot_is_keyword(&dot->name, "edge"), graph = dot_is_keyword(&dot->name, "graph");
    if (!edge && !graph && !dot_is_keyword(&dot->name, "node"))
        return read_chain(dot, *scope, true);
    if (scan_skip_comments(dot->reader) != '[')
        return scan_fail_expected(dot->reader, "'[', after a keyword,");
    return read_attributes(dot, graph && scope->depth == 1, edge ? &scope->state : &unused);
}

static bool read_block(DotParser *dot, DotScope scope) {
    if (scope.depth > SCAN_DEEPEST)
        return scan_fail_too_deep(dot->reader);
    if (!accept(dot, "{"))
        return scan_fail_expected(dot->reader, "'{'");
    while (!accept(dot, "}"))
        if (!accept(dot, ";") && !read_statement(dot, &scope))
            return false;
    return true;
}

static bool read_graph_header(DotParser *dot) {
    static const char expected[] = "'graph' or 'digraph'";
    if (!dot_read_name(dot->reader, &dot->name, expected))
        return false;
    dot->is_strict = dot_is_keyword(&dot->name, "strict");
    if (dot->is_strict && !dot_read_name(dot->reader, &dot->name, expected))
        return false;
    dot->loader->lists_arcs = dot->is_directed = dot_is_keyword(&dot->name, "digraph");
    if (!dot->is_directed && !dot_is_keyword(&dot->name, "graph"))
        return reader_fail_at(dot->reader, dot->loader->first_line,
                              "found '%.*s' where %s should be",
                              SPAN_SHOWN(buffer_span(&dot->name.text)), expected);
    if (dot_sees_name(dot->reader) && dot_read_name(dot->reader, &dot->name, "a name"))
        buffer_add(&dot->graph->name, buffer_span(&dot->name.text));
    return true;
}

bool dot_parser_read(GraphLoader *loader, Graph *graph) {
    DotParser dot = {.loader = loader, .reader = loader->reader, .graph = graph};
    while (loader->number && accept(&dot, ";"))
        continue;
    if (!scan_skip_comments(dot.reader))
        return false;
    loader->first_line = scan_line(dot.reader);
    bool read = read_graph_header(&dot) && read_block(&dot, (DotScope){.depth = 1});
    attributes_finish(&dot.attributes, dot.reader, graph);
    IndexList *lists[] = {&dot.mentions, &dot.subgraph_ranges, &dot.last_ranges, &dot.chain,
                          &dot.marks,    &dot.members[0],      &dot.members[1]};
    for (size_t at = 0; at < COUNT_OF(lists); at++)
        free(lists[at]->items);
    names_destroy(&dot.edge_numbers);
    names_destroy(&dot.subgraphs);
    buffer_destroy(&dot.name.text);
    buffer_destroy(&dot.value.text);
    return read;
}
