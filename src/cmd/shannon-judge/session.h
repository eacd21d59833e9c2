/* Runs one game of `play`, taking each move from a strategy or from a person at the console. */
#ifndef CMD_SHANNON_JUDGE_SESSION_H
#define CMD_SHANNON_JUDGE_SESSION_H

#include "cli/console.h"
#include "shannon/strategies/player.h"

typedef struct {
    const ShannonStrategy *strategies[3]; /* by Side; NULL for a human */
    uint64_t seed;
    ShannonGame game;
    ShannonPlayer players[3];
    Console *console; /* NULL if there is no human */
    uint32_t focus;   /* the vertex that views are drawn around */
} PlaySession;

/* Plays until the game is over, somebody quits, or there is an interruption. */
void session_play(PlaySession *session);

/* The name of the strategy that plays this side, or "human". */
const char *session_player_name(const PlaySession *session, Side side);

#endif
