/* Runs one game of `play`, taking each move from a strategy, a bot or a person.
 */
#ifndef CMD_SHANNON_JUDGE_PLAY_SESSION_H
#define CMD_SHANNON_JUDGE_PLAY_SESSION_H

#include "cli/console.h"
#include "cmd/shannon-judge/players/contestant.h"

typedef struct {
    Mover *movers;         /* by Side */
    uint64_t number, seed; /* of this game */
    ShannonGame game;
    Console *console; /* NULL if nobody plays or watches */
    bool is_watched;  /* there is no human, and each move is drawn */
    double pause;     /* the seconds for which watchers see each position */
    uint32_t focus;   /* the vertex that views are drawn around */
} PlaySession;

/* Shows watchers what has been said, and waits for the pause or an interruption. */
void session_pause(PlaySession *session);

/* These come before and after session_play, and also if the game is not played after all. */
void session_begin(PlaySession *session);
void session_end(PlaySession *session);

/* Plays until the game is over, somebody quits or forfeits, or there is an interruption. */
void session_play(PlaySession *session);

#endif
