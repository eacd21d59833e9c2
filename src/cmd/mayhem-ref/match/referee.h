/* Plays the games of a match, one at a time. Game K depends only on the match and on K. */
#ifndef CMD_MAYHEM_REF_MATCH_REFEREE_H
#define CMD_MAYHEM_REF_MATCH_REFEREE_H

#include "arena/external_bot.h"
#include "cmd/mayhem-ref/match/scoreboard.h"

/* One for each thread, with its own copy of every outside bot. */
typedef struct {
    BotMatch *match;
    const atomic_bool *stopped; /* once this is set, the game in progress is dropped */
    ExternalBot *bots;          /* by entrant */
    uint32_t entrant_at[SEATS]; /* in the current game */
    Buffer scratch;
} Referee;

void referee_init(Referee *referee, BotMatch *match, const atomic_bool *stopped);
void referee_destroy(Referee *referee);

/* Appends the log of a game, counted from 0. False, with nothing added, if it is interrupted. */
bool referee_play(Referee *referee, uint64_t index, Buffer *out, GameSummary *summary);

#endif
