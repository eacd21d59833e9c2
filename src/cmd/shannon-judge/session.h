/* Runs one game of `play`, taking each move from a strategy, a bot or from a person at the console.
 */
#ifndef CMD_SHANNON_JUDGE_SESSION_H
#define CMD_SHANNON_JUDGE_SESSION_H

#include "cli/console.h"
#include "cmd/shannon-judge/contestant.h"

typedef struct {
    Mover *movers;         /* by Side */
    uint64_t number, seed; /* of this game */
    ShannonGame game;
    Console *console; /* NULL if there is no human */
    uint32_t focus;   /* the vertex that views are drawn around */
} PlaySession;

/* Plays until the game is over, somebody quits or forfeits, or there is an interruption. */
void session_play(PlaySession *session);

#endif
