#include "race/best/dense.h"

#include "base/memory.h"
#include "race/best/stage_edges.h"
#include "race/best/stage_sweep.h"

#include <math.h>

/* Half the widest gap that can be packed. */
static const double COARSEST_PRECISION = 3e-6;

/* The limit that racesim(1) states. It keeps a state's number, and an edge, within 32 bits. */
enum { MOST_STATES = (1 << 29) - BACKUP_ENDINGS };

typedef struct {
    const Numbering *numbering;
    uint32_t *by_side;
    uint32_t (*group_sizes)[BOARD_MOST_PIECES + 1]; /* by how many pieces of a side are secure */
    double by_stage[LAYER_STAGES];
} EdgeCounts;

static void add_edge_counts(void *context, uint32_t side, const SideGroup *group) {
    EdgeCounts *counts = context;
    const Numbering *numbering = counts->numbering;
    const uint32_t *sizes = counts->group_sizes[group - numbering->groups];
    for (unsigned secure = 0; secure <= numbering->compiled->rules.pieces; secure++)
        counts->by_stage[numbering->sides[side].secure + secure] +=
            (double)counts->by_side[side] * sizes[secure];
}

static double bytes_of_layer(EdgeCounts counts, const NumberedLayer *layer) {
    double states = (double)(layer->end - layer->first), edges = 0;
    double nodes = states + (double)layer_graph_count_exits(counts.numbering, layer);
    numbering_visit(counts.numbering, layer, add_edge_counts, &counts);
    for (size_t stage = 0; stage < LAYER_STAGES; stage++)
        edges = fmax(edges, counts.by_stage[stage]);
    edges += BACKUP_LOOKAHEAD * states / LAYER_BLOCK_STATES;
    return (edges + 2 * states) * sizeof(uint32_t) + nodes * sizeof(double[2]) +
           (double)layer->end * sizeof(uint64_t);
}

Effort dense_effort(const Numbering *numbering) {
    static const double OVERHEAD = 1.02;
    const CompiledBoard *compiled = numbering->compiled;
    if (numbering->state_count > MOST_STATES)
        return (Effort){.states = (double)numbering->state_count, .bytes = INFINITY};
    EdgeCounts counts = {numbering,
                         memory_allocate(numbering->side_count, sizeof(uint32_t)),
                         memory_allocate(numbering->group_count, sizeof *counts.group_sizes),
                         {0}};
    double tables = 0, largest_layer = 0;
    for (uint32_t at = 0; at < numbering->side_count; at++) {
        const Side *side = &numbering->sides[at];
        counts.by_side[at] = side_moves_count_by_step(numbering, at);
        counts.group_sizes[numbering->by_rank[side->rank].group][side->secure]++;
        tables += (double)(counts.by_side[at] * sizeof(SideMove) +
                           (compiled->end + 1) * sizeof(SideNumbers) +
                           (compiled->chances.count + numbering->group_count) * sizeof(uint32_t));
    }
    for (unsigned at = 0; at < numbering->layer_count; at++)
        largest_layer = fmax(largest_layer, bytes_of_layer(counts, &numbering->layers[at]));
    free(counts.by_side);
    free(counts.group_sizes);
    return (Effort){.states = (double)numbering->state_count,
                    .bytes = (tables + largest_layer) * OVERHEAD};
}

typedef struct {
    const BestRequest *request;
    uint64_t solved; /* states */
    double gap;      /* the widest so far, of those that were within what was allowed */
} DenseSolver;

/* A stage's gaps cannot be narrower than those of the stages that it leads to. So each stage may
 * widen them by a share of what is still allowed, which is its share of the unsolved states. */
static void solve_stage(DenseSolver *solver, LayerGraph *graph, const Stage *stage) {
    const BestRequest *request = solver->request;
    uint64_t states = graph->best->numbering.state_count;
    double spare = 2 * fmin(request->precision, COARSEST_PRECISION) - solver->gap;
    double allowed = solver->gap + spare * stage->state_count / (double)(states - solver->solved);
    stage_edges_build(graph, stage, request->jobs);
    double gap = stage_sweep_until(graph, stage, allowed - DENSE_PACKING_LOSS, request->jobs);
    solver->gap = fmax(solver->gap, fmin(gap + DENSE_PACKING_LOSS, allowed));
    solver->solved += stage->state_count;
    effort_tell(request->watcher, solver->solved, states);
}

void dense_solve(BestPlay *best, const BestRequest *request) {
    Numbering *numbering = &best->numbering;
    DenseSolver solver = {.request = request};
    SideMoves moves;
    side_moves_init(&moves, numbering);
    numbering_fill_offsets(numbering);
    best->packed = memory_allocate_large(numbering->state_count, sizeof *best->packed);
    for (unsigned at = 0; at < numbering->layer_count; at++) {
        LayerGraph graph;
        layer_graph_init(&graph, best, &moves, &numbering->layers[at]);
        for (const Stage *stage = graph.stages; stage < graph.stages + LAYER_STAGES; stage++)
            if (stage->state_count)
                solve_stage(&solver, &graph, stage);
        layer_graph_finish(&graph);
    }
    side_moves_destroy(&moves);
}
