/* One game of `play`: who sits at it, and how their turns are taken. */
#ifndef CMD_SHANNON_JUDGE_SESSION_H
#define CMD_SHANNON_JUDGE_SESSION_H

#include "cli/console.h"
#include "shannon/strategies/strategy.h"

/* Stands among the strategies. */
enum { HUMAN = STRATEGY_COUNT };

typedef struct {
    int who[3]; /* by Side */
    uint64_t seed;
    ShannonGame game;
    ShannonPlayer players[3];
    Console *console; /* NULL if there is no human */
    uint32_t focus;   /* the vertex that views are drawn around */
} PlaySession;

/* Plays until the game is over, somebody quits, or there is an interruption. */
void session_play(PlaySession *session);

const char *session_player_name(int who);

#endif
