/* The server's one other thread, in which bots choose their turns. It is lent plans, each with its
 * own copy of a position, and touches nothing else. */
#ifndef MAYHEM_SERVER_BOT_THREAD_H
#define MAYHEM_SERVER_BOT_THREAD_H

#include "mayhem/server/hosted_game.h"
#include "mayhem/strategies/strategies.h"
#include "net/loop.h"

#include <pthread.h>

struct BotJob {
    BotJob *next;
    uint64_t id, seq; /* of the game; a change by anyone else makes the plan void */
    MayhemGame game;
    const MayhemStrategy *strategy;
    Seat seat;
    uint64_t seed;
    MayhemTurn turn;
    size_t played;
};

typedef struct {
    pthread_t thread;
    pthread_mutex_t mutex; /* guards all below */
    pthread_cond_t has_work;
    BotJob *queued, **end_of_queued;
    BotJob *done;
    bool stopping;
    const Loop *loop; /* woken when a plan is made */
} BotThread;

/* False, with errno set, if the system grants no thread. */
bool bot_thread_start(BotThread *bots, const Loop *loop);
void bot_thread_stop(BotThread *bots);

/* Asks for the rest of the turn of the bot who is to move. */
void bot_thread_submit(BotThread *bots, const HostedGame *hosted);

/* The plans made so far, in a chain. The caller frees each. */
BotJob *bot_thread_collect(BotThread *bots);

#endif
