#include "race/best/layer_graph.h"

#include "base/memory.h"
#include "race/best/dense.h"
#include "sim/runner.h"

enum { BLOCK_STATES = 512 };

/* Marks an edge that leads to a solved state, and has its number until that state has a node. */
#define EDGE_TO_EXIT UINT32_C(0x40000000)

typedef struct {
    uint32_t own, other;
} SidePair;

typedef struct {
    LayerGraph *graph;
    BestPlay *best;
    const NumberedLayer *layer;
    size_t progress_count; /* one more than the most that a side can have */
    uint32_t *next_node;   /* by the two sides' progress; at first, how many states have it */
    uint64_t next_index;
    SidePair *pairs; /* by node */
} Builder;

/* An edge whose target is still to be looked up. */
typedef struct {
    StateLookup lookup;
    uint32_t edge; /* its place in the block */
} OpenEdge;

/* A block is built in room for the most that it could have, and then copied to its own size. */
typedef struct {
    GraphBlock block;
    OpenEdge *open;
    size_t open_count;
} Draft;

static uint32_t *counter_of(const Builder *builder, uint32_t side, uint32_t other) {
    const Side *sides = builder->best->numbering.sides;
    return &builder
                ->next_node[sides[side].progress * builder->progress_count + sides[other].progress];
}

static void count_states(void *context, uint32_t side, const SideGroup *group) {
    for (uint32_t other = group->first; other < group->end; other++)
        ++*counter_of(context, side, other);
}

static void sort_states(void *context, uint32_t side, const SideGroup *group) {
    Builder *builder = context;
    for (uint32_t other = group->first; other < group->end; other++) {
        uint32_t node = (*counter_of(builder, side, other))++;
        builder->best->packed[builder->next_index++] = node;
        builder->pairs[node] = (SidePair){side, other};
    }
}

static void cut_blocks(LayerGraph *graph, uint32_t node, uint32_t count) {
    uint32_t first = (uint32_t)graph->block_count,
             blocks = (count + BLOCK_STATES - 1) / BLOCK_STATES;
    graph->widest_wave = count > graph->widest_wave ? count : graph->widest_wave;
    for (uint32_t left = blocks; left > 0; left--) {
        uint32_t size = count / left;
        graph->blocks[graph->block_count++] = (GraphBlock){
            .first = node, .count = size, .wave_first = first, .wave_end = first + blocks};
        node += size;
        count -= size;
    }
}

/* Within a wave, states with the same progress of the mover lie together. Their edges then lead to
 * a few short runs of nodes, which stay in the cache. */
static void lay_out_waves(Builder *builder, size_t states) {
    size_t width = builder->progress_count;
    uint32_t node = BACKUP_ENDINGS;
    builder->graph->blocks = memory_allocate(states / BLOCK_STATES + 2 * width, sizeof(GraphBlock));
    for (size_t wave = 2 * width - 1; wave-- > 0;) {
        uint32_t first = node;
        for (size_t own = wave < width ? 0 : wave - width + 1; own <= wave && own < width; own++) {
            uint32_t *counter = &builder->next_node[own * width + wave - own], count = *counter;
            *counter = node;
            node += count;
        }
        cut_blocks(builder->graph, first, node - first);
    }
}

static void add_edge(const BestPlay *best, Draft *draft, const RaceState *state,
                     const RaceChoices *choices, unsigned chosen) {
    GraphBlock *block = &draft->block;
    RaceState after;
    compiled_board_copy_state(&best->compiled, &after, state);
    Ending ending =
        step_apply(&(Stepper){.compiled = &best->compiled}, &after, choices, chosen).ending;
    if (ending == ENDING_NONE)
        draft->open[draft->open_count++] =
            (OpenEdge){numbering_lookup(&best->numbering, &after), (uint32_t)block->edge_count};
    block->edges[block->edge_count++] =
        backup_edge(ending == ENDING_DRAW ? BACKUP_DRAW : BACKUP_WON, after.mover) |
        (chosen + 1 == choices->count ? BACKUP_LAST : 0);
}

static void add_edges(const BestPlay *best, Draft *draft, const RaceState *state) {
    const CompiledBoard *compiled = &best->compiled;
    for (size_t at = 0; at < compiled->chances.count; at++) {
        RaceChoices choices;
        step_list_choices(&(Stepper){.compiled = compiled}, state,
                          compiled->chances.items[at].throw, &choices);
        for (unsigned chosen = 0; chosen < choices.count; chosen++)
            add_edge(best, draft, state, &choices, chosen);
    }
}

/* The look-ups miss the cache. In loops of their own, the processor has many under way at once. */
static void close_edges(const Builder *builder, Draft *draft) {
    const BestPlay *best = builder->best;
    GraphBlock *block = &draft->block;
    for (OpenEdge *open = draft->open; open < draft->open + draft->open_count; open++) {
        open->lookup.place = numbering_resolve(&best->numbering, open->lookup);
        PREFETCH(&best->packed[open->lookup.place]);
    }
    for (const OpenEdge *open = draft->open; open < draft->open + draft->open_count; open++) {
        uint32_t index = open->lookup.place;
        block->edges[open->edge] += index < builder->layer->first
                                        ? 2 * index + EDGE_TO_EXIT
                                        : 2 * (uint32_t)best->packed[index];
    }
}

static void build_blocks(RunnerWorker *worker, void *context) {
    const Builder *builder = context;
    const BestPlay *best = builder->best;
    size_t room = BLOCK_STATES * best->compiled.chances.count * best->compiled.rules.pieces;
    uint32_t *edges = memory_resize(NULL, room + BACKUP_LOOKAHEAD, sizeof *edges);
    OpenEdge *open = memory_resize(NULL, room, sizeof *open);
    RaceState state = {0};
    for (Range piece; runner_take(worker, &piece);) {
        Draft draft = {builder->graph->blocks[piece.first], open, 0};
        GraphBlock *block = &draft.block;
        block->edges = edges;
        for (uint32_t node = block->first; node < block->first + block->count; node++) {
            numbering_state(&best->numbering, builder->pairs[node].own, builder->pairs[node].other,
                            &state);
            add_edges(best, &draft, &state);
        }
        close_edges(builder, &draft);
        memset(edges + block->edge_count, 0, BACKUP_LOOKAHEAD * sizeof *edges);
        block->edges = memory_copy(edges, block->edge_count + BACKUP_LOOKAHEAD, sizeof *edges);
        builder->graph->blocks[piece.first] = *block;
    }
    free(edges);
    free(open);
}

/* Gives a node to each solved state that the block leads to, and that has none yet. */
static void number_exits(GraphBlock *block, uint32_t *exit_nodes, uint32_t *node_count) {
    for (uint32_t *edge = block->edges; edge < block->edges + block->edge_count; edge++) {
        if (!(*edge & EDGE_TO_EXIT))
            continue;
        uint32_t index = (*edge & (EDGE_TO_EXIT - 1)) / 2;
        exit_nodes[index] = exit_nodes[index] ? exit_nodes[index] : (*node_count)++;
        *edge += 2 * (exit_nodes[index] - index) - EDGE_TO_EXIT;
    }
}

static void give_values(LayerGraph *graph, const BestPlay *best, const NumberedLayer *layer) {
    uint32_t nodes = BACKUP_ENDINGS + (uint32_t)(layer->end - layer->first);
    uint32_t *exit_nodes = memory_allocate(layer->first, sizeof *exit_nodes);
    for (size_t at = 0; at < graph->block_count; at++)
        number_exits(&graph->blocks[at], exit_nodes, &nodes);
    graph->values = memory_allocate_large(nodes, sizeof(double[2]));
    graph->values[backup_edge(BACKUP_WON, false)] = 1;
    for (uint64_t index = 0; index < layer->first; index++) {
        if (!exit_nodes[index])
            continue;
        Bounds bounds = dense_unpack(best->packed[index]);
        graph->values[backup_edge(exit_nodes[index], false)] = bounds.low;
        graph->values[backup_edge(exit_nodes[index], true)] = 1 - bounds.high;
    }
    free(exit_nodes);
}

void layer_graph_init(LayerGraph *graph, BestPlay *best, const NumberedLayer *layer,
                      unsigned jobs) {
    size_t states = layer->end - layer->first;
    size_t width = best->compiled.rules.pieces * best->compiled.end + 1;
    Builder builder = {graph,
                       best,
                       layer,
                       width,
                       memory_allocate(width * width, sizeof(uint32_t)),
                       layer->first,
                       memory_resize(NULL, BACKUP_ENDINGS + states, sizeof(SidePair))};
    *graph = (LayerGraph){0};
    numbering_visit(&best->numbering, layer, count_states, &builder);
    lay_out_waves(&builder, states);
    numbering_visit(&best->numbering, layer, sort_states, &builder);
    runner_run(&(Runner){.items = {0, graph->block_count},
                         .jobs = jobs,
                         .largest_piece = 1,
                         .context = &builder,
                         .work = build_blocks});
    free(builder.pairs);
    free(builder.next_node);
    give_values(graph, best, layer);
}

void layer_graph_destroy(LayerGraph *graph) {
    for (size_t at = 0; at < graph->block_count; at++)
        free(graph->blocks[at].edges);
    free(graph->blocks);
    free(graph->values);
}
