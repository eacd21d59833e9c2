/* A recursive-descent parser for DOT.
 *
 * The end of an edge may be a vertex, a list or a whole subgraph. So each mention of a vertex is
 * appended to one array, `mentions`, and any end is a range of that array. A named subgraph may be
 * opened again, so its ranges are linked together. They are added to its list of members when it is
 * next used as an end, so no range is gone through twice. edges.c makes the edges. */
#include "graph/formats/dot/parser.h"
#include "base/memory.h"
#include "graph/formats/common/attributes.h"
#include "graph/formats/common/edge_values.h"
#include "graph/formats/dot/edges.h"
#include "graph/similar_names.h"
#include "graph/syntax/dot.h"

typedef struct {
    size_t start, end;
    size_t subgraph; /* its number, from 1, or 0 if the range is not a named subgraph */
    size_t next;     /* 1 + the place of that subgraph's next range, or 0 */
} MentionRange;

typedef struct {
    MentionRange *items;
    size_t count, capacity;
} RangeList;

typedef struct {
    size_t first, last; /* 1 + the places of its ranges that are not yet members, or 0 */
    TunnelState state;
    bool has_state; /* it has a default of its own, which holds when it is opened again */
} Subgraph;

typedef struct {
    int depth;
    uint64_t id;
    size_t subgraph;   /* as in MentionRange */
    TunnelState state; /* the default for edges in this scope */
} DotScope;

typedef enum { OF_GRAPH, OF_EDGE, OF_OTHER } AttributeOwner;

typedef struct {
    GraphLoader *loader;
    Reader *reader;
    Graph *graph;
    Attributes attributes;
    DotEdges edges;
    DotName name, value;
    Names keys, subgraph_names;
    Subgraph *subgraphs; /* by number */
    size_t subgraph_capacity;
    uint64_t scope_count;
    VertexList mentions;
    RangeList subgraph_ranges;
    RangeList chain; /* the ends of the edge statements that are being read */
    KeySet members;  /* a subgraph's number and a vertex that is in its list */
    VertexList marks;
    uint32_t mark;
} DotParser;

static bool read_block(DotParser *dot, DotScope scope);

static void push_range(RangeList *ranges, MentionRange range) {
    if (ranges->count == ranges->capacity)
        ranges->items =
            memory_grow(ranges->items, &ranges->capacity, ranges->count + 1, sizeof range);
    ranges->items[ranges->count++] = range;
}

static bool accept(DotParser *dot, const char *text) {
    scan_skip_comments(dot->reader);
    return scan_accept(dot->reader, text);
}

static void set_edge_attribute(DotParser *dot, Span key, Span value, DotJoin *join) {
    if (span_is(key, "state")) {
        join->state = edge_values_read_state(dot->loader, value, scan_line(dot->reader));
        join->sets_state = true;
    } else if (span_is(key, "weight")) {
        edge_values_drop_weight(dot->loader, value, scan_line(dot->reader));
    } else if (span_equals(key, span_of("key"))) {
        join->key = 1 + names_add(&dot->keys, value);
    }
}

static bool read_value(DotParser *dot, AttributeOwner owner, DotJoin *join) {
    if (!dot_read_name(dot->reader, &dot->value, "a value"))
        return false;
    Span key = buffer_span(&dot->name.text), value = buffer_span(&dot->value.text);
    if (owner == OF_EDGE)
        set_edge_attribute(dot, key, value, join);
    else if (owner == OF_GRAPH && span_is(key, "charset"))
        dot->loader->declares_latin1 = span_is(value, "latin1") || span_is(value, "iso-8859-1");
    else if (owner == OF_GRAPH)
        attributes_set(&dot->attributes, dot->graph, key, value, scan_line(dot->reader));
    return true;
}

static bool read_attributes(DotParser *dot, AttributeOwner owner, DotJoin *join) {
    while (accept(dot, "["))
        while (!accept(dot, "]")) {
            if (!dot_read_name(dot->reader, &dot->name, "an attribute or ']'"))
                return false;
            if (accept(dot, "="))
                read_value(dot, owner, join);
            if (!accept(dot, ","))
                accept(dot, ";");
        }
    return !reader_failed(dot->reader);
}

/* Subgraphs of one name are the same only if they have the same parent. */
static size_t find_subgraph(DotParser *dot, DotScope parent) {
    buffer_add(&dot->name.text, (Span){(const char *)&parent.id, sizeof parent.id});
    size_t count = dot->subgraph_names.count;
    size_t subgraph = 1 + (size_t)names_add(&dot->subgraph_names, buffer_span(&dot->name.text));
    if (subgraph > count) {
        dot->subgraphs =
            memory_grow(dot->subgraphs, &dot->subgraph_capacity, subgraph + 1, sizeof(Subgraph));
        dot->subgraphs[subgraph] = (Subgraph){0};
    }
    return subgraph;
}

static void link_range(DotParser *dot, MentionRange range) {
    Subgraph *subgraph = &dot->subgraphs[range.subgraph];
    push_range(&dot->subgraph_ranges, range);
    if (subgraph->first)
        dot->subgraph_ranges.items[subgraph->last - 1].next = dot->subgraph_ranges.count;
    else
        subgraph->first = dot->subgraph_ranges.count;
    subgraph->last = dot->subgraph_ranges.count;
}

static bool read_subgraph(DotParser *dot, DotScope scope, bool has_keyword) {
    bool named = has_keyword && dot_sees_name(dot->reader);
    if (named && !dot_read_name(dot->reader, &dot->name, "a name"))
        return false;
    size_t subgraph = named ? find_subgraph(dot, scope) : 0;
    MentionRange range = {.start = dot->mentions.count, .subgraph = subgraph};
    DotScope inner = {scope.depth + 1, named ? 2 * (uint64_t)subgraph + 1 : 2 * ++dot->scope_count,
                      subgraph, scope.state};
    if (named && dot->subgraphs[subgraph].has_state)
        inner.state = dot->subgraphs[subgraph].state;
    if ((!named || scan_skip_comments(dot->reader) == '{') && !read_block(dot, inner))
        return false;
    range.end = dot->mentions.count;
    push_range(&dot->chain, range);
    if (named)
        link_range(dot, range);
    return true;
}

/* Reads a list of vertices, whose first name has already been read. Ports are skipped. */
static bool read_vertices(DotParser *dot) {
    size_t start = dot->mentions.count;
    do {
        vertex_list_add(&dot->mentions, graph_add_vertex(dot->graph, buffer_span(&dot->name.text)));
        while (accept(dot, ":"))
            dot_read_name(dot->reader, &dot->value, "a port");
    } while (accept(dot, ",") && dot_sees_name(dot->reader) &&
             dot_read_name(dot->reader, &dot->name, "a vertex"));
    push_range(&dot->chain, (MentionRange){.start = start, .end = dot->mentions.count});
    return !reader_failed(dot->reader);
}

/* Reads one end of an edge. With `has_name`, its first word has already been read. */
static bool read_end(DotParser *dot, DotScope scope, bool has_name) {
    if (!has_name || dot_is_keyword(&dot->name, "subgraph"))
        return read_subgraph(dot, scope, has_name);
    return read_vertices(dot);
}

static DotEnd list_subgraph(DotParser *dot, size_t subgraph) {
    VertexList *list = dot_edges_list(&dot->edges, subgraph);
    for (size_t *first = &dot->subgraphs[subgraph].first; *first;) {
        MentionRange range = dot->subgraph_ranges.items[*first - 1];
        for (size_t at = range.start; at < range.end; at++) {
            uint32_t vertex = dot->mentions.items[at], count = dot->members.count;
            if (key_set_add(&dot->members, (uint64_t)subgraph << 32 | vertex) == count)
                vertex_list_add(list, vertex);
        }
        *first = range.next;
    }
    return (DotEnd){subgraph, 0, list->count};
}

/* Lists the distinct vertices of an end. */
static DotEnd list_end(DotParser *dot, MentionRange range) {
    if (range.subgraph)
        return list_subgraph(dot, range.subgraph);
    VertexList *list = dot_edges_list(&dot->edges, 0);
    size_t start = list->count;
    while (dot->marks.count < dot->graph->vertex_count)
        vertex_list_add(&dot->marks, 0);
    dot->mark++;
    for (size_t at = range.start; at < range.end; at++) {
        uint32_t vertex = dot->mentions.items[at];
        if (dot->marks.items[vertex] != dot->mark)
            vertex_list_add(list, vertex);
        dot->marks.items[vertex] = dot->mark;
    }
    return (DotEnd){0, start, list->count - start};
}

static bool join_chain(DotParser *dot, size_t first, DotJoin *join) {
    if (dot->edges.waiting_count == 0)
        dot_edges_list(&dot->edges, 0)->count = 0;
    join->to = list_end(dot, dot->chain.items[first]);
    for (size_t at = first + 1; at < dot->chain.count; at++) {
        join->from = join->to;
        join->to = list_end(dot, dot->chain.items[at]);
        if (!dot_edges_join(&dot->edges, join))
            return false;
    }
    return true;
}

static bool read_chain(DotParser *dot, DotScope scope, bool has_name) {
    size_t first = dot->chain.count;
    bool read = read_end(dot, scope, has_name);
    while (read && (accept(dot, "--") || accept(dot, "->"))) {
        has_name = scan_skip_comments(dot->reader) != '{';
        read = (!has_name || dot_read_name(dot->reader, &dot->name, "the end of an edge")) &&
               read_end(dot, scope, has_name);
    }
    DotJoin join = {.state = scope.state};
    bool has_edges = dot->chain.count > first + 1;
    read = read && read_attributes(dot, has_edges ? OF_EDGE : OF_OTHER, &join) &&
           (!has_edges || join_chain(dot, first, &join));
    dot->chain.count = first;
    return read;
}

static bool read_edge_defaults(DotParser *dot, DotScope *scope) {
    DotJoin defaults = {.state = scope->state};
    bool read = read_attributes(dot, OF_EDGE, &defaults);
    scope->state = defaults.state;
    if (scope->subgraph && defaults.sets_state) {
        dot->subgraphs[scope->subgraph].state = defaults.state;
        dot->subgraphs[scope->subgraph].has_state = true;
    }
    return read;
}

static bool read_statement(DotParser *dot, DotScope *scope) {
    AttributeOwner this_graph = scope->depth == 1 ? OF_GRAPH : OF_OTHER;
    if (scan_skip_comments(dot->reader) == '{')
        return read_chain(dot, *scope, false);
    if (!dot_read_name(dot->reader, &dot->name, "a statement or '}'"))
        return false;
    if (accept(dot, "="))
        return read_value(dot, this_graph, NULL);
    bool edge = dot_is_keyword(&dot->name, "edge"), graph = dot_is_keyword(&dot->name, "graph");
    if (!edge && !graph && !dot_is_keyword(&dot->name, "node"))
        return read_chain(dot, *scope, true);
    if (scan_skip_comments(dot->reader) != '[')
        return scan_fail_expected(dot->reader, "'[', after a keyword,");
    return edge ? read_edge_defaults(dot, scope)
                : read_attributes(dot, graph ? this_graph : OF_OTHER, NULL);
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
    dot->edges.is_strict = dot_is_keyword(&dot->name, "strict");
    if (dot->edges.is_strict && !dot_read_name(dot->reader, &dot->name, expected))
        return false;
    dot->edges.is_directed = dot_is_keyword(&dot->name, "digraph");
    dot->loader->direction = dot->edges.is_directed ? EDGES_DIRECTED : EDGES_UNDIRECTED;
    if (!dot->edges.is_directed && !dot_is_keyword(&dot->name, "graph"))
        return reader_fail_at(dot->reader, dot->loader->first_line,
                              "found '%.*s' where %s should be",
                              SPAN_SHOWN(buffer_span(&dot->name.text)), expected);
    if (dot_sees_name(dot->reader) && dot_read_name(dot->reader, &dot->name, "a name"))
        buffer_add(&dot->graph->name, buffer_span(&dot->name.text));
    return true;
}

bool dot_parser_read(GraphLoader *loader, Graph *graph) {
    DotParser dot = {.loader = loader,
                     .reader = loader->reader,
                     .graph = graph,
                     .edges = {.reader = loader->reader, .graph = graph}};
    while (loader->number && accept(&dot, ";"))
        continue;
    if (!scan_skip_comments(dot.reader))
        return false;
    loader->first_line = scan_line(dot.reader);
    bool read = read_graph_header(&dot) && read_block(&dot, (DotScope){.depth = 1});
    attributes_finish(&dot.attributes, loader, graph);
    dot_edges_finish(&dot.edges);
    similar_names_report(loader, graph);
    free(dot.subgraphs);
    free(dot.mentions.items);
    free(dot.subgraph_ranges.items);
    free(dot.chain.items);
    free(dot.marks.items);
    key_set_destroy(&dot.members);
    names_destroy(&dot.keys);
    names_destroy(&dot.subgraph_names);
    buffer_destroy(&dot.name.text);
    buffer_destroy(&dot.value.text);
    return read;
}
