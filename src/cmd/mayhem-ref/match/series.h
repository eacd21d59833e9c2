/* Spreads the games of a match or a tournament over threads, and writes their logs in order. */
#ifndef CMD_MAYHEM_REF_MATCH_SERIES_H
#define CMD_MAYHEM_REF_MATCH_SERIES_H

#include "arena/game_file.h"
#include "cmd/mayhem-ref/match/scoreboard.h"

/* Plays `match->games`, or until the scoreboard's test ends. The logs go to the file or, if that is
 * NULL, to standard output. A signal is held until the caller's interrupt_release. */
Status series_play(BotMatch *match, Scoreboard *board, GameFile *file);

#endif
