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

/* A wave of N blocks has 2N tasks: to work out each block, and then to store each. */
typedef struct {
    const GraphBlock *block;
    bool stores;
    size_t after; /* it waits until so many tasks are done */
} Task;

typedef struct {
    LayerGraph *graph;
    double *chances; /* of the rolls */
    bool prunes;
    Task *tasks;
    double *results; /* of the wave in hand */
    atomic_size_t done;
    SweepOutcome outcome;
} Sweeper;

static Task *list_tasks(const LayerGraph *graph, const Stage *stage) {
    Task *tasks = memory_allocate(stage->end_block - stage->first_block, 2 * sizeof(Task));
    for (size_t at = 0; at < stage->end_block - stage->first_block; at++) {
        const GraphBlock *block = &graph->blocks[stage->first_block + at];
        size_t first = block->wave_first - stage->first_block;
        size_t end = block->wave_end - stage->first_block;
        tasks[first + at] = (Task){block, false, 2 * first};
        tasks[end + at] = (Task){block, true, first + end};
    }
    return tasks;
}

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

/* Tasks are taken in order, so those that one waits for are in the hands of running threads. */
static void do_tasks(RunnerWorker *worker, void *context) {
    Sweeper *sweeper = context;
    SweepOutcome outcome = {0};
    for (Range piece; runner_take(worker, &piece);) {
        const Task *task = &sweeper->tasks[piece.first];
        double *results = results_of(sweeper, task->block);
        for (unsigned spins = 0; atomic_load(&sweeper->done) < task->after; spins++)
            if (spins > SPINS_BEFORE_YIELDING)
                sched_yield();
        if (task->stores)
            store_block(sweeper->graph, task->block, results, &outcome);
        else
            work_out_block(sweeper, task->block, results);
        atomic_fetch_add(&sweeper->done, 1);
    }
    runner_deliver(worker, &outcome);
}

static bool add_outcome(void *result, void *context) {
    const SweepOutcome *outcome = result;
    sweep_outcome_add(&((Sweeper *)context)->outcome, outcome->widest_gap, outcome->largest_change);
    return true;
}

static void sweep(Sweeper *sweeper, const Stage *stage, unsigned jobs) {
    unsigned useful = stage->state_count / LEAST_STATES_FOR_A_THREAD + 1;
    atomic_store(&sweeper->done, 0);
    sweeper->outcome = (SweepOutcome){0};
    runner_run(&(Runner){.items = {0, 2 * (uint64_t)(stage->end_block - stage->first_block)},
                         .jobs = useful < jobs ? useful : jobs,
                         .largest_piece = 1,
                         .context = sweeper,
                         .work = do_tasks,
                         .deliver = add_outcome});
}

double stage_sweep_until(LayerGraph *graph, const Stage *stage, double allowed_gap, unsigned jobs) {
    const ThrowChances *chances = &graph->best->compiled.chances;
    Sweeper sweeper = {.graph = graph,
                       .chances = memory_allocate(chances->count, sizeof(double)),
                       .tasks = list_tasks(graph, stage),
                       .results = memory_allocate(graph->widest_wave, sizeof(double[2]))};
    for (size_t roll = 0; roll < chances->count; roll++)
        sweeper.chances[roll] = chances->items[roll].chance;
    for (int sweeps = 0, next_pruning = FIRST_PRUNING; sweeps < BACKUP_MOST_SWEEPS; sweeps++) {
        sweeper.prunes = sweeps == next_pruning;
        next_pruning *= sweeper.prunes ? 2 : 1;
        sweep(&sweeper, stage, jobs);
        if (sweep_outcome_is_final(sweeper.outcome, allowed_gap))
            break;
    }
    free(sweeper.chances);
    free(sweeper.tasks);
    free(sweeper.results);
    return sweeper.outcome.widest_gap;
}
