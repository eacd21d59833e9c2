/* A sweep takes the waves in order. All blocks of a wave are worked out from the values as they
 * were before it, and only then stored. So no result depends on which thread was first. */
#include "race/best/dense.h"

#include "base/memory.h"
#include "race/best/layer_graph.h"
#include "sim/runner.h"

#include <math.h>
#include <sched.h>
#include <stdatomic.h>

enum { SPINS_BEFORE_YIELDING = 20000, LEAST_BLOCKS_FOR_A_THREAD = 64 };

/* Half the widest gap that can be packed. */
static const double COARSEST_PRECISION = 3e-6;

/* An edge has room for this many. */
enum { MOST_STATES = (1 << 29) - BACKUP_ENDINGS };

/* A wave of N blocks has 2N tasks: to work out each block, and then to store each. */
typedef struct {
    const GraphBlock *block;
    bool stores;
    size_t after; /* it waits until so many tasks are done */
} Task;

typedef struct {
    LayerGraph graph;
    double *chances;
    size_t outcomes;
    Task *tasks;
    double *results; /* of the wave in hand */
    atomic_size_t done;
    SweepOutcome outcome;
} Sweeper;

typedef struct {
    double *by_side; /* at the most */
    double sum;
} EdgeCounts;

/* An opponent on Start blocks no move. */
static double count_edges_of_side(const Numbering *numbering, uint32_t side) {
    const CompiledBoard *compiled = numbering->compiled;
    RaceState state = {0};
    double count = 0;
    numbering_state(numbering, side, 0, &state);
    for (size_t at = 0; at < compiled->chances.count; at++) {
        RaceChoices choices;
        step_list_choices(&(Stepper){.compiled = compiled}, &state,
                          compiled->chances.items[at].throw, &choices);
        count += choices.count;
    }
    return count;
}

static void add_edge_counts(void *context, uint32_t side, const SideGroup *group) {
    EdgeCounts *counts = context;
    counts->sum += counts->by_side[side] * (group->end - group->first);
}

/* The solved states that a layer can lead to. Unless a roll that finishes a piece can earn another,
 * the other player is the mover in them. */
static double count_exits(const Numbering *numbering, const NumberedLayer *layer) {
    const RaceRules *rules = &numbering->compiled->rules;
    bool may_roll_again = rules_have(rules, RULE_REROLL) || rules->roll_deck;
    double count = 0;
    for (const NumberedLayer *next = numbering->layers; next < layer; next++)
        if (next->scores[0] + next->scores[1] == layer->scores[0] + layer->scores[1] + 1 &&
            (next->scores[0] == layer->scores[0] || next->scores[1] == layer->scores[1]))
            count += (double)(next->end - next->first) /
                     (may_roll_again || next->scores[0] == next->scores[1] ? 1 : 2);
    return count;
}

Effort dense_effort(const Numbering *numbering) {
    static const double OVERHEAD = 1.02;
    EdgeCounts counts = {memory_allocate(numbering->side_count, sizeof(double)), 0};
    double bytes = numbering->state_count > MOST_STATES ? INFINITY : 0;
    for (uint32_t side = 0; side < numbering->side_count; side++)
        counts.by_side[side] = count_edges_of_side(numbering, side);
    for (const NumberedLayer *layer = numbering->layers;
         layer < numbering->layers + numbering->layer_count; layer++) {
        double nodes = (double)(layer->end - layer->first) + count_exits(numbering, layer);
        counts.sum = 0;
        numbering_visit(numbering, layer, add_edge_counts, &counts);
        bytes = fmax(bytes, counts.sum * sizeof(uint32_t) + nodes * sizeof(Bounds) +
                                (double)layer->end * sizeof(uint64_t));
    }
    free(counts.by_side);
    bytes += (double)numbering->side_count * numbering->group_count * sizeof(uint32_t);
    return (Effort){.states = (double)numbering->state_count, .bytes = bytes * OVERHEAD};
}

static void list_tasks(Sweeper *sweeper) {
    const LayerGraph *graph = &sweeper->graph;
    sweeper->tasks = memory_allocate(2 * graph->block_count, sizeof(Task));
    for (size_t at = 0; at < graph->block_count; at++) {
        const GraphBlock *block = &graph->blocks[at];
        sweeper->tasks[block->wave_first + at] =
            (Task){block, false, 2 * (size_t)block->wave_first};
        sweeper->tasks[block->wave_end + at] =
            (Task){block, true, (size_t)block->wave_first + block->wave_end};
    }
}

static double *results_of(const Sweeper *sweeper, const GraphBlock *block) {
    return sweeper->results +
           2 * (size_t)(block->first - sweeper->graph.blocks[block->wave_first].first);
}

static void work_out_block(const Sweeper *sweeper, const GraphBlock *block, SweepOutcome *outcome) {
    const double *values = sweeper->graph.values, *chances = sweeper->chances;
    const double *old = values + 2 * (size_t)block->first;
    const uint32_t *edge = block->edges;
    size_t outcomes = sweeper->outcomes;
    double *result = results_of(sweeper, block), shrinking = backup_shrinking(outcomes, 3);
    SweepOutcome sweep = *outcome;
    for (uint32_t left = block->count; left > 0; left--, result += 2, old += 2) {
        edge = backup_state(values, edge, chances, outcomes, shrinking, result);
        double known = result[0] + result[1];
        sweep_outcome_add(&sweep, 1 - known, known - (old[0] + old[1]));
    }
    *outcome = sweep;
}

/* Tasks are taken in order, so those that one waits for are in the hands of running threads. */
static void do_tasks(RunnerWorker *worker, void *context) {
    Sweeper *sweeper = context;
    SweepOutcome outcome = {0};
    for (Range piece; runner_take(worker, &piece);) {
        const Task *task = &sweeper->tasks[piece.first];
        for (unsigned spins = 0; atomic_load(&sweeper->done) < task->after; spins++)
            if (spins > SPINS_BEFORE_YIELDING)
                sched_yield();
        if (task->stores)
            memcpy(sweeper->graph.values + 2 * (size_t)task->block->first,
                   results_of(sweeper, task->block), task->block->count * sizeof(double[2]));
        else
            work_out_block(sweeper, task->block, &outcome);
        atomic_fetch_add(&sweeper->done, 1);
    }
    runner_deliver(worker, &outcome);
}

static bool add_outcome(void *result, void *context) {
    const SweepOutcome *outcome = result;
    sweep_outcome_add(&((Sweeper *)context)->outcome, outcome->widest_gap, outcome->largest_change);
    return true;
}

static SweepOutcome sweep(Sweeper *sweeper, unsigned jobs) {
    size_t useful = sweeper->graph.block_count / LEAST_BLOCKS_FOR_A_THREAD + 1;
    atomic_store(&sweeper->done, 0);
    sweeper->outcome = (SweepOutcome){0};
    runner_run(&(Runner){.items = {0, 2 * sweeper->graph.block_count},
                         .jobs = useful < jobs ? (unsigned)useful : jobs,
                         .largest_piece = 1,
                         .context = sweeper,
                         .work = do_tasks,
                         .deliver = add_outcome});
    return sweeper->outcome;
}

/* Both lower bounds are rounded down. */
static uint64_t pack(const double *values) {
    uint64_t own = (uint64_t)(values[0] / DENSE_UNIT), other = (uint64_t)(values[1] / DENSE_UNIT);
    uint64_t gap = (uint64_t)(1 / DENSE_UNIT) - own - other;
    return own << DENSE_GAP_BITS | (gap < DENSE_WIDEST_GAP ? gap : DENSE_WIDEST_GAP);
}

/* A layer's gaps cannot be narrower than those of the layers that it leads to. So the gap that is
 * allowed grows with each piece that is still to finish. */
static void solve_layer(BestPlay *best, Sweeper *sweeper, const NumberedLayer *layer,
                        const BestRequest *request) {
    double depth = 2.0 * best->compiled.rules.pieces;
    double share = (depth - 1 - layer->scores[0] - layer->scores[1]) / depth;
    double allowed = 2 * fmin(request->precision, COARSEST_PRECISION) * share;
    layer_graph_init(&sweeper->graph, best, layer, request->jobs);
    list_tasks(sweeper);
    sweeper->results = memory_allocate(sweeper->graph.widest_wave, sizeof(double[2]));
    for (int sweeps = 0; sweeps < BACKUP_MOST_SWEEPS; sweeps++)
        if (sweep_outcome_is_final(sweep(sweeper, request->jobs), allowed))
            break;
    for (uint64_t index = layer->first; index < layer->end; index++)
        best->packed[index] = pack(sweeper->graph.values + 2 * best->packed[index]);
    layer_graph_destroy(&sweeper->graph);
    free(sweeper->tasks);
    free(sweeper->results);
}

void dense_solve(BestPlay *best, const BestRequest *request) {
    Numbering *numbering = &best->numbering;
    const ThrowChances *chances = &best->compiled.chances;
    Sweeper sweeper = {.chances = memory_allocate(chances->count, sizeof(double)),
                       .outcomes = chances->count};
    for (size_t at = 0; at < chances->count; at++)
        sweeper.chances[at] = chances->items[at].chance;
    numbering_fill_offsets(numbering);
    best->packed = memory_allocate_large(numbering->state_count, sizeof *best->packed);
    for (unsigned at = 0; at < numbering->layer_count; at++) {
        solve_layer(best, &sweeper, &numbering->layers[at], request);
        effort_tell(request->watcher, numbering->layers[at].end, numbering->state_count);
    }
    free(sweeper.chances);
}
