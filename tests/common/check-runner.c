/* check-runner NAME: checks one promise of sim/runner.h, on several threads. */
#include "../check.h"
#include "base/buffer.h"
#include "base/random.h"
#include "sim/runner.h"

#include <math.h>
#include <sched.h>

enum { ITEMS = 5000, JOBS = 8, PIECE = 7, AHEAD = 2 };

typedef struct {
    uint64_t next, stop_at; /* items, as they are delivered */
    _Atomic uint64_t played;
    uint64_t count, sum;
} Totals;

/* Pieces take uneven times, and some deliver their first items early. */
static void list_items(RunnerWorker *worker, void *context) {
    Totals *totals = context;
    for (Range piece; runner_take(worker, &piece);)
        for (uint64_t item = piece.first; item < piece.end; item++) {
            totals->played++;
            buffer_add(runner_result(worker), (Span){(const char *)&item, sizeof item});
            if (random_mix(item) % 9 == 0)
                sched_yield();
            if (random_mix(item) % 50 == 0)
                runner_deliver(worker, runner_result(worker));
        }
}

static bool check_order(void *result, void *context) {
    Buffer *items = result;
    Totals *totals = context;
    CHECK(totals->next < totals->stop_at);
    for (size_t at = 0; at < items->length; at += sizeof totals->next, totals->next++)
        CHECK(memcmp(items->text + at, &totals->next, sizeof totals->next) == 0);
    items->length = 0;
    return totals->next < totals->stop_at;
}

static void destroy_items(void *items) {
    buffer_destroy(items);
}

static bool run_in_order(Totals *totals, Shard shard) {
    return runner_run(&(Runner){.items = {5, ITEMS},
                                .shard = shard,
                                .jobs = JOBS,
                                .largest_piece = PIECE,
                                .context = totals,
                                .work = list_items,
                                .deliver = check_order,
                                .result_size = sizeof(Buffer),
                                .results_ahead = AHEAD,
                                .destroy_result = destroy_items});
}

static void check_shards(void) {
    Totals totals = {.next = 5, .stop_at = UINT64_MAX};
    for (uint64_t number = 1; number <= 3; number++)
        CHECK(run_in_order(&totals, (Shard){number, 3}));
    CHECK(totals.next == ITEMS && totals.played == ITEMS - 5);
}

static void check_stop(void) {
    Totals totals = {.next = 5, .stop_at = 1000};
    CHECK(!run_in_order(&totals, (Shard){0}));
    CHECK(totals.next < 1000 + PIECE && totals.played < 1000 + PIECE * (JOBS * AHEAD + 1));
}

static void sum_items(RunnerWorker *worker, void *context) {
    Totals part = {0};
    (void)context;
    for (Range piece; runner_take(worker, &piece);)
        for (; piece.first < piece.end; part.count++)
            part.sum += piece.first++;
    runner_deliver(worker, &part);
}

static bool add_sum(void *result, void *context) {
    Totals *part = result, *totals = context;
    totals->count += part->count;
    totals->sum += part->sum;
    return true;
}

static double error_of(void *context) {
    return 1 / sqrt((double)((Totals *)context)->count);
}

static void check_precision(void) {
    Totals totals = {0};
    Runner runner = {.jobs = JOBS,
                     .largest_piece = PIECE,
                     .context = &totals,
                     .work = sum_items,
                     .deliver = add_sum};
    CHECK(runner_run_to_precision(&runner, 0.003, error_of));
    CHECK(error_of(&totals) <= 0.003 && totals.count <= 114000);
    CHECK(totals.sum == totals.count * (totals.count - 1) / 2);
}

int main(int argc, char **argv) {
    static const char *const names[] = {"shards", "stop", "precision", NULL};
    static void (*const checks[])(void) = {check_shards, check_stop, check_precision};
    int chosen = argc == 2 ? span_find_keyword(span_of(argv[1]), names) : -1;
    CHECK(chosen >= 0);
    checks[chosen]();
    return 0;
}
