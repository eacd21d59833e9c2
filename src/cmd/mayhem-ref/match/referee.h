/* Plays the games of a match, one at a time. Game K depends only on the match and on K. */
#ifndef CMD_MAYHEM_REF_MATCH_REFEREE_H
#define CMD_MAYHEM_REF_MATCH_REFEREE_H

#include "cmd/mayhem-ref/match/external_bot.h"
#include "mayhem/strategies/strategies.h"

#include <stdatomic.h>

typedef struct {
    Span name;
    const MayhemStrategy *strategy; /* NULL for an outside bot */
    const char *command;            /* NULL for a built-in bot */
    _Atomic uint64_t forfeits[FORFEITS];
} Entrant;

typedef struct {
    MayhemRules rules;
    Entrant entrants[SEATS];
    uint64_t seed;
    double turn_seconds, startup_seconds;
} BotMatch;

/* One for each thread, with its own copy of every outside bot. */
typedef struct {
    BotMatch *match;
    ExternalBot external_bots[SEATS];
    Buffer scratch;
} Referee;

void referee_init(Referee *referee, BotMatch *match);
void referee_destroy(Referee *referee);

/* Appends the log of a game, counted from 0. False, with nothing added, if it is interrupted. */
bool referee_play(Referee *referee, uint64_t index, Buffer *out);

#endif
