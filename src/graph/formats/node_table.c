#include "graph/formats/node_table.h"

#include "base/memory.h"
#include "base/number.h"

#include <inttypes.h>

uint32_t roster_declare(Roster *roster, Span id, uint64_t line) {
    uint32_t node = roster->ids.count;
    if (node == GRAPH_MOST_VERTICES)
        reader_fail_at(roster->loader->reader, line, "the graph is over the limit of %d vertices",
                       GRAPH_MOST_VERTICES);
    else if (names_add(&roster->ids, id) != node)
        reader_fail_at(roster->loader->reader, line, "a second node with the id '%.*s'",
                       SPAN_SHOWN(id));
    return node;
}

/* After a node without a label of its own, no more are kept. */
void roster_label(Roster *roster, uint32_t node, Span label) {
    if (roster->labels.count == node && label.length)
        names_add(&roster->labels, label);
}

static uint32_t add_end(Roster *roster, Span name, uint64_t line) {
    uint32_t count = roster->ends.count, end = names_add(&roster->ends, name);
    if (end == count) {
        roster->end_lines =
            memory_grow(roster->end_lines, &roster->end_capacity, (size_t)end + 1, sizeof line);
        roster->end_lines[end] = line;
    }
    return end;
}

void roster_link(Roster *roster, Span from, Span to, uint64_t line) {
    uint32_t first = add_end(roster, from, line);
    graph_add_edge(roster->graph, first, add_end(roster, to, line));
}

/* Finds each end among the names, or with none, takes it as an index. Gives the first that is not
 * found, or the count of ends. */
static uint32_t find_ends(const Roster *roster, const Names *names, uint32_t *nodes) {
    uint32_t end = 0;
    for (; end < roster->ends.count; end++) {
        Span name = names_get(&roster->ends, end);
        if (names)
            nodes[end] = names_find(names, name);
        else if (!graph_name_is_number(name, &nodes[end]))
            break;
        if (nodes[end] >= roster->ids.count)
            break;
    }
    return end;
}

static void add_unknown_ends(Roster *roster, uint32_t first, uint32_t *nodes) {
    uint32_t declared = roster->ids.count;
    for (uint32_t end = first; end < roster->ends.count; end++)
        nodes[end] = names_add(&roster->ids, names_get(&roster->ends, end));
    if (declared)
        graph_loader_notice(
            roster->loader, roster->end_lines[first],
            "no node has the id '%.*s'; such ends were made vertices, %" PRIu32 " in all",
            SPAN_SHOWN(names_get(&roster->ends, first)), roster->ids.count - declared);
}

static bool find_nodes(Roster *roster, uint32_t *nodes) {
    uint32_t count = roster->ends.count;
    bool by_label = roster->may_link_by_place && roster->labels.count == roster->ids.count;
    if (by_label && roster->prefers_labels && find_ends(roster, &roster->labels, nodes) == count)
        return true;
    uint32_t unknown = find_ends(roster, &roster->ids, nodes);
    if (unknown == count || (by_label && find_ends(roster, &roster->labels, nodes) == count))
        return true;
    if (roster->may_link_by_place && find_ends(roster, NULL, nodes) == count) {
        graph_loader_notice(roster->loader, roster->end_lines[unknown],
                            "the links do not give the nodes' ids, so were taken to give their "
                            "places, from 0");
        return true;
    }
    if (roster->adds_unknown_ends || roster->ids.count == 0) {
        add_unknown_ends(roster, unknown, nodes);
        return true;
    }
    if (by_label && roster->prefers_labels)
        unknown = find_ends(roster, &roster->labels, nodes);
    return reader_fail_at(roster->loader->reader, roster->end_lines[unknown],
                          "an edge ends at '%.*s', and there is no such node",
                          SPAN_SHOWN(names_get(&roster->ends, unknown)));
}

/* Such as 7 or n7. */
static bool are_mere_numbers(const Names *ids) {
    for (uint32_t node = 0; node < ids->count; node++) {
        Span id = names_get(ids, node);
        int64_t number = 0;
        if (!number_read_signed(span_after(id, span_starts_with(id, "n")), &number))
            return false;
    }
    return true;
}

static void give_vertices(Roster *roster, const uint32_t *nodes) {
    Graph *graph = roster->graph;
    bool labelled = roster->labels.count == roster->ids.count && are_mere_numbers(&roster->ids);
    Names *chosen = labelled ? &roster->labels : &roster->ids, former = graph->names;
    graph->names = *chosen;
    *chosen = former;
    graph->naming = NAMING_TEXT;
    graph->vertex_count = graph->names.count;
    graph->over_limit |= graph->vertex_count > GRAPH_MOST_VERTICES;
    for (uint32_t at = 0; at < graph->edge_count; at++)
        graph->edges[at] = (Edge){nodes[graph->edges[at].from], nodes[graph->edges[at].to]};
}

void roster_finish(Roster *roster) {
    uint32_t *nodes = memory_allocate(roster->ends.count, sizeof *nodes);
    if (!reader_failed(roster->loader->reader) && find_nodes(roster, nodes))
        give_vertices(roster, nodes);
    attributes_finish(&roster->attributes, roster->loader->reader, roster->graph);
    free(nodes);
    free(roster->end_lines);
    names_destroy(&roster->ids);
    names_destroy(&roster->labels);
    names_destroy(&roster->ends);
}
