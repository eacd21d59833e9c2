/* Coordinate compression: each number becomes its rank among the numbers that occur, so their order
 * is kept. If the largest is at most about 64 times the count of edges, a bitmap with a running
 * count of set bits gives the ranks in linear time. Otherwise the distinct numbers are sorted, in
 * O(n log n) time. */
#include "graph/numbering.h"

#include "base/arithmetic.h"
#include "base/memory.h"

typedef struct {
    uint32_t occurring; /* a bit for each of 32 numbers */
    uint32_t rank;      /* how many numbers occur in earlier blocks */
} RankBlock;

static uint32_t rank_of(const RankBlock *blocks, uint32_t number) {
    RankBlock block = blocks[number / 32];
    return block.rank + count_bits(block.occurring & ((1U << number % 32) - 1));
}

static uint32_t *make_numbers(Graph *graph, uint32_t count) {
    graph->naming = NAMING_NUMBERED;
    graph->vertex_count = count;
    return graph->numbers = memory_resize(graph->numbers, count, sizeof(uint32_t));
}

static void replace_by_ranks(Graph *graph, const RankBlock *blocks, uint32_t count) {
    uint32_t *numbers = make_numbers(graph, count);
    for (uint32_t number = 0, vertex = 0; vertex < count; number++)
        if (blocks[number / 32].occurring >> number % 32 & 1)
            numbers[vertex++] = number;
    for (Edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++)
        *edge = (Edge){rank_of(blocks, edge->from), rank_of(blocks, edge->to)};
}

static void rank_by_bitmap(Graph *graph, uint32_t largest) {
    RankBlock *blocks = memory_allocate(largest / 32 + 1, sizeof *blocks);
    for (const Edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++) {
        blocks[edge->from / 32].occurring |= 1U << edge->from % 32;
        blocks[edge->to / 32].occurring |= 1U << edge->to % 32;
    }
    uint32_t count = 0;
    for (uint32_t block = 0; block <= largest / 32; block++) {
        blocks[block].rank = count;
        count += count_bits(blocks[block].occurring);
    }
    if (count == largest + 1)
        graph_count_vertices(graph, count, 0);
    else
        replace_by_ranks(graph, blocks, count);
    free(blocks);
}

/* Gives each distinct number a vertex by first mention, sorts those, and renumbers the edges. */
static void rank_by_sorting(Graph *graph) {
    numbering_to_names(graph);
    uint32_t count = graph->vertex_count, *numbers = make_numbers(graph, count);
    uint64_t *keys = memory_resize(NULL, count, sizeof *keys);
    uint32_t *ranks = memory_resize(NULL, count, sizeof *ranks);
    for (uint32_t vertex = 0; vertex < count; vertex++) {
        uint32_t number = 0;
        graph_name_is_number(names_get(&graph->names, vertex), &number);
        keys[vertex] = (uint64_t)number << 32 | vertex;
    }
    names_destroy(&graph->names);
    qsort(keys, count, sizeof *keys, compare_uint64);
    for (uint32_t rank = 0; rank < count; rank++) {
        numbers[rank] = (uint32_t)(keys[rank] >> 32);
        ranks[(uint32_t)keys[rank]] = rank;
    }
    for (Edge *edge = graph->edges; edge < graph->edges + graph->edge_count; edge++)
        *edge = (Edge){ranks[edge->from], ranks[edge->to]};
    free(keys);
    free(ranks);
}

void numbering_close_gaps(Graph *graph) {
    uint32_t largest = 0;
    if (graph->edge_count == 0)
        return;
    for (uint32_t edge = 0; edge < graph->edge_count; edge++) {
        uint32_t higher = edge_ascending(graph->edges[edge]).to;
        largest = higher > largest ? higher : largest;
    }
    if (largest / 64 <= graph->edge_count)
        rank_by_bitmap(graph, largest);
    else
        rank_by_sorting(graph);
    graph->over_limit |= graph->vertex_count > GRAPH_MOST_VERTICES;
}

void numbering_to_names(Graph *graph) {
    graph->naming = NAMING_TEXT;
    for (uint32_t at = 0; at < graph->edge_count; at++) {
        NameRoom room;
        Edge *edge = &graph->edges[at];
        edge->from = graph_add_vertex(graph, graph_spell_number(edge->from, &room));
        edge->to = graph_add_vertex(graph, graph_spell_number(edge->to, &room));
    }
}
