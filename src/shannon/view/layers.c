/* Each row starts in the order of the file. Simulated annealing then swaps vertices within rows to
 * reduce the crossings. Its seed is fixed, so a graph always gets the same layout. */
#include "shannon/view/layers.h"

#include "base/random.h"
#include "shannon/rules/breadth_first.h"

#include <stdlib.h>

enum { SWAPS = 3000, FIRST_TOLERANCE = 3 };

static bool assign_layers(Layers *layers, const ShannonPosition *position) {
    const Graph *graph = &position->graph;
    BreadthFirst search = {0};
    breadth_first_prepare(&search, graph->edges, graph->edge_count, graph->vertex_count);
    breadth_first_run(&search, position_origin(position), NO_VERTEX, NULL);
    uint32_t vertex = 0;
    for (; vertex < graph->vertex_count && search.distance[vertex] != UNREACHED; vertex++) {
        int layer = layers->layer[vertex] = (int)search.distance[vertex];
        layers->slot[vertex] = layers->size[layer]++;
        layers->count = layer >= layers->count ? layer + 1 : layers->count;
        layers->widest =
            layers->size[layer] > layers->widest ? layers->size[layer] : layers->widest;
    }
    breadth_first_destroy(&search);
    return vertex == graph->vertex_count;
}

static Edge downwards(const Layers *layers, Edge edge) {
    return layers->layer[edge.from] > layers->layer[edge.to] ? (Edge){edge.to, edge.from} : edge;
}

static int count_crossings(const Layers *layers, const Graph *graph) {
    const int *layer = layers->layer, *slot = layers->slot;
    int crossings = 0;
    for (uint32_t at = 0; at < graph->edge_count; at++) {
        Edge edge = downwards(layers, graph->edges[at]);
        if (layer[edge.from] == layer[edge.to]) {
            crossings += edge.from == edge.to ? 0 : 2 * (abs(slot[edge.from] - slot[edge.to]) - 1);
            continue;
        }
        for (uint32_t before = 0; before < at; before++) {
            Edge other = downwards(layers, graph->edges[before]);
            crossings +=
                layer[other.from] == layer[edge.from] && layer[other.to] == layer[edge.to] &&
                (slot[other.from] - slot[edge.from]) * (slot[other.to] - slot[edge.to]) < 0;
        }
    }
    return crossings;
}

static void swap_at_random(Layers *layers, uint32_t vertex_count, Random *random) {
    uint32_t moved = random_below(random, vertex_count);
    int layer = layers->layer[moved], slot = (int)random_below(random, layers->size[layer]);
    for (uint32_t vertex = 0; vertex < vertex_count; vertex++)
        if (layers->layer[vertex] == layer && layers->slot[vertex] == slot)
            layers->slot[vertex] = layers->slot[moved];
    layers->slot[moved] = slot;
}

bool layers_arrange(Layers *layers, const ShannonPosition *position) {
    const Graph *graph = &position->graph;
    *layers = (Layers){0};
    if (graph->vertex_count > LAYERS_MOST_VERTICES || graph->edge_count > LAYERS_MOST_EDGES ||
        !assign_layers(layers, position))
        return false;
    layers->crossings = count_crossings(layers, graph);
    Layers current = *layers;
    Random random = random_from_seed(0);
    for (int left = SWAPS; left > 0 && layers->crossings > 0; left--) {
        Layers tried = current;
        swap_at_random(&tried, graph->vertex_count, &random);
        tried.crossings = count_crossings(&tried, graph);
        if (tried.crossings <= current.crossings + FIRST_TOLERANCE * left / SWAPS)
            current = tried;
        if (current.crossings < layers->crossings)
            *layers = current;
    }
    return true;
}
