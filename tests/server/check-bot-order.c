/* The bot thread must take fast bots first, and then slow ones that play against a person. */
#include "../check.h"
#include "mayhem/server/bot_thread.h"
#include "mayhem/server/state/players.h"

#include <unistd.h>

/* No turn ends while this is locked, so that all the jobs are queued before any is chosen. */
static pthread_mutex_t gate = PTHREAD_MUTEX_INITIALIZER;

static void wait_at_gate(MayhemGame *game, Random *random, MayhemTurn *turn) {
    (void)game, (void)random, (void)turn;
    pthread_mutex_lock(&gate);
    pthread_mutex_unlock(&gate);
}

static void submit(BotThread *bots, uint64_t id, ServerPlayer *bot, ServerPlayer *opponent) {
    HostedGame *hosted = hosted_game_create(id, (MayhemRules){2, false, 1}, 1);
    hosted_game_seat(hosted, SOUTH, bot);
    hosted_game_seat(hosted, NORTH, opponent);
    hosted->turn = SOUTH;
    bot_thread_submit(bots, hosted);
    hosted_game_destroy(hosted);
}

int main(void) {
    static const MayhemStrategy slow_strategy = {.play = wait_at_gate};
    static const MayhemStrategy fast_strategy = {.play = wait_at_gate, .is_fast = true};
    ServerPlayer slow = {.strategy = &slow_strategy}, fast = {.strategy = &fast_strategy};
    ServerPlayer person = {0};
    Loop loop;
    BotThread bots;
    alarm(60);
    CHECK(loop_init(&loop, (LoopSettings){.listener = -1}) && bot_thread_start(&bots, &loop));
    /* The ids are the expected order. The first job keeps the thread busy. */
    pthread_mutex_lock(&gate);
    submit(&bots, 1, &fast, &person);
    submit(&bots, 4, &slow, &slow);
    submit(&bots, 3, &slow, &person);
    submit(&bots, 2, &fast, &person);
    pthread_mutex_unlock(&gate);
    /* Each list has the latest job first. */
    for (uint64_t done = 0; done < 4;) {
        BotJob *job = bot_thread_collect(&bots);
        for (const BotJob *counted = job; counted; counted = counted->next)
            done++;
        for (uint64_t expected = done; job; expected--) {
            BotJob *next = job->next;
            CHECK(job->id == expected);
            free(job);
            job = next;
        }
    }
    bot_thread_stop(&bots);
    loop_destroy(&loop);
    return 0;
}
