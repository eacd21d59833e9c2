/* Pieces are numbered, and taken in order. The ordered results wait in a ring of slots, where piece
 * N has slot N modulo their number. Whoever finishes the oldest piece delivers all that is ready.
 * No piece is taken until its slot is free. One mutex guards everything, delivery included. */
#include "sim/runner.h"

#include "base/memory.h"
#include "cli/message.h"
#include "cli/progress.h"

#include <math.h>
#include <pthread.h>

/* With several pieces for each thread, the threads finish at nearly the same time. */
enum { PIECES_FOR_A_THREAD = 16 };

enum { FIRST_STAGE = 1000, LARGEST_GROWTH = 8 };

typedef struct {
    const Runner *runner;
    Range items;
    uint64_t piece_size, piece_count;
    size_t slot_count;
    char *results;
    bool *ready;
    uint64_t taken, delivered; /* pieces */
    bool stopped;
    pthread_mutex_t lock;
    pthread_cond_t changed;
} Schedule;

struct RunnerWorker {
    Schedule *schedule;
    uint64_t piece, item_count; /* the count is 0 while it has no piece */
};

static void *result_of(const Schedule *schedule, uint64_t piece) {
    return schedule->results + piece % schedule->slot_count * schedule->runner->result_size;
}

static void deliver(Schedule *schedule, void *result) {
    const Runner *runner = schedule->runner;
    schedule->stopped = schedule->stopped || !runner->deliver(result, runner->context);
}

static void deliver_ready_results(Schedule *schedule) {
    for (bool *ready; *(ready = &schedule->ready[schedule->delivered % schedule->slot_count]);) {
        deliver(schedule, result_of(schedule, schedule->delivered++));
        *ready = false;
    }
    pthread_cond_broadcast(&schedule->changed);
}

static void end_piece(RunnerWorker *worker) {
    Schedule *schedule = worker->schedule;
    if (worker->item_count && schedule->slot_count) {
        schedule->ready[worker->piece % schedule->slot_count] = true;
        deliver_ready_results(schedule);
    }
    if (worker->item_count && schedule->runner->unit)
        progress_add(worker->item_count);
    worker->item_count = 0;
}

static bool ring_is_full(const Schedule *schedule) {
    return schedule->slot_count && schedule->taken - schedule->delivered == schedule->slot_count;
}

bool runner_take(RunnerWorker *worker, Range *piece) {
    Schedule *schedule = worker->schedule;
    pthread_mutex_lock(&schedule->lock);
    end_piece(worker);
    while (!schedule->stopped && ring_is_full(schedule))
        pthread_cond_wait(&schedule->changed, &schedule->lock);
    if (!schedule->stopped && schedule->taken < schedule->piece_count) {
        worker->piece = schedule->taken++;
        uint64_t first = schedule->items.first + worker->piece * schedule->piece_size;
        uint64_t left = schedule->items.end - first;
        worker->item_count = left < schedule->piece_size ? left : schedule->piece_size;
        *piece = (Range){first, first + worker->item_count};
    }
    pthread_mutex_unlock(&schedule->lock);
    return worker->item_count > 0;
}

void *runner_result(RunnerWorker *worker) {
    return result_of(worker->schedule, worker->piece);
}

bool runner_deliver(RunnerWorker *worker, void *result) {
    Schedule *schedule = worker->schedule;
    pthread_mutex_lock(&schedule->lock);
    while (schedule->slot_count && schedule->delivered != worker->piece)
        pthread_cond_wait(&schedule->changed, &schedule->lock);
    deliver(schedule, result);
    bool going = !schedule->stopped;
    pthread_mutex_unlock(&schedule->lock);
    return going;
}

/* A `work` that returns early has still finished the piece that it had. */
static void work(void *context) {
    RunnerWorker worker = {.schedule = context};
    const Runner *runner = worker.schedule->runner;
    runner->work(&worker, runner->context);
    pthread_mutex_lock(&worker.schedule->lock);
    end_piece(&worker);
    pthread_mutex_unlock(&worker.schedule->lock);
}

/* Returns how many threads to use. */
static unsigned schedule_init(Schedule *schedule, const Runner *runner, Range items) {
    uint64_t count = items.end - items.first;
    uint64_t even = count / runner->jobs / PIECES_FOR_A_THREAD + 1;
    if (runner->lanes)
        even = (even + runner->lanes - 1) / runner->lanes * runner->lanes;
    *schedule = (Schedule){.runner = runner, .items = items};
    schedule->piece_size = even < runner->largest_piece ? even : runner->largest_piece;
    schedule->piece_count = (count + schedule->piece_size - 1) / schedule->piece_size;
    unsigned threads =
        schedule->piece_count < runner->jobs ? (unsigned)schedule->piece_count : runner->jobs;
    schedule->slot_count = threads * runner->results_ahead;
    schedule->results = memory_allocate(schedule->slot_count, runner->result_size);
    schedule->ready = memory_allocate(schedule->slot_count, sizeof(bool));
    if (pthread_mutex_init(&schedule->lock, NULL) || pthread_cond_init(&schedule->changed, NULL))
        message_out_of_memory();
    return threads;
}

static void schedule_destroy(Schedule *schedule) {
    for (size_t slot = 0; slot < schedule->slot_count; slot++)
        schedule->runner->destroy_result(result_of(schedule, slot));
    free(schedule->results);
    free(schedule->ready);
    pthread_mutex_destroy(&schedule->lock);
    pthread_cond_destroy(&schedule->changed);
}

static bool run_items(const Runner *runner, Range items) {
    Schedule schedule;
    unsigned threads = schedule_init(&schedule, runner, items);
    progress_begin(runner->unit, runner->unit ? items.end - items.first : 0);
    threads_run(threads ? threads : 1, work, &schedule);
    progress_end();
    schedule_destroy(&schedule);
    return !schedule.stopped;
}

bool runner_run(const Runner *runner) {
    return run_items(runner, shard_range(runner->shard, runner->items));
}

bool runner_run_to_precision(const Runner *runner, double precision,
                             double (*error)(void *context)) {
    Range stage = {0, FIRST_STAGE};
    bool going;
    progress_begin(runner->unit, 0);
    for (double excess;
         (going = run_items(runner, stage)) && (excess = error(runner->context) / precision) > 1;) {
        double done = (double)stage.end;
        double needed = ceil(done * excess * excess / FIRST_STAGE) * FIRST_STAGE + FIRST_STAGE;
        progress_set_remaining((uint64_t)needed - stage.end);
        stage = (Range){stage.end, (uint64_t)fmin(needed, done * LARGEST_GROWTH)};
    }
    progress_end();
    return going;
}
