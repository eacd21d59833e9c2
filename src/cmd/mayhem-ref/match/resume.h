/* Finds where an interrupted tournament goes on, from its file of logs. */
#ifndef CMD_MAYHEM_REF_MATCH_RESUME_H
#define CMD_MAYHEM_REF_MATCH_RESUME_H

#include "cmd/mayhem-ref/match/scoreboard.h"

/* Takes the match's seed from the file's content, if that has one. A seed that was cut short is
 * taken off the content instead. */
void resume_take_seed(BotMatch *match, Span *content);

/* Scores the whole games at the start of the content, takes them off `match->games`, and sets
 * `kept` to their length. What follows must be the start of the next game. Otherwise this returns
 * what is wrong there, and NULL if all is well. */
const char *resume_read_games(BotMatch *match, Scoreboard *board, Span content, size_t *kept);

#endif
