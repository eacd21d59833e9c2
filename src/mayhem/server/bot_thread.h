/* The server's one other thread, in which bots choose their turns. It is lent plans, each with its
 * own copy of a position, and touches nothing else. */
#ifndef MAYHEM_SERVER_BOT_THREAD_H
#define MAYHEM_SERVER_BOT_THREAD_H

#include "mayhem/server/hosted_game.h"
#include "mayhem/strategies/bot.h"
#include "net/loop.h"

#include <pthread.h>

struct Plan {
    Plan *next;
    uint64_t id, seq; /* of the game; a change by anyone else makes the plan void */
    Game game;
    Bot bot;
    Seat seat;
    uint64_t seed;
    Turn turn;
    size_t played;
};

typedef struct {
    pthread_t thread;
    pthread_mutex_t mutex; /* guards all below */
    pthread_cond_t has_work;
    Plan *asked, **end_of_asked;
    Plan *made;
    bool stopping;
    const Loop *loop; /* woken when a plan is made */
} Thinker;

/* False, with errno set, if the system grants no thread. */
bool thinker_start(Thinker *thinker, const Loop *loop);
void thinker_stop(Thinker *thinker);

/* Asks for the rest of the turn of the bot who is to move. */
void thinker_ask(Thinker *thinker, const Room *room);

/* The plans made so far, in a chain. The caller frees each. */
Plan *thinker_collect(Thinker *thinker);

#endif
