#include "race/best/layer_graph.h"

#include "base/memory.h"
#include "race/best/dense.h"

/* A counting sort of the states. A cell is those with one stage and one progress of each side. */
typedef struct {
    LayerGraph *graph;
    size_t width;    /* one more than the most progress that a side can have */
    uint32_t *cells; /* the next node of each; at first, how many states it has */
    uint32_t next_node;
    uint64_t next_index;
} Sorter;

static uint32_t *cell_at(const Sorter *sorter, size_t secure, size_t own, size_t other) {
    return &sorter->cells[(secure * sorter->width + own) * sorter->width + other];
}

static uint32_t *cell_of(const Sorter *sorter, const Side *own, const Side *other) {
    return cell_at(sorter, own->secure + other->secure, own->progress, other->progress);
}

static void count_states(void *context, uint32_t side, const SideGroup *group) {
    const Sorter *sorter = context;
    const Side *sides = sorter->graph->best->numbering.sides;
    for (uint32_t other = group->first; other < group->end; other++)
        ++*cell_of(sorter, &sides[side], &sides[other]);
}

static void give_nodes(void *context, uint32_t side, const SideGroup *group) {
    Sorter *sorter = context;
    LayerGraph *graph = sorter->graph;
    const Side *sides = graph->best->numbering.sides;
    for (uint32_t other = group->first; other < group->end; other++) {
        uint32_t node = (*cell_of(sorter, &sides[side], &sides[other]))++;
        graph->best->packed[sorter->next_index++] = node;
        graph->movers[node] = side;
        graph->others[node] = other;
    }
}

/* Unless the wave is small, the number of blocks is even, so that threads can share them evenly. */
static void cut_blocks(LayerGraph *graph, uint32_t node, uint32_t end) {
    uint32_t first = (uint32_t)graph->block_count;
    uint32_t blocks = (end - node + LAYER_BLOCK_STATES - 1) / LAYER_BLOCK_STATES;
    blocks += blocks % 2 && end - node > LAYER_BLOCK_STATES / 2;
    graph->widest_wave = end - node > graph->widest_wave ? end - node : graph->widest_wave;
    graph->blocks =
        memory_grow(graph->blocks, &graph->block_capacity, first + blocks, sizeof(GraphBlock));
    for (uint32_t left = blocks; left > 0; left--) {
        uint32_t size = (end - node) / left;
        graph->blocks[graph->block_count++] =
            (GraphBlock){node, node + size, first, first + blocks, 0};
        node += size;
    }
}

/* The wave has the states with so much progress in all, in which the mover is ahead, or is not.
 * They are sorted by the progress of the side that is behind. A move changes that little, so the
 * edges from one part of a wave lead to the same part of others, which stays in the cache. */
static void lay_out_wave(Sorter *sorter, size_t secure, size_t progress, bool mover_is_ahead) {
    uint32_t first = sorter->next_node;
    for (size_t behind = 0; 2 * behind + mover_is_ahead <= progress; behind++) {
        if (progress - behind >= sorter->width)
            continue;
        size_t own = mover_is_ahead ? progress - behind : behind;
        uint32_t *cell = cell_at(sorter, secure, own, progress - own), count = *cell;
        *cell = sorter->next_node;
        sorter->next_node += count;
    }
    cut_blocks(sorter->graph, first, sorter->next_node);
}

/* A pass makes no progress, but lets the other side move. So the states in which the mover is ahead
 * have a later wave than those in which the mover is behind, and their passes see new values. */
static Stage lay_out_stage(Sorter *sorter, size_t secure) {
    uint32_t first_block = (uint32_t)sorter->graph->block_count, first_node = sorter->next_node;
    for (size_t progress = 2 * sorter->width - 1; progress-- > 0;) {
        lay_out_wave(sorter, secure, progress, false);
        lay_out_wave(sorter, secure, progress, true);
    }
    return (Stage){first_block, (uint32_t)sorter->graph->block_count,
                   sorter->next_node - first_node, 0};
}

static void sort_states(LayerGraph *graph) {
    const CompiledBoard *compiled = &graph->best->compiled;
    size_t width = compiled->rules.pieces * compiled->end + 1;
    size_t stages = 2 * compiled->rules.pieces + 1;
    Sorter sorter = {graph, width, memory_allocate(stages * width * width, sizeof(uint32_t)),
                     BACKUP_ENDINGS, graph->layer->first};
    numbering_visit(&graph->best->numbering, graph->layer, count_states, &sorter);
    for (size_t stage = 0; stage < stages; stage++)
        graph->stages[stage] = lay_out_stage(&sorter, stages - 1 - stage);
    numbering_visit(&graph->best->numbering, graph->layer, give_nodes, &sorter);
    free(sorter.cells);
}

/* Each block has room to look ahead, so that no thread reads edges that another is pruning. */
static void make_room_for_edges(LayerGraph *graph) {
    size_t most = 0;
    for (Stage *stage = graph->stages; stage < graph->stages + LAYER_STAGES; stage++) {
        for (uint32_t at = stage->first_block; at < stage->end_block; at++) {
            GraphBlock *block = &graph->blocks[at];
            block->first_edge = stage->edge_count;
            for (uint32_t node = block->first; node < block->end; node++)
                stage->edge_count += side_moves_count(graph->moves, graph->movers[node]);
            stage->edge_count += BACKUP_LOOKAHEAD;
        }
        most = stage->edge_count > most ? stage->edge_count : most;
    }
    graph->edges = memory_allocate_large(most, sizeof *graph->edges);
}

/* A move brings one piece to End at the most. */
static bool leads_to(const NumberedLayer *layer, const NumberedLayer *next) {
    return next->scores[0] + next->scores[1] == layer->scores[0] + layer->scores[1] + 1 &&
           (next->scores[0] == layer->scores[0] || next->scores[1] == layer->scores[1]);
}

uint64_t layer_graph_count_exits(const Numbering *numbering, const NumberedLayer *layer) {
    uint64_t count = 0;
    for (const NumberedLayer *next = numbering->layers; next < layer; next++)
        count += leads_to(layer, next) ? next->end - next->first : 0;
    return count;
}

/* Gives nodes from this one on to the states of the solved layers that one move can lead to. */
static void add_exits(LayerGraph *graph, uint32_t node) {
    uint64_t *packed = graph->best->packed;
    for (const NumberedLayer *next = graph->best->numbering.layers; next < graph->layer; next++) {
        if (!leads_to(graph->layer, next))
            continue;
        for (uint64_t index = next->first; index < next->end; index++, node++) {
            Bounds bounds = dense_unpack(packed[index]);
            graph->values[backup_edge(node, false)] = bounds.low;
            graph->values[backup_edge(node, true)] = 1 - bounds.high;
            packed[index] = node;
        }
    }
}

void layer_graph_init(LayerGraph *graph, BestPlay *best, const SideMoves *moves,
                      const NumberedLayer *layer) {
    uint32_t nodes = BACKUP_ENDINGS + (uint32_t)(layer->end - layer->first);
    *graph = (LayerGraph){.best = best, .moves = moves, .layer = layer};
    graph->movers = memory_allocate_large(nodes, sizeof *graph->movers);
    graph->others = memory_allocate_large(nodes, sizeof *graph->others);
    graph->values = memory_allocate_large(nodes + layer_graph_count_exits(&best->numbering, layer),
                                          sizeof(double[2]));
    graph->values[backup_edge(BACKUP_WON, false)] = 1;
    sort_states(graph);
    make_room_for_edges(graph);
    add_exits(graph, nodes);
}

/* A solved state gets back the value that it had, since packing what was unpacked loses nothing. */
void layer_graph_finish(LayerGraph *graph) {
    uint64_t *packed = graph->best->packed;
    for (const NumberedLayer *layer = graph->best->numbering.layers; layer <= graph->layer; layer++)
        if (layer == graph->layer || leads_to(graph->layer, layer))
            for (uint64_t index = layer->first; index < layer->end; index++)
                packed[index] = dense_pack(graph->values + 2 * packed[index]);
    free(graph->blocks);
    free(graph->movers);
    free(graph->others);
    free(graph->values);
    free(graph->edges);
}
