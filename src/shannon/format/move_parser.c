#include "shannon/format/move_parser.h"

enum { MOST_NAMES_OFFERED = 4 };

static bool begins_with(Span name, Span start) {
    size_t same = 0;
    while (same < name.length && same < start.length &&
           ascii_lower(name.text[same]) == ascii_lower(start.text[same]))
        same++;
    return same == start.length;
}

/* What was typed for a vertex. If it is exactly some vertex's name, it matches only that vertex.
 * Otherwise case is ignored, and it may match as a prefix, unless it is a number or a whole
 * name. */
typedef struct {
    Span text;
    uint32_t vertex;
    bool whole;
} NamePattern;

static bool fits(const Graph *graph, NamePattern pattern, uint32_t vertex) {
    if (pattern.vertex != NO_VERTEX || graph->naming != NAMING_TEXT)
        return vertex == pattern.vertex;
    Span name = names_get(&graph->names, vertex);
    return begins_with(name, pattern.text) &&
           (!pattern.whole || name.length == pattern.text.length);
}

/* Returns how many vertices match, and stores the first MOST_NAMES_OFFERED of them. */
static uint32_t find_fitting(const Graph *graph, NamePattern pattern, uint32_t *found) {
    uint32_t count = 0;
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++)
        if (fits(graph, pattern, vertex) && count++ < MOST_NAMES_OFFERED)
            found[count - 1] = vertex;
    return count;
}

static NamePattern pattern_of(const Graph *graph, Span typed) {
    NamePattern pattern = {typed, graph_find_vertex(graph, typed), true};
    uint32_t found[MOST_NAMES_OFFERED], number = 0;
    pattern.whole = typed.length == 0 || graph_name_is_number(typed, &number) ||
                    find_fitting(graph, pattern, found) > 0;
    return pattern;
}

uint32_t move_parser_find_vertex(const Graph *graph, Span typed, Buffer *reason) {
    uint32_t found[MOST_NAMES_OFFERED] = {0};
    uint32_t count = find_fitting(graph, pattern_of(graph, typed), found);
    if (count == 1)
        return found[0];
    if (count == 0)
        graph_describe_unknown(graph, typed, reason);
    else
        buffer_format(reason, "'%.*s' could be ", SPAN_SHOWN(typed));
    for (uint32_t at = 0; at < count && at < MOST_NAMES_OFFERED; at++) {
        Span name = names_get(&graph->names, found[at]);
        buffer_format(reason, "%s'%.*s'",
                      at == 0          ? ""
                      : at + 1 < count ? ", "
                                       : " or ",
                      SPAN_SHOWN(name));
    }
    buffer_add_string(reason, count > MOST_NAMES_OFFERED ? " or others" : "");
    return NO_VERTEX;
}

/* The first open tunnel that matches, or NO_TUNNEL if tunnels between different pairs match. */
static uint32_t find_only_tunnel(const ShannonGame *game, NamePattern from, NamePattern to) {
    const Graph *graph = game->graph;
    uint32_t found = NO_TUNNEL;
    Edge pair = {0};
    for (uint32_t arc = 0; arc < 2 * graph->edge_count; arc++) {
        if (game->states[arc / 2] != TUNNEL_OPEN ||
            !fits(graph, from, breadth_first_head(&game->search, arc ^ 1)) ||
            !fits(graph, to, breadth_first_head(&game->search, arc)))
            continue;
        Edge ends = edge_ascending(graph->edges[arc / 2]);
        if (found == NO_TUNNEL)
            found = arc / 2, pair = ends;
        else if (ends.from != pair.from || ends.to != pair.to)
            return NO_TUNNEL;
    }
    return found;
}

static void explain(const ShannonGame *game, Span from, Span to, Buffer *reason) {
    const BreadthFirst *search = &game->search;
    Edge ends = {move_parser_find_vertex(game->graph, from, reason), NO_VERTEX};
    if (ends.from == NO_VERTEX ||
        (ends.to = move_parser_find_vertex(game->graph, to, reason)) == NO_VERTEX)
        return;
    unsigned states = 0;
    for (uint32_t at = search->first[ends.from]; at < search->first[ends.from + 1]; at++)
        if (breadth_first_head(search, search->arcs[at]) == ends.to)
            states |= game->states[search->arcs[at] / 2];
    position_explain_no_tunnel(game->graph, ends, states, reason);
}

static uint32_t find_between(const ShannonGame *game, Span from, Span to, Buffer *reason) {
    uint32_t tunnel =
        find_only_tunnel(game, pattern_of(game->graph, from), pattern_of(game->graph, to));
    if (tunnel == NO_TUNNEL)
        explain(game, from, to, reason);
    return tunnel;
}

/* The side whose verb opens the line, if any. A vertex may be named "destroy", so the first of two
 * words is taken as a vertex if there is one of that name. */
static Side side_of_verb(const Graph *graph, const Span *words, size_t count) {
    if (count == 2 && graph_find_vertex(graph, words[0]) != NO_VERTEX)
        return SIDE_NONE;
    if (span_is(words[0], "destroy"))
        return SIDE_GARDENER;
    return span_is(words[0], "reinforce") ? SIDE_WOODCHUCK : SIDE_NONE;
}

uint32_t move_parser_find_move(const ShannonGame *game, const Span *words, size_t count,
                               Buffer *reason) {
    Side side = side_of_verb(game->graph, words, count);
    if (side == side_opposite(game->turn)) {
        buffer_format(reason, "out of turn: it is the %s's move", side_name(game->turn));
        return NO_TUNNEL;
    }
    if (side != SIDE_NONE)
        words++, count--;
    Span from, to = count ? words[0] : span_of("");
    if (count == 2)
        return find_between(game, words[0], words[1], reason);
    if (count == 1 && span_cut(&to, '-', &from))
        return find_between(game, from, to, reason);
    buffer_add_string(reason, "a move is the two ends of a tunnel; type 'help' for the commands");
    return NO_TUNNEL;
}
