#include "mayhem/server/bot_thread.h"

#include "base/memory.h"
#include "base/random.h"
#include "mayhem/server/players.h"

#include <errno.h>

/* musl's default is too small for a search. */
enum { STACK_BYTES = 2 << 20 };

/* NULL when it is time to stop. */
static Plan *await_work(Thinker *thinker) {
    pthread_mutex_lock(&thinker->mutex);
    while (!thinker->asked && !thinker->stopping)
        pthread_cond_wait(&thinker->has_work, &thinker->mutex);
    Plan *plan = thinker->stopping ? NULL : thinker->asked;
    if (plan && !(thinker->asked = plan->next))
        thinker->end_of_asked = &thinker->asked;
    pthread_mutex_unlock(&thinker->mutex);
    return plan;
}

static void *think(void *context) {
    Thinker *thinker = context;
    for (Plan *plan; (plan = await_work(thinker));) {
        bot_choose(plan->bot, &plan->game, plan->seat, plan->seed, &plan->turn);
        pthread_mutex_lock(&thinker->mutex);
        plan->next = thinker->made;
        thinker->made = plan;
        pthread_mutex_unlock(&thinker->mutex);
        loop_wake(thinker->loop);
    }
    return NULL;
}

bool thinker_start(Thinker *thinker, const Loop *loop) {
    pthread_attr_t attributes;
    *thinker = (Thinker){.end_of_asked = &thinker->asked, .loop = loop};
    pthread_mutex_init(&thinker->mutex, NULL);
    pthread_cond_init(&thinker->has_work, NULL);
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    errno = pthread_create(&thinker->thread, &attributes, think, thinker);
    pthread_attr_destroy(&attributes);
    return errno == 0;
}

static void free_chain(Plan *plan) {
    for (Plan *next; plan; plan = next) {
        next = plan->next;
        free(plan);
    }
}

void thinker_stop(Thinker *thinker) {
    pthread_mutex_lock(&thinker->mutex);
    thinker->stopping = true;
    pthread_cond_signal(&thinker->has_work);
    pthread_mutex_unlock(&thinker->mutex);
    pthread_join(thinker->thread, NULL);
    free_chain(thinker->asked);
    free_chain(thinker->made);
    pthread_cond_destroy(&thinker->has_work);
    pthread_mutex_destroy(&thinker->mutex);
}

void thinker_ask(Thinker *thinker, const Room *room) {
    Plan *plan = memory_allocate(1, sizeof *plan);
    *plan = (Plan){.id = room->id,
                   .seq = room_seq(room),
                   .game = room->game,
                   .bot = room->seats[room->turn]->bot,
                   .seat = room->turn,
                   .seed = random_derive(room->seed, room->step_count)};
    pthread_mutex_lock(&thinker->mutex);
    *thinker->end_of_asked = plan;
    thinker->end_of_asked = &plan->next;
    pthread_cond_signal(&thinker->has_work);
    pthread_mutex_unlock(&thinker->mutex);
}

Plan *thinker_collect(Thinker *thinker) {
    pthread_mutex_lock(&thinker->mutex);
    Plan *made = thinker->made;
    thinker->made = NULL;
    pthread_mutex_unlock(&thinker->mutex);
    return made;
}
