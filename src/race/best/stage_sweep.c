/* A sweep takes the waves in order. All blocks of a wave are worked out from the values as they
 * were before it, and only then stored. So no result depends on which thread was first. */
#include "race/best/stage_sweep.h"

#include "base/memory.h"
#include "sim/runner.h"

#include <sched.h>
#include <stdatomic.h>

enum { SPINS_BEFORE_YIELDING = 20000, LEAST_STATES_FOR_A_THREAD = 30000 };

/* Pruning costs about as much as a sweep. It is done after so many, and then after twice as many.
 */
enum { FIRST_PRUNING = 8 };

enum { ROUNDINGS_IN_A_CHANCE = 3 };

typedef struct {
    LayerGraph *graph;
    const Stage *stage;
    unsigned workers;
    double *chances; /* of the rolls */
    double *results; /* of the wave in hand */
    bool prunes;
    atomic_uint *owners;            /* by block: one more than the worker that took it, or 0 */
    atomic_uint worked_out, stored; /* blocks, counting those of earlier stages */
    SweepOutcome outcome;
} Sweeper;

static double *results_of(const Sweeper *sweeper, const GraphBlock *block) {
    return sweeper->results +
           2 * (size_t)(block->first - sweeper->graph->blocks[block->wave_first].first);
}

/* Drops each choice whose upper bound is below another's lower bound. Bounds only narrow, so such a
 * choice would never again decide either of a state's values. */
static void prune_block(const LayerGraph *graph, const GraphBlock *block) {
    const double *values = graph->values;
    uint32_t *kept = graph->edges + block->first_edge;
    const uint32_t *edge = kept;
    for (size_t left = (block->end - block->first) * graph->moves->rolls; left > 0; left--) {
        const uint32_t *first = edge;
        double most = 0;
        do {
            double own = values[backup_follow(values, edge)];
            most = most > own ? most : own;
        } while (!(*edge++ & BACKUP_LAST));
        for (; first < edge; first++) {
            uint32_t place = *kept = *first & ~BACKUP_LAST;
            kept += values[place ^ 1] + most <= 1;
        }
        kept[-1] |= BACKUP_LAST;
    }
}

static void work_out_block(const Sweeper *sweeper, const GraphBlock *block, double *results) {
    const LayerGraph *graph = sweeper->graph;
    const double *values = graph->values, *chances = sweeper->chances;
    const uint32_t *edge = graph->edges + block->first_edge;
    size_t rolls = graph->moves->rolls;
    double shrinking = backup_shrinking(rolls, ROUNDINGS_IN_A_CHANCE);
    if (sweeper->prunes)
        prune_block(graph, block);
    for (uint32_t left = block->end - block->first; left > 0; left--, results += 2)
        edge = backup_state(values, edge, chances, rolls, shrinking, results);
}

static void store_block(const LayerGraph *graph, const GraphBlock *block, const double *results,
                        SweepOutcome *outcome) {
    double *values = graph->values + backup_edge(block->first, false);
    SweepOutcome sweep = *outcome;
    for (uint32_t node = block->first; node < block->end; node++, values += 2, results += 2) {
        double known = results[0] + results[1];
        sweep_outcome_add(&sweep, 1 - known, known - (values[0] + values[1]));
        values[0] = results[0];
        values[1] = results[1];
    }
    *outcome = sweep;
}

static void wait_for(atomic_uint *count, unsigned needed) {
    for (unsigned spins = 0; atomic_load(count) < needed; spins++)
        if (spins > SPINS_BEFORE_YIELDING)
            sched_yield();
}

/* A worker begins with the same part of every wave, whose values are in its own cache, and goes on
 * to any blocks that are left. So it waits only for blocks that a running thread has taken. */
static void sweep_wave(Sweeper *sweeper, unsigned worker, uint32_t first, uint32_t end,
                       SweepOutcome *outcome) {
    const GraphBlock *blocks = sweeper->graph->blocks;
    uint32_t count = end - first,
             own_part = (uint32_t)((uint64_t)count * worker / sweeper->workers);
    unsigned taken = 0;
    wait_for(&sweeper->stored, first);
    for (uint32_t step = 0; step < count; step++) {
        uint32_t at = first + (own_part + step) % count;
        if (atomic_compare_exchange_strong(&sweeper->owners[at], &(unsigned){0}, worker + 1)) {
            work_out_block(sweeper, &blocks[at], results_of(sweeper, &blocks[at]));
            taken++;
        }
    }
    atomic_fetch_add(&sweeper->worked_out, taken);
    wait_for(&sweeper->worked_out, end);
    for (uint32_t at = first; at < end; at++)
        if (atomic_load(&sweeper->owners[at]) == worker + 1)
            store_block(sweeper->graph, &blocks[at], results_of(sweeper, &blocks[at]), outcome);
    atomic_fetch_add(&sweeper->stored, taken);
}

/* The runner's items are the workers' numbers. */
static void sweep_waves(RunnerWorker *worker, void *context) {
    Sweeper *sweeper = context;
    SweepOutcome outcome = {0};
    for (Range piece; runner_take(worker, &piece);)
        for (uint32_t first = sweeper->stage->first_block, end; first < sweeper->stage->end_block;
             first = end) {
            end = sweeper->graph->blocks[first].wave_end;
            sweep_wave(sweeper, (unsigned)piece.first, first, end, &outcome);
        }
    runner_deliver(worker, &outcome);
}

static bool add_outcome(void *result, void *context) {
    const SweepOutcome *outcome = result;
    sweep_outcome_add(&((Sweeper *)context)->outcome, outcome->widest_gap, outcome->largest_change);
    return true;
}

static void sweep(Sweeper *sweeper) {
    const Stage *stage = sweeper->stage;
    for (uint32_t at = stage->first_block; at < stage->end_block; at++)
        atomic_init(&sweeper->owners[at], 0);
    atomic_store(&sweeper->worked_out, stage->first_block);
    atomic_store(&sweeper->stored, stage->first_block);
    sweeper->outcome = (SweepOutcome){0};
    runner_run(&(Runner){.items = {0, sweeper->workers},
                         .jobs = sweeper->workers,
                         .largest_piece = 1,
                         .context = sweeper,
                         .work = sweep_waves,
                         .deliver = add_outcome});
}

double stage_sweep_until(LayerGraph *graph, const Stage *stage, double allowed_gap, unsigned jobs) {
    const ThrowChances *chances = &graph->best->compiled.chances;
    unsigned useful = stage->state_count / LEAST_STATES_FOR_A_THREAD + 1;
    Sweeper sweeper = {.graph = graph,
                       .stage = stage,
                       .workers = useful < jobs ? useful : jobs,
                       .chances = memory_allocate(chances->count, sizeof(double)),
                       .owners = memory_allocate(stage->end_block, sizeof(atomic_uint)),
                       .results = memory_allocate(graph->widest_wave, sizeof(double[2]))};
    for (size_t roll = 0; roll < chances->count; roll++)
        sweeper.chances[roll] = chances->items[roll].chance;
    for (int sweeps = 0, next_pruning = FIRST_PRUNING; sweeps < BACKUP_MOST_SWEEPS; sweeps++) {
        sweeper.prunes = sweeps == next_pruning;
        next_pruning *= sweeper.prunes ? 2 : 1;
        sweep(&sweeper);
        if (sweep_outcome_is_final(sweeper.outcome, allowed_gap))
            break;
    }
    free(sweeper.chances);
    free(sweeper.owners);
    free(sweeper.results);
    return sweeper.outcome.widest_gap;
}
