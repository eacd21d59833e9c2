#include "shannon/rules/breadth_first.h"

#include "base/memory.h"

static void make_room(BreadthFirst *search, size_t edge_count, size_t vertex_count) {
    search->first = memory_grow(search->first, &search->capacity,
                                4 * vertex_count + 1 + 2 * edge_count, sizeof(uint32_t));
    search->distance = search->first + vertex_count + 1;
    search->via = search->distance + vertex_count;
    search->queue = search->via + vertex_count;
    search->arcs = search->queue + vertex_count;
}

void breadth_first_prepare(BreadthFirst *search, const Edge *edges, uint32_t edge_count,
                           uint32_t vertex_count) {
    make_room(search, edge_count, vertex_count);
    search->edges = edges;
    search->vertex_count = vertex_count;
    uint32_t *first = memset(search->first, 0, (vertex_count + 1) * sizeof *first);
    for (uint32_t edge = 0; edge < edge_count; edge++)
        first[edges[edge].from]++, first[edges[edge].to]++;
    for (uint32_t vertex = 0; vertex < vertex_count; vertex++)
        first[vertex + 1] += first[vertex];
    for (uint32_t edge = edge_count; edge-- > 0;) {
        search->arcs[--first[edges[edge].to]] = 2 * edge + 1;
        search->arcs[--first[edges[edge].from]] = 2 * edge;
    }
}

void breadth_first_destroy(BreadthFirst *search) {
    free(search->first);
}

bool breadth_first_run(BreadthFirst *search, uint32_t start, uint32_t goal, const bool *closed) {
    uint32_t *distance = memset(search->distance, 0xFF, search->vertex_count * sizeof *distance);
    uint32_t *queue = search->queue, queued = 1;
    queue[0] = start;
    distance[start] = 0;
    for (uint32_t next = 0; next < queued; next++) {
        uint32_t vertex = queue[next];
        if (vertex == goal)
            return true;
        for (uint32_t at = search->first[vertex]; at < search->first[vertex + 1]; at++) {
            uint32_t arc = search->arcs[at], head = breadth_first_head(search, arc);
            if (distance[head] != UNREACHED || (closed && closed[arc]))
                continue;
            distance[head] = distance[vertex] + 1;
            search->via[head] = arc;
            queue[queued++] = head;
        }
    }
    return false;
}
