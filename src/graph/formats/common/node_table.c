#include "graph/formats/common/node_table.h"

#include "base/memory.h"
#include "base/number.h"
#include "graph/similar_names.h"

#include <inttypes.h>

uint32_t node_table_add_node(NodeTable *table, Span id, uint64_t line) {
    uint32_t node = table->ids.count;
    if (node == GRAPH_MOST_VERTICES)
        reader_fail_at(table->loader->reader, line, "the graph is over the limit of %d vertices",
                       GRAPH_MOST_VERTICES);
    else if (names_add(&table->ids, id) != node)
        reader_fail_at(table->loader->reader, line,
                       "a second node has the id '%.*s'; ids must be distinct", SPAN_SHOWN(id));
    return node;
}

/* Labels are used only if every node has a distinct one, so none is stored after the first node
 * that does not. */
void node_table_set_label(NodeTable *table, uint32_t node, size_t key, Span label) {
    if (key < NODE_LABEL_KEYS && table->labels[key].count == node && label.length)
        names_add(&table->labels[key], label);
}

/* The labels of the first key that gives each node its own, or NULL. */
static Names *complete_labels(NodeTable *table) {
    for (size_t key = 0; key < NODE_LABEL_KEYS; key++)
        if (table->labels[key].count == table->ids.count)
            return &table->labels[key];
    return NULL;
}

static uint32_t add_end(NodeTable *table, Span name, uint64_t line) {
    uint32_t count = table->ends.count, end = names_add(&table->ends, name);
    if (end == count) {
        table->end_lines =
            memory_grow(table->end_lines, &table->end_capacity, (size_t)end + 1, sizeof line);
        table->end_lines[end] = line;
    }
    return end;
}

void node_table_add_edge(NodeTable *table, Span from, Span to, uint64_t line) {
    uint32_t first = add_end(table, from, line);
    graph_add_edge(table->graph, first, add_end(table, to, line));
}

/* Looks up each end in `names`, or reads it as an index if `names` is NULL. Returns the first end
 * that is not found, or the count of ends if all are. */
static uint32_t find_ends(const NodeTable *table, const Names *names, uint32_t *nodes) {
    uint32_t end = 0;
    for (; end < table->ends.count; end++) {
        Span name = names_get(&table->ends, end);
        if (names)
            nodes[end] = names_find(names, name);
        else if (!graph_name_is_number(name, &nodes[end]))
            break;
        if (nodes[end] >= table->ids.count)
            break;
    }
    return end;
}

static void add_unknown_ends(NodeTable *table, uint32_t first, uint32_t *nodes) {
    uint32_t declared = table->ids.count;
    for (uint32_t end = first; end < table->ends.count; end++)
        nodes[end] = names_add(&table->ids, names_get(&table->ends, end));
    if (declared && !table->expects_unknown_ends)
        graph_loader_guess(
            table->loader, table->end_lines[first],
            "no node has the id '%.*s'; a vertex was added for each unknown id, %" PRIu32 " in all",
            SPAN_SHOWN(names_get(&table->ends, first)), table->ids.count - declared);
}

static bool find_nodes(NodeTable *table, uint32_t *nodes) {
    uint32_t count = table->ends.count;
    const Names *labels = complete_labels(table);
    bool by_label = table->allows_label_or_index && labels;
    if (by_label && table->prefers_labels && find_ends(table, labels, nodes) == count)
        return true;
    uint32_t unknown = find_ends(table, &table->ids, nodes);
    if (unknown == count || (by_label && find_ends(table, labels, nodes) == count))
        return true;
    if (table->allows_label_or_index && find_ends(table, NULL, nodes) == count) {
        graph_loader_guess(table->loader, table->end_lines[unknown],
                           "the links do not use the nodes' ids, so their ends were read as "
                           "indexes into the nodes, from 0");
        return true;
    }
    if (table->adds_unknown_ends || table->ids.count == 0) {
        add_unknown_ends(table, unknown, nodes);
        return true;
    }
    if (by_label && table->prefers_labels)
        unknown = find_ends(table, labels, nodes);
    return reader_fail_at(table->loader->reader, table->end_lines[unknown],
                          "an edge ends at '%.*s', and there is no such node",
                          SPAN_SHOWN(names_get(&table->ends, unknown)));
}

/* Whether every id is like 7 or n7. */
static bool are_serial_ids(const Names *ids) {
    for (uint32_t node = 0; node < ids->count; node++) {
        Span id = names_get(ids, node);
        int64_t number = 0;
        if (!number_read_signed(span_after(id, span_starts_with(id, "n")), &number))
            return false;
    }
    return true;
}

static void set_vertices(NodeTable *table, const uint32_t *nodes) {
    Graph *graph = table->graph;
    Names *labels = complete_labels(table);
    Names *chosen = labels && are_serial_ids(&table->ids) ? labels : &table->ids,
          former = graph->names;
    graph->names = *chosen;
    *chosen = former;
    graph->naming = NAMING_TEXT;
    graph->vertex_count = graph->names.count;
    graph->over_limit |= graph->vertex_count > GRAPH_MOST_VERTICES;
    for (uint32_t at = 0; at < graph->edge_count; at++)
        graph->edges[at] = (Edge){nodes[graph->edges[at].from], nodes[graph->edges[at].to]};
}

void node_table_finish(NodeTable *table) {
    uint32_t *nodes = memory_allocate(table->ends.count, sizeof *nodes);
    bool has_undeclared = table->ids.count == 0 || table->expects_unknown_ends;
    if (!reader_failed(table->loader->reader) && find_nodes(table, nodes))
        set_vertices(table, nodes);
    if (has_undeclared)
        similar_names_report(table->loader, table->graph);
    attributes_finish(&table->attributes, table->loader, table->graph);
    free(nodes);
    free(table->end_lines);
    names_destroy(&table->ids);
    for (size_t key = 0; key < NODE_LABEL_KEYS; key++)
        names_destroy(&table->labels[key]);
    names_destroy(&table->ends);
}
