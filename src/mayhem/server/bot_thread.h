/* The thread in which built-in bots choose their turns, so that they never hold up requests. Each
 * job carries its own copy of the position, and the thread touches no other state of the server. */
#ifndef MAYHEM_SERVER_BOT_THREAD_H
#define MAYHEM_SERVER_BOT_THREAD_H

#include "mayhem/server/state/hosted_game.h"
#include "mayhem/strategies/strategies.h"
#include "net/loop.h"

#include <pthread.h>

struct BotJob {
    BotJob *next;
    uint64_t id, seq; /* of the game when the job was made; any other change makes the job stale */
    MayhemGame game;
    const MayhemStrategy *strategy;
    Seat seat;
    uint64_t seed;
    MayhemTurn turn;
    size_t played; /* how many of the turn's actions the server has played so far */
};

/* A job is taken from the first of these queues that has one. A fast bot's turn takes microseconds
 * and each game has one job at most, so the first queue cannot starve the others. */
enum { QUEUE_FAST_BOTS, QUEUE_WITH_PEOPLE, QUEUE_WITHOUT_PEOPLE, BOT_QUEUES };

typedef struct {
    BotJob *first, *last;
} BotQueue;

typedef struct {
    pthread_t thread;
    pthread_mutex_t mutex; /* guards all below */
    pthread_cond_t has_work;
    BotQueue queues[BOT_QUEUES];
    BotJob *done;
    bool stopping;
    const Loop *loop; /* woken when a job is done */
} BotThread;

/* False, with errno set, if the thread cannot be started. */
bool bot_thread_start(BotThread *bots, const Loop *loop);
void bot_thread_stop(BotThread *bots);

/* Queues a job to choose the rest of the turn of the bot that is to move. */
void bot_thread_submit(BotThread *bots, const HostedGame *hosted);

/* Takes the finished jobs, as a list linked by `next`. The caller frees each. */
BotJob *bot_thread_collect(BotThread *bots);

#endif
