#include "mayhem/server/bot_thread.h"

#include "base/memory.h"
#include "base/random.h"
#include "mayhem/server/state/players.h"

#include <errno.h>

/* musl's default stack is too small for the search strategy. */
enum { STACK_BYTES = 2 << 20 };

static BotJob *take_job(BotThread *bots) {
    for (BotQueue *queue = bots->queues; queue < bots->queues + BOT_QUEUES; queue++) {
        BotJob *job = queue->first;
        if (job) {
            queue->first = job->next;
            return job;
        }
    }
    return NULL;
}

/* Waits for the next job. Returns NULL when the thread is to stop. */
static BotJob *await_work(BotThread *bots) {
    BotJob *job = NULL;
    pthread_mutex_lock(&bots->mutex);
    while (!bots->stopping && !(job = take_job(bots)))
        pthread_cond_wait(&bots->has_work, &bots->mutex);
    pthread_mutex_unlock(&bots->mutex);
    return job;
}

static void *run_jobs(void *context) {
    BotThread *bots = context;
    for (BotJob *job; (job = await_work(bots));) {
        mayhem_strategy_choose(job->strategy, &job->game, job->seat, job->seed, &job->turn);
        pthread_mutex_lock(&bots->mutex);
        job->next = bots->done;
        bots->done = job;
        pthread_mutex_unlock(&bots->mutex);
        loop_wake(bots->loop);
    }
    return NULL;
}

bool bot_thread_start(BotThread *bots, const Loop *loop) {
    pthread_attr_t attributes;
    *bots = (BotThread){.loop = loop};
    pthread_mutex_init(&bots->mutex, NULL);
    pthread_cond_init(&bots->has_work, NULL);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    errno = pthread_create(&bots->thread, &attributes, run_jobs, bots);
    pthread_attr_destroy(&attributes);
    return errno == 0;
}

static void free_chain(BotJob *job) {
    for (BotJob *next; job; job = next) {
        next = job->next;
        free(job);
    }
}

void bot_thread_stop(BotThread *bots) {
    pthread_mutex_lock(&bots->mutex);
    bots->stopping = true;
    pthread_cond_signal(&bots->has_work);
    pthread_mutex_unlock(&bots->mutex);
    pthread_join(bots->thread, NULL);
    for (size_t at = 0; at < BOT_QUEUES; at++)
        free_chain(bots->queues[at].first);
    free_chain(bots->done);
    pthread_cond_destroy(&bots->has_work);
    pthread_mutex_destroy(&bots->mutex);
}

void bot_thread_submit(BotThread *bots, const HostedGame *hosted) {
    BotJob *job = memory_allocate(1, sizeof *job);
    *job = (BotJob){.id = hosted->id,
                    .seq = hosted_game_seq(hosted),
                    .game = hosted->game,
                    .strategy = hosted->seats[hosted->turn]->strategy,
                    .seat = hosted->turn,
                    .seed = random_derive(hosted->seed, hosted->step_count)};
    BotQueue *queue = &bots->queues[job->strategy->is_fast                   ? QUEUE_FAST_BOTS
                                    : hosted_game_has_only_bots_left(hosted) ? QUEUE_WITHOUT_PEOPLE
                                                                             : QUEUE_WITH_PEOPLE];
    pthread_mutex_lock(&bots->mutex);
    *(queue->first ? &queue->last->next : &queue->first) = job;
    queue->last = job;
    pthread_cond_signal(&bots->has_work);
    pthread_mutex_unlock(&bots->mutex);
}

BotJob *bot_thread_collect(BotThread *bots) {
    pthread_mutex_lock(&bots->mutex);
    BotJob *done = bots->done;
    bots->done = NULL;
    pthread_mutex_unlock(&bots->mutex);
    return done;
}
