/* The one way to spread numbered items, such as games, over threads.
 *
 * Each thread calls `work` once. That sets up what the thread needs, and then takes pieces of the
 * range until none is left:
 *
 *     for (Range piece; runner_take(worker, &piece);)
 *         play the piece;
 *
 * Results come back through `deliver`, which is never called on two threads at once.
 *
 * - Counts, which add up in any order, are kept by the thread and passed to runner_deliver.
 * - Ordered results, such as logs, need `result_size`. A piece writes into runner_result, and the
 *   results are delivered in the order of the pieces. A thread waits rather than run far ahead of
 *   a slow piece, so memory is bounded.
 *
 * If what an item gives depends on its number alone, the threads cannot change the outcome. */
#ifndef SIM_RUNNER_H
#define SIM_RUNNER_H

#include "sim/shard.h"

#include <stdbool.h>
#include <stddef.h>

typedef struct RunnerWorker RunnerWorker;

typedef struct {
    Range items;
    Shard shard;            /* only this part of the items is run */
    unsigned jobs;          /* the most threads to use */
    uint64_t largest_piece; /* as many items as take about a millisecond, and at least 1 */
    unsigned lanes;   /* items that a thread works on at once, and so takes a multiple of; or 0 */
    const char *unit; /* what the progress line calls the items; NULL leaves them uncounted */
    void *context;    /* for the functions below */

    void (*work)(RunnerWorker *worker, void *context);

    /* False stops the run: no further piece is begun, and no further ordered result delivered. An
     * ordered result starts zeroed and is used again, so this must leave it empty. */
    bool (*deliver)(void *result, void *context);

    size_t result_size;   /* of an ordered result, or 0 */
    size_t results_ahead; /* how many each thread may have waiting; more suit uneven pieces */
    void (*destroy_result)(void *result);
} Runner;

/* False if the run was stopped. */
bool runner_run(const Runner *runner);

/* Runs items from 0 on, in stages, until `error` is at most `precision`. The error must shrink as
 * the square root of the number of items. The stages depend on it alone, so their number is the
 * same on any machine. The runner's `items` and `shard` are not used. */
bool runner_run_to_precision(const Runner *runner, double precision,
                             double (*error)(void *context));

/* Ends the thread's last piece and gives it the next. False when the run is over. */
bool runner_take(RunnerWorker *worker, Range *piece);

/* The ordered result of the piece last taken. */
void *runner_result(RunnerWorker *worker);

/* Delivers counts at once. An ordered result that has grown large may be delivered too, before its
 * piece ends, which waits for the earlier pieces. False if the run has stopped. */
bool runner_deliver(RunnerWorker *worker, void *result);

#endif
