/* A sweep takes the waves in order. All blocks of a wave are worked out from the values as they
 * were before it, and only then stored. So no result depends on which thread was first. */
#include "race/best/stage_sweep.h"

#include "base/memory.h"
#include "sim/runner.h"

#include <sched.h>
#include <stdatomic.h>

enum { SPINS_BEFORE_YIELDING = 20000, LEAST_STATES_FOR_A_THREAD = 30000 };

/* Pruning costs about as much as a sweep. It is done in this one, and at each later power of 2. */
enum { FIRST_PRUNING = 8 };

enum { ROUNDINGS_IN_A_CHANCE = 3 };

/* The threads stay for all sweeps of a stage, since starting them for each would cost too much. */
typedef struct {
    LayerGraph *graph;
    const Stage *stage;
    double allowed_gap;
    unsigned workers;
    double *chances;        /* of the rolls */
    double *results;        /* of the wave in hand */
    SweepOutcome *outcomes; /* by block, in the sweep in hand */
    double widest_gap;      /* after the last sweep */
    atomic_uint *claims; /* how many sweeps have taken each block, and then the check at the end */
    atomic_ullong worked_out, stored; /* blocks, over all sweeps */
    atomic_ullong checked;            /* sweeps */
    atomic_uint most_sweeps;
} Sweeper;

typedef struct {
    Sweeper *sweeper;
    unsigned number, sweep;
    uint32_t *taken; /* its blocks of the wave in hand */
} SweepWorker;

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

static void work_out_block(const Sweeper *sweeper, const GraphBlock *block) {
    const LayerGraph *graph = sweeper->graph;
    double *results = results_of(sweeper, block);
    const double *values = graph->values, *chances = sweeper->chances;
    const uint32_t *edge = graph->edges + block->first_edge;
    size_t rolls = graph->moves->rolls;
    double shrinking = backup_shrinking(rolls, ROUNDINGS_IN_A_CHANCE);
    for (uint32_t left = block->end - block->first; left > 0; left--, results += 2)
        edge = backup_state(values, edge, chances, rolls, shrinking, results);
}

static SweepOutcome store_block(const Sweeper *sweeper, const GraphBlock *block) {
    const double *results = results_of(sweeper, block);
    double *values = sweeper->graph->values + backup_edge(block->first, false);
    SweepOutcome outcome = {0};
    for (uint32_t node = block->first; node < block->end; node++, values += 2, results += 2) {
        double known = results[0] + results[1];
        sweep_outcome_add(&outcome, 1 - known, known - (values[0] + values[1]));
        values[0] = results[0];
        values[1] = results[1];
    }
    return outcome;
}

static void wait_for(atomic_ullong *count, unsigned long long needed) {
    for (unsigned spins = 0; atomic_load(count) < needed; spins++)
        if (spins > SPINS_BEFORE_YIELDING)
            sched_yield();
}

/* What the counts of blocks are when this sweep has come to that block. */
static unsigned long long count_at(const SweepWorker *worker, uint32_t block) {
    const Stage *stage = worker->sweeper->stage;
    return (unsigned long long)worker->sweep * (stage->end_block - stage->first_block) + block -
           stage->first_block;
}

static bool claim(atomic_uint *claims, unsigned sweep) {
    return atomic_load(claims) == sweep &&
           atomic_compare_exchange_strong(claims, &sweep, sweep + 1);
}

/* A worker begins with the same part of every wave, whose values are in its own cache, and goes on
 * to any blocks that are left. So it waits only for blocks that a running thread has taken. */
static void sweep_wave(const SweepWorker *worker, uint32_t first) {
    Sweeper *sweeper = worker->sweeper;
    const GraphBlock *blocks = sweeper->graph->blocks;
    bool prunes = worker->sweep >= FIRST_PRUNING && !(worker->sweep & (worker->sweep - 1));
    uint32_t end = blocks[first].wave_end, count = end - first, taken = 0;
    uint32_t own_part = (uint32_t)((uint64_t)count * worker->number / sweeper->workers);
    for (uint32_t step = 0; step < count; step++) {
        uint32_t at = first + (own_part + step) % count;
        if (!claim(&sweeper->claims[at], worker->sweep))
            continue;
        if (prunes)
            prune_block(sweeper->graph, &blocks[at]);
        work_out_block(sweeper, &blocks[at]);
        worker->taken[taken++] = at;
    }
    atomic_fetch_add(&sweeper->worked_out, taken);
    wait_for(&sweeper->worked_out, count_at(worker, end));
    for (const uint32_t *at = worker->taken; at < worker->taken + taken; at++)
        sweeper->outcomes[*at] = store_block(sweeper, &blocks[*at]);
    atomic_fetch_add(&sweeper->stored, taken);
    wait_for(&sweeper->stored, count_at(worker, end));
}

/* The first worker to end a sweep checks whether it was the last. */
static void check_sweep(const SweepWorker *worker) {
    Sweeper *sweeper = worker->sweeper;
    const Stage *stage = sweeper->stage;
    if (claim(&sweeper->claims[stage->end_block], worker->sweep)) {
        SweepOutcome all = {0};
        for (uint32_t at = stage->first_block; at < stage->end_block; at++)
            sweep_outcome_add(&all, sweeper->outcomes[at].widest_gap,
                              sweeper->outcomes[at].largest_change);
        sweeper->widest_gap = all.widest_gap;
        if (sweep_outcome_is_final(all, sweeper->allowed_gap))
            atomic_store(&sweeper->most_sweeps, worker->sweep + 1);
        atomic_fetch_add(&sweeper->checked, 1);
    }
    wait_for(&sweeper->checked, worker->sweep + 1);
}

/* A worker that starts late finds every block of the past sweeps taken, and so catches up. */
static void sweep_until_final(Sweeper *sweeper, unsigned number) {
    const Stage *stage = sweeper->stage;
    const GraphBlock *blocks = sweeper->graph->blocks;
    SweepWorker worker = {sweeper, number, 0, memory_allocate(stage->end_block, sizeof(uint32_t))};
    for (; worker.sweep < atomic_load(&sweeper->most_sweeps); worker.sweep++) {
        for (uint32_t first = stage->first_block; first < stage->end_block;
             first = blocks[first].wave_end)
            sweep_wave(&worker, first);
        check_sweep(&worker);
    }
    free(worker.taken);
}

/* The runner's items are the workers' numbers. */
static void run_workers(RunnerWorker *thread, void *context) {
    for (Range piece; runner_take(thread, &piece);)
        sweep_until_final(context, (unsigned)piece.first);
}

double stage_sweep_until(LayerGraph *graph, const Stage *stage, double allowed_gap, unsigned jobs) {
    const ThrowChances *chances = &graph->best->compiled.chances;
    unsigned useful = stage->state_count / LEAST_STATES_FOR_A_THREAD + 1;
    Sweeper sweeper = {.graph = graph,
                       .stage = stage,
                       .allowed_gap = allowed_gap,
                       .workers = useful < jobs ? useful : jobs,
                       .chances = memory_allocate(chances->count, sizeof(double)),
                       .results = memory_allocate(graph->widest_wave, sizeof(double[2])),
                       .outcomes = memory_allocate(stage->end_block, sizeof(SweepOutcome)),
                       .claims = memory_allocate(stage->end_block + 1, sizeof(atomic_uint)),
                       .most_sweeps = BACKUP_MOST_SWEEPS};
    for (size_t roll = 0; roll < chances->count; roll++)
        sweeper.chances[roll] = chances->items[roll].chance;
    runner_run(&(Runner){.items = {0, sweeper.workers},
                         .jobs = sweeper.workers,
                         .largest_piece = 1,
                         .context = &sweeper,
                         .work = run_workers});
    free(sweeper.chances);
    free(sweeper.results);
    free(sweeper.outcomes);
    free(sweeper.claims);
    return sweeper.widest_gap;
}
