#include "graph/losses.h"

#include "base/memory.h"
#include "graph/repeats.h"

static bool has_parallel(const Graph *graph) {
    return repeats_count_parallel(graph) > 0;
}

static bool has_loops(const Graph *graph) {
    return graph_count_loops(graph) > 0;
}

/* Counts the vertices that have edges. `last` gets the one whose first mention comes last. */
static uint32_t count_mentioned(const Graph *graph, uint32_t *last) {
    bool *mentioned = memory_allocate(graph->vertex_count, sizeof *mentioned);
    uint32_t count = 0;
    for (size_t at = 0; at < 2 * (size_t)graph->edge_count; at++) {
        Edge edge = edge_ascending(graph->edges[at / 2]);
        uint32_t vertex = at % 2 ? edge.to : edge.from;
        count += !mentioned[vertex];
        *last = mentioned[vertex] ? *last : vertex;
        mentioned[vertex] = true;
    }
    free(mentioned);
    return count;
}

static bool has_isolated(const Graph *graph) {
    uint32_t last = 0;
    return count_mentioned(graph, &last) < graph->vertex_count;
}

static bool has_states(const Graph *graph) {
    for (uint32_t edge = 0; edge < graph->state_count; edge++)
        if (graph->states[edge] != TUNNEL_OPEN)
            return true;
    return false;
}

static bool has_terminals(const Graph *graph) {
    return graph->hole != NO_VERTEX || graph->garden != NO_VERTEX;
}

/* Finds the vertices with the least and the largest number. False if some name is not a number. */
static bool find_least_and_largest(const Graph *graph, Edge *vertices) {
    uint32_t least = NO_VERTEX, largest = 0, number = 0;
    for (uint32_t vertex = 0; vertex < graph->vertex_count; vertex++) {
        if (!graph_name_is_number(names_get(&graph->names, vertex), &number))
            return false;
        vertices->from = number < least ? vertex : vertices->from;
        vertices->to = number >= largest ? vertex : vertices->to;
        least = number < least ? number : least;
        largest = number > largest ? number : largest;
    }
    return true;
}

/* Whether the default terminals would change if the graph were written as a list. They are the
 * first and the last vertex, and a list is read back in order of number or of first mention. */
static bool list_moves_terminals(const Graph *graph) {
    bool guessed = false;
    graph_default_hole(graph, &guessed);
    graph_default_garden(graph, &guessed);
    if (!guessed || graph->naming != NAMING_TEXT || graph->edge_count == 0)
        return false;
    Edge ends = {0};
    if (!find_least_and_largest(graph, &ends)) {
        ends.from = edge_ascending(graph->edges[0]).from;
        count_mentioned(graph, &ends.to);
    }
    return ends.from != 0 || ends.to != graph->vertex_count - 1;
}

static bool has_turn(const Graph *graph) {
    return graph->turn != SIDE_NONE;
}

static bool has_moves(const Graph *graph) {
    return graph->move_count > 0;
}

static bool is_not_from_0(const Graph *graph) {
    return !graph_is_numbered_from(graph, 0);
}

static bool is_not_from_1(const Graph *graph) {
    return !graph_is_numbered_from(graph, 1);
}

static bool has_name(const Graph *graph) {
    return graph->name.length > 0;
}

static bool is_spanning(const Graph *graph) {
    return graph->spanning;
}

/* In the order of the bits of Loss. */
static const struct {
    bool (*applies)(const Graph *graph);
    const char *what;
} kinds[] = {
    {has_parallel, "the parallel edges"},
    {has_loops, "the loops"},
    {has_parallel, "the parallel edges (unless it is read with --weights count)"},
    {has_isolated, "the vertices without edges"},
    {has_states, "the states of the tunnels"},
    {has_terminals, "the terminals"},
    {list_moves_terminals, "the order of the vertices (which gives the terminals)"},
    {has_turn, "the turn"},
    {has_moves, "the moves"},
    {is_not_from_0, "the names of the vertices (now numbered from 0)"},
    {is_not_from_1, "the names of the vertices (now numbered from 1)"},
    {has_name, "the graph's name"},
    {is_spanning, "the mark of the spanning game"},
};

unsigned losses_find(const Graph *graph, GraphFormat format, unsigned known) {
    unsigned losses = 0,
             possible = (format->loses | (format->loses & LOSS_MOVES ? LOSS_SPANNING : 0)) & ~known;
    for (unsigned kind = 0; possible >> kind; kind++)
        if (possible >> kind & 1 && kinds[kind].applies(graph))
            losses |= 1U << kind;
    return losses;
}

void losses_describe(const Graph *graph, GraphFormat format, unsigned losses, Buffer *out) {
    const char *separator = " ";
    buffer_format(out, "%s cannot hold", graph_format_name(format));
    for (unsigned kind = 0; losses >> kind; kind++)
        if (losses >> kind & 1) {
            buffer_format(out, "%s%s", separator, kinds[kind].what);
            unsigned rest = losses >> (kind + 1);
            separator = rest & (rest - 1) ? ", " : " or ";
        }
    if (losses & LOSS_GRAPH_NAME)
        buffer_format(out, ", '%.*s'", SPAN_SHOWN(buffer_span(&graph->name)));
}
