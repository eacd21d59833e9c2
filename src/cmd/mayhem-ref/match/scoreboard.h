/* The results of a match so far. Games are added in their order, so that the number of threads
 * cannot change where the sequential test ends. */
#ifndef CMD_MAYHEM_REF_MATCH_SCOREBOARD_H
#define CMD_MAYHEM_REF_MATCH_SCOREBOARD_H

#include "arena/sprt.h"
#include "cmd/mayhem-ref/match/bot_match.h"

typedef struct {
    HeadToHead results; /* against all opponents */
    uint64_t forfeits[FORFEITS];
} EntrantScore;

typedef struct {
    const BotMatch *match;
    EntrantScore *scores;
    uint64_t games, reached_round_limit;
    Sprt *test; /* of the first entrant against the second, or NULL */
} Scoreboard;

void scoreboard_init(Scoreboard *board, const BotMatch *match, Sprt *test);
void scoreboard_destroy(Scoreboard *board);

void scoreboard_add(Scoreboard *board, const GameSummary *summary);

static inline bool scoreboard_is_decided(const Scoreboard *board) {
    return board->test && board->test->verdict != SPRT_UNDECIDED;
}

/* Puts a score on the progress line: the leader's in a round robin of several, and otherwise the
 * first entrant's. */
void scoreboard_show_progress(const Scoreboard *board);

/* Gives the notices of forfeits, and of many games that reached the round limit. */
void scoreboard_report(const Scoreboard *board, const Arguments *arguments);

#endif
