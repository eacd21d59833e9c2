/* Threads take batches of games in order, and leave their logs in a ring of slots. Whoever fills
 * the oldest slot writes what is ready. No batch is taken until its slot is free, so one slow game
 * holds up a bounded number of logs. */
#include "cmd/mayhem-ref/match/schedule.h"

#include "base/memory.h"
#include "cli/interrupt.h"
#include "cli/output.h"
#include "cli/progress.h"

#include <pthread.h>
#include <unistd.h>

enum { QUICK_BATCH = 128, SLOTS_A_JOB = 32, QUICK_SLOTS_A_JOB = 4 };

typedef struct {
    Buffer logs;
    bool ready;
} Slot;

typedef struct {
    Match *match;
    Range games;
    uint64_t batch_size, batch_count;
    size_t slot_count;
    bool on_terminal;
    pthread_mutex_t lock; /* over all that follows */
    pthread_cond_t slot_freed;
    Slot *slots;
    uint64_t taken, written, finished_games;
    Progress progress;
} Schedule;

static bool take_batch(Schedule *schedule, uint64_t *batch) {
    pthread_mutex_lock(&schedule->lock);
    while (schedule->taken - schedule->written == schedule->slot_count)
        pthread_cond_wait(&schedule->slot_freed, &schedule->lock);
    bool found = schedule->taken < schedule->batch_count && !interrupt_is_pending();
    *batch = schedule->taken;
    schedule->taken += found;
    pthread_mutex_unlock(&schedule->lock);
    return found;
}

static void write_ready_slots(Schedule *schedule) {
    for (Slot *slot; (slot = &schedule->slots[schedule->written % schedule->slot_count])->ready;) {
        if (schedule->on_terminal)
            progress_clear(&schedule->progress);
        output_drain(&slot->logs);
        slot->ready = false;
        schedule->written++;
    }
    output_flush();
    pthread_cond_broadcast(&schedule->slot_freed);
}

/* The logs change places with the slot's empty buffer. */
static void hand_in(Schedule *schedule, uint64_t batch, Buffer *logs, uint64_t finished) {
    pthread_mutex_lock(&schedule->lock);
    Slot *slot = &schedule->slots[batch % schedule->slot_count];
    Buffer empty = slot->logs;
    *slot = (Slot){*logs, true};
    *logs = empty;
    write_ready_slots(schedule);
    schedule->finished_games += finished;
    progress_update(&schedule->progress, schedule->finished_games,
                    schedule->games.end - schedule->games.first);
    pthread_mutex_unlock(&schedule->lock);
}

static void work(void *context, unsigned worker) {
    Schedule *schedule = context;
    Referee referee;
    Buffer logs = {0};
    (void)worker;
    referee_init(&referee, schedule->match);
    for (uint64_t batch; take_batch(schedule, &batch);) {
        uint64_t first = schedule->games.first + batch * schedule->batch_size, finished = 0;
        while (finished < schedule->batch_size && first + finished < schedule->games.end &&
               referee_play(&referee, first + finished, &logs))
            finished++;
        hand_in(schedule, batch, &logs, finished);
    }
    referee_destroy(&referee);
    buffer_destroy(&logs);
}

/* Whether games are over so soon that handing each in alone would cost as much as playing it. */
static bool is_quick(const Match *match) {
    for (int at = 0; at < match->rules.players; at++)
        if (match->entrants[at].command || match->entrants[at].bot == BOT_SEARCH)
            return false;
    return true;
}

void schedule_run(Match *match, Range games, unsigned jobs) {
    Schedule schedule = {.match = match,
                         .games = games,
                         .batch_size = is_quick(match) ? QUICK_BATCH : 1,
                         .slot_count = jobs * (is_quick(match) ? QUICK_SLOTS_A_JOB : SLOTS_A_JOB),
                         .on_terminal = isatty(STDOUT_FILENO),
                         .lock = PTHREAD_MUTEX_INITIALIZER,
                         .slot_freed = PTHREAD_COND_INITIALIZER};
    schedule.batch_count =
        (games.end - games.first + schedule.batch_size - 1) / schedule.batch_size;
    schedule.slots = memory_allocate(schedule.slot_count, sizeof(Slot));
    progress_init(&schedule.progress, "games");
    if (schedule.batch_count)
        threads_run(jobs < schedule.batch_count ? jobs : (unsigned)schedule.batch_count, work,
                    &schedule);
    progress_clear(&schedule.progress);
    for (size_t at = 0; at < schedule.slot_count; at++)
        buffer_destroy(&schedule.slots[at].logs);
    free(schedule.slots);
}
