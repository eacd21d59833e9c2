#include "shannon/strategies/contracted_graph.h"

#include "base/memory.h"

void field_init(Field *field, const Graph *graph) {
    *field = (Field){.links = memory_allocate(graph->edge_count, sizeof(Edge)),
                     .tunnels = memory_allocate(graph->edge_count, sizeof(uint32_t)),
                     .vertices = memory_allocate(graph->vertex_count, sizeof(uint32_t)),
                     .numbers = memory_allocate(graph->vertex_count, sizeof(uint32_t))};
}

void field_destroy(Field *field) {
    free(field->links);
    free(field->tunnels);
    free(field->vertices);
    free(field->numbers);
}

static inline uint32_t number_of(Field *field, uint32_t root) {
    if (field->numbers[root] == NO_VERTEX) {
        field->vertices[field->vertex_count] = root;
        field->numbers[root] = field->vertex_count++;
    }
    return field->numbers[root];
}

void field_survey(Field *field, Duel *duel) {
    const Graph *graph = duel->graph;
    memset(field->numbers, 0xFF, graph->vertex_count * sizeof(uint32_t));
    field->vertex_count = field->link_count = 0;
    number_of(field, union_find_root(&duel->joined, duel->start->hole));
    number_of(field, union_find_root(&duel->joined, duel->start->garden));
    for (uint32_t tunnel = 0; tunnel < graph->edge_count; tunnel++) {
        if (duel->states[tunnel] != TUNNEL_OPEN)
            continue;
        uint32_t from = union_find_root(&duel->joined, graph->edges[tunnel].from);
        uint32_t to = union_find_root(&duel->joined, graph->edges[tunnel].to);
        if (from == to)
            continue;
        from = number_of(field, from);
        field->links[field->link_count] = (Edge){from, number_of(field, to)};
        field->tunnels[field->link_count++] = tunnel;
    }
}
